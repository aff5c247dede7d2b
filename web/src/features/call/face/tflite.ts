// Reads the graph of a `.tflite` file, which is a FlatBuffer. The field numbers are those of
// TensorFlow Lite's `schema.fbs`. The makers' own runtime for the format weighs 9 MB.

export interface Graph {
  tensors: Array<{ shape: number[]; data: Float32Array | Int32Array | null }>;
  operators: Operator[];
  input: number;
  outputs: number[];
}

export interface Operator {
  code: number;
  inputs: number[];
  output: number;
  /** A small whole number from the operator's options, by field. */
  option(field: number): number;
}

const FLOAT16 = 1;
const INT32 = 2;

class Table {
  readonly #file: DataView;
  readonly #at: number;

  constructor(file: DataView, pointer: number) {
    this.#file = file;
    this.#at = pointer + file.getUint32(pointer, true);
  }

  /** Any field whose value fits its first byte. An absent field is 0. */
  small(field: number): number {
    const at = this.#find(field);
    return at && this.#file.getUint8(at);
  }

  number(field: number): number {
    const at = this.#find(field);
    return at && this.#file.getUint32(at, true);
  }

  table(field: number): Table | null {
    const at = this.#find(field);
    return at ? new Table(this.#file, at) : null;
  }

  tables(field: number): Table[] {
    const [start, length] = this.#vector(field);
    return Array.from({ length }, (_, n) => new Table(this.#file, start + 4 * n));
  }

  numbers(field: number): number[] {
    return [...new Int32Array(this.bytes(field, 4))];
  }

  bytes(field: number, itemSize = 1): ArrayBufferLike {
    const [start, length] = this.#vector(field);
    return this.#file.buffer.slice(start, start + length * itemSize);
  }

  #vector(field: number): [start: number, length: number] {
    const at = this.#find(field);
    if (!at) return [0, 0];
    const vector = at + this.#file.getUint32(at, true);
    return [vector + 4, this.#file.getUint32(vector, true)];
  }

  #find(field: number): number {
    const index = this.#at - this.#file.getInt32(this.#at, true);
    const slot = 4 + 2 * field;
    const offset =
      slot < this.#file.getUint16(index, true) && this.#file.getUint16(index + slot, true);
    return offset ? this.#at + offset : 0;
  }
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}

function decode(type: number, bytes: ArrayBufferLike): Float32Array | Int32Array {
  if (type === FLOAT16) return Float32Array.from(new Uint16Array(bytes), fromHalf);
  return type === INT32 ? new Int32Array(bytes) : new Float32Array(bytes);
}

export function readGraph(file: ArrayBuffer): Graph {
  const model = new Table(new DataView(file), 0);
  const codes = model.tables(1).map((code) => code.small(0));
  const buffers = model.tables(4);
  const [graph] = model.tables(2);
  if (!graph) throw new Error("The model holds no graph.");
  return {
    tensors: graph.tables(0).map((tensor) => {
      const bytes = buffers[tensor.number(2)]?.bytes(0);
      const data = bytes?.byteLength ? decode(tensor.small(1), bytes) : null;
      return { shape: tensor.numbers(0), data };
    }),
    operators: graph.tables(3).map((operator) => ({
      code: codes[operator.number(0)] ?? -1,
      inputs: operator.numbers(1),
      output: operator.numbers(2)[0] ?? -1,
      option: (field) => operator.table(4)?.small(field) ?? 0,
    })),
    input: graph.numbers(1)[0] ?? -1,
    outputs: graph.numbers(2),
  };
}
