// Reads the graph of a `.tflite` file, which is a FlatBuffer. The field numbers are those of
// TensorFlow Lite's `schema.fbs`. It knows only what BlazeFace uses, and refuses everything else:
// a field that was passed over would give wrong answers with no error.

export interface Graph {
  tensors: Tensor[];
  operators: Operator[];
  input: number;
  outputs: number[];
}

interface Tensor {
  shape: number[];
  type: (typeof TYPES)[number];
  /** Null for a value that the graph computes. */
  data: Float32Array | Int32Array | null;
}

export interface Operator {
  name: Exclude<Name, "DEQUANTIZE">;
  inputs: number[];
  output: number;
  /** Whichever of these its kind has. Pairs are height, then width. */
  options: {
    pad: "same" | "valid";
    strides: [number, number];
    window: [number, number];
    axis: number;
  };
}

const SCHEMA_VERSION = 3;
/** By their numbers in the schema. */
const TYPES = ["float32", "float16", "int32"] as const;

const ACTIVATION = "a fused activation";
const CONVOLUTION = [ACTIVATION, "dilation", "dilation"];

interface Options {
  /** Which member of the schema's `BuiltinOptions` they are. */
  type: number;
  /** How many of their fields are understood, from the first. */
  known: number;
  /** What the fields after those are for. */
  beyond?: string[];
}

type Name =
  | "ADD"
  | "CONCATENATION"
  | "CONV_2D"
  | "DEPTHWISE_CONV_2D"
  | "DEQUANTIZE"
  | "MAX_POOL_2D"
  | "PAD"
  | "RELU"
  | "RESHAPE";

/** The operators, by code. */
const KINDS: Record<number, [name: Name, inputs: string, options?: Options]> = {
  0: ["ADD", "value, value", { type: 11, known: 0, beyond: [ACTIVATION] }],
  2: ["CONCATENATION", "value, value", { type: 10, known: 1, beyond: [ACTIVATION] }],
  3: ["CONV_2D", "value, float32, float32", { type: 1, known: 3, beyond: CONVOLUTION }],
  4: ["DEPTHWISE_CONV_2D", "value, float32, float32", { type: 2, known: 4, beyond: CONVOLUTION }],
  6: ["DEQUANTIZE", "float16"],
  17: ["MAX_POOL_2D", "value", { type: 5, known: 5, beyond: [ACTIVATION] }],
  19: ["RELU", "value"],
  22: ["RESHAPE", "value", { type: 17, known: 1 }],
  34: ["PAD", "value, int32"],
};

function refuse(what: string): never {
  throw new Error(`The face model has ${what}, which this loader does not implement.`);
}

class Table {
  readonly #file: DataView;
  readonly #at: number;
  /** Where the offsets of its fields are listed. */
  readonly #index: number;

  constructor(file: DataView, pointer: number) {
    this.#file = file;
    this.#at = pointer + file.getUint32(pointer, true);
    this.#index = this.#at - file.getInt32(this.#at, true);
  }

