// Reads the face model when the site is built, so that a browser gets only its graph and weights.
// The file is a FlatBuffer, and the field numbers are those of TensorFlow Lite's `schema.fbs`.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import type { Graph, Operator, Sliding } from "./src/features/call/face/network.ts";

export const MODEL: string = createRequire(import.meta.url).resolve(
  "@mediapipe/face_detection/face_detection_short_range.tflite",
);

/**
 * Only the fields that this one file uses are read. Another might have a fused activation, dilation
 * or quantisation, and would then give wrong answers with no error.
 */
const SHA_256 = "3bc182eb9f33925d9e58b5c8d59308a760f4adea8f282370e428c51212c26633";

const DEQUANTIZE = 6;
const NAMES: Record<number, Operator["name"]> = {
  0: "ADD",
  2: "CONCATENATION",
  3: "CONV_2D",
  4: "DEPTHWISE_CONV_2D",
  17: "MAX_POOL_2D",
  19: "RELU",
  22: "RESHAPE",
  34: "PAD",
};

class Table {
  readonly #file: Buffer;
  readonly #at: number;

  constructor(file: Buffer, pointer: number) {
    this.#file = file;
    this.#at = pointer + file.readUInt32LE(pointer);
  }

  /** An absent field is 0. */
  number(field: number, size: 1 | 4 = 4): number {
    const at = this.#find(field);
    return at && this.#file.readIntLE(at, size);
  }

  table(field: number): Table {
    return new Table(this.#file, this.#find(field));
  }

  tables(field: number): Table[] {
    const [start, length] = this.#vector(field);
    return Array.from({ length }, (_, n) => new Table(this.#file, start + 4 * n));
  }

  bytes(field: number, itemSize = 1): Buffer {
    const [start, length] = this.#vector(field);
    return this.#file.subarray(start, start + length * itemSize);
  }

  numbers(field: number): number[] {
    return integers(this.bytes(field, 4));
  }

  #vector(field: number): [start: number, length: number] {
    const at = this.#find(field);
    if (!at) return [0, 0];
    const vector = at + this.#file.readUInt32LE(at);
    return [vector + 4, this.#file.readUInt32LE(vector)];
  }

  #find(field: number): number {
    const [index, slot] = [this.#at - this.#file.readInt32LE(this.#at), 4 + 2 * field];
    const offset = slot < this.#file.readUInt16LE(index) && this.#file.readUInt16LE(index + slot);
    return offset ? this.#at + offset : 0;
  }
}

const integers = (bytes: Buffer): number[] => [...new Int32Array(Uint8Array.from(bytes).buffer)];

/** The weights stay 16-bit floats, in the order in which the graph's layers take them. */
export function readModel(file: Buffer): { graph: Graph; weights: Buffer } {
  if (createHash("sha256").update(file).digest("hex") !== SHA_256) {
    throw new Error("The face model is not the file that web/face-model.ts was written for.");
  }
  const model = new Table(file, 0);
  const graph = model.tables(2)[0] as Table;
  const [codes, buffers, tensors] = [model.tables(1), model.tables(4), graph.tables(0)];
  const shapeOf = (tensor: number): number[] => (tensors[tensor] as Table).numbers(0);
  const dataOf = (tensor: number): Buffer =>
    (buffers[(tensors[tensor] as Table).number(2)] as Table).bytes(0);

  const widened = new Map<number, Buffer>();
  const weights: Buffer[] = [];
  const operators = graph.tables(3).flatMap((table): Operator[] => {
    const code = (codes[table.number(0)] as Table).number(0, 1);
    const [[input = 0, second = 0, bias = 0], [output = 0]] = [table.numbers(1), table.numbers(2)];
    if (code === DEQUANTIZE) {
      widened.set(output, dataOf(input));
      return [];
    }
    const name = NAMES[code] as Operator["name"];
    const option = (field: number, size?: 1): number => table.table(4).number(field, size);
    const sliding = (): Sliding => ({
      pad: option(0, 1) === 0 ? "same" : "valid",
      strides: [option(2), option(1)],
    });
    const wires = { inputs: [input], output };
    switch (name) {
      case "CONV_2D":
      case "DEPTHWISE_CONV_2D":
        weights.push(widened.get(second) as Buffer, widened.get(bias) as Buffer);
        return [{ name, ...wires, ...sliding(), filter: shapeOf(second), bias: shapeOf(bias) }];
      case "MAX_POOL_2D":
        return [{ name, ...wires, ...sliding(), window: [option(4), option(3)] }];
      case "PAD": {
        const all = integers(dataOf(second));
        const margins = shapeOf(input).map((_, axis) => all.slice(2 * axis, 2 * axis + 2));
        return [{ name, ...wires, margins: margins as Array<[number, number]> }];
      }
      case "RESHAPE":
        return [{ name, ...wires, shape: shapeOf(output) }];
      case "CONCATENATION":
        return [{ name, inputs: [input, second], output, axis: option(0) }];
      default:
        return [{ name, inputs: table.numbers(1), output }];
    }
  });
  const [input = 0] = graph.numbers(1);
  return {
    graph: { input, shape: shapeOf(input), operators, outputs: graph.numbers(2) },
    weights: Buffer.concat(weights),
  };
}

/** Makes the module that `src/features/call/face/model.d.ts` describes. */
export function faceModel(): Plugin {
  const id = "virtual:face-model";
  return {
    name: "face-model",
    resolveId: (source) => (source === id ? id : null),
    load(source) {
      if (source !== id) return null;
      const { graph, weights } = readModel(readFileSync(MODEL));
      const asset = this.emitFile({ type: "asset", name: "face-weights.bin", source: weights });
      return `export const graph = ${JSON.stringify(graph)};
        export const weightsUrl = "/${this.getFileName(asset)}";`;
    },
  };
}