  /** Refuses any field after the first `known`. `beyond` says what those are for. */
  allow(known: number, owner: string, beyond: string[] = []): void {
    const count = (this.#file.getUint16(this.#index, true) - 4) / 2;
    for (let field = known; field < count; field++) {
      if (this.#find(field)) refuse(`${owner} with ${beyond[field - known] ?? `field ${field}`}`);
    }
  }

  /** Any field whose value fits its first byte. An absent field is 0. */
  small(field: number): number {
    const at = this.#find(field);
    return at && this.#file.getUint8(at);
  }

  number(field: number): number {
    const at = this.#find(field);
    return at && this.#file.getInt32(at, true);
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
    // Unlike a slice of the buffer, a view of it throws when the file ends too soon.
    return new Uint8Array(this.#file.buffer, start, length * itemSize).slice().buffer;
  }

  #vector(field: number): [start: number, length: number] {
    const at = this.#find(field);
    if (!at) return [0, 0];
    const vector = at + this.#file.getUint32(at, true);
    return [vector + 4, this.#file.getUint32(vector, true)];
  }

  #find(field: number): number {
    const slot = 4 + 2 * field;
    const offset =
      slot < this.#file.getUint16(this.#index, true) &&
      this.#file.getUint16(this.#index + slot, true);
    return offset ? this.#at + offset : 0;
  }
}

export function readGraph(file: ArrayBuffer): Graph {
  if (new TextDecoder().decode(file.slice(4, 8)) !== "TFL3") {
    throw new Error("The face model is not a TensorFlow Lite file.");
  }
  try {
    return readModel(new Table(new DataView(file), 0));
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new Error("The face model is damaged or cut short.", { cause });
  }
}

function readModel(model: Table): Graph {
  if (model.number(0) !== SCHEMA_VERSION) refuse(`schema version ${model.number(0)}`);
  // The last three are metadata and signatures, which do not change what the graph computes.
  model.allow(8, "a header");
  const graphs = model.tables(2);
  const [graph] = graphs;
  if (!graph || graphs.length > 1) refuse(`${graphs.length} graphs`);
  graph.allow(5, "a graph");
  const [inputs, outputs] = [graph.numbers(1), graph.numbers(2)];
  const [input] = inputs;
  if (input === undefined || inputs.length > 1) refuse(`${inputs.length} inputs`);

  const [codes, buffers] = [model.tables(1), model.tables(4)];
  const tensors = graph.tables(0).map((tensor) => readTensor(tensor, buffers));
  const computed = new Set([input]);
  const describe = (index: number): string =>
    computed.has(index) ? "value" : tensors[index]?.data ? item(tensors, index).type : "nothing";

  const operators = graph.tables(3).flatMap((table): Operator[] => {
    const [name, takes, options] = kindOf(item(codes, table.number(0)));
    table.allow(5, name, ["custom options"]);
    const [inputs, outputs] = [table.numbers(1), table.numbers(2)];
    const given = inputs.map(describe).join(", ");
    if (given !== takes) refuse(`${name} of ${given}`);
    const [output] = outputs;
    if (output === undefined || outputs.length > 1)
      refuse(`${name} with ${outputs.length} outputs`);
    const operator = { inputs, output, options: readOptions(table, name, options) };
    if (name !== "DEQUANTIZE") {
      computed.add(output);
      return [{ name, ...operator }];
    }
    // `readTensor` has widened the numbers already.
    item(tensors, output).data = item(tensors, item(inputs, 0)).data;
    return [];
  });

  const odd = [...computed]
    .map((index) => item(tensors, index))
    .find(({ type }) => type !== "float32");
  if (odd) refuse(`arithmetic in ${odd.type}`);
  if (!outputs.every((output) => computed.has(output))) refuse("an output that nothing computes");
  return { tensors, operators, input, outputs };
}

function kindOf(opcode: Table): (typeof KINDS)[number] {
  // Codes outgrew their first field, and later files give them in both.
  const code = Math.max(opcode.small(0), opcode.number(3));
  const kind = KINDS[code] ?? refuse(`operator ${code}`);
  const [[name], version] = [kind, opcode.number(2)];
  if (version > (name === "DEQUANTIZE" ? 2 : 1)) refuse(`version ${version} of ${name}`);
  return kind;
}

function readOptions(
  operator: Table,
  name: Name,
  expected: Options = { type: 0, known: 0 },
): Operator["options"] {
  const type = operator.small(3);
  if (type !== expected.type) refuse(`${name} with options of type ${type}`);
  const table = operator.table(4);
  table?.allow(expected.known, name, expected.beyond);
  const number = (field: number): number => table?.number(field) ?? 0;
  const slides = expected.known >= 3;
  const padding = slides ? (table?.small(0) ?? 0) : 0;
  const strides: [number, number] = [number(2), number(1)];
  if (padding > 1) refuse(`${name} with padding of type ${padding}`);
  if (slides && Math.min(...strides) < 1) refuse(`${name} with strides of ${strides.join(" by ")}`);
  if (name === "DEPTHWISE_CONV_2D" && number(3) !== 1) refuse(`a depth multiplier of ${number(3)}`);
  return {
    pad: padding === 0 ? "same" : "valid",
    strides,
    window: [number(4), number(3)],
    axis: name === "CONCATENATION" ? number(0) : 0,
  };
}

function readTensor(tensor: Table, buffers: Table[]): Tensor {
  tensor.allow(4, "a tensor", [
    "quantisation",
    "changing state",
    "sparse storage",
    "a changing shape",
  ]);
  const type = TYPES[tensor.small(1)] ?? refuse(`a tensor of type ${tensor.small(1)}`);
  const shape = tensor.numbers(0);
  const buffer = item(buffers, tensor.number(2));
  buffer.allow(1, "a buffer", ["data outside the graph"]);
  const bytes = buffer.bytes(0);
  if (bytes.byteLength === 0) return { shape, type, data: null };
  const data = decode(type, bytes);
  if (data.length !== shape.reduce((size, side) => size * side, 1)) {
    throw new RangeError("A tensor does not fill its shape.");
  }
  return { shape, type, data };
}

function decode(type: Tensor["type"], bytes: ArrayBufferLike): Float32Array | Int32Array {
  if (type === "float16") return Float32Array.from(new Uint16Array(bytes), fromHalf);
  return type === "int32" ? new Int32Array(bytes) : new Float32Array(bytes);
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) refuse("a weight that is not finite");
  const size = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}

function item<T>(items: T[], index: number): T {
  const found = items[index];
  if (found === undefined) throw new RangeError(`There is no item ${index}.`);
  return found;
}
