import full from "@mediapipe/face_detection/face_detection_full_range.tflite?url&inline";
import sparse from "@mediapipe/face_detection/face_detection_full_range_sparse.tflite?url&inline";
import shipped from "@mediapipe/face_detection/face_detection_short_range.tflite?url&inline";
import { expect, test } from "vitest";
import { readGraph } from "./tflite";

const fileAt = async (url: string): Promise<ArrayBuffer> => (await fetch(url)).arrayBuffer();

/** A FlatBuffer table, by field number. An array is a vector of tables. */
interface Fields {
  [field: number]: number | Int32Array | Uint8Array | Fields | Fields[];
}

function write(root: Fields, identifier = "TFL3"): ArrayBuffer {
  const bytes: number[] = [];
  const view = (number: number): Uint8Array => new Uint8Array(Int32Array.of(number).buffer);
  const word = (number: number): number => bytes.push(...view(number)) - 4;
  const fill = (slot: number, value: Fields[number]): void => {
    bytes.splice(slot, 4, ...view(typeof value === "number" ? value : append(value) - slot));
  };
  const fillAll = (values: Array<Fields[number]>): void => {
    for (const [slot, value] of values.map((value) => [word(0), value] as const)) fill(slot, value);
  };
  const append = (value: Exclude<Fields[number], number>): number => {
    if (value instanceof Int32Array || value instanceof Uint8Array || Array.isArray(value)) {
      const start = word(value.length);
      if (Array.isArray(value)) fillAll(value);
      else bytes.push(...new Uint8Array(value.buffer));
      return start;
    }
    const present = Object.keys(value).map(Number);
    const offsets = Array.from({ length: 12 }, (_, field) =>
      present.includes(field) ? 4 + 4 * present.indexOf(field) : 0,
    );
    const index = bytes.length;
    bytes.push(...new Uint8Array(Uint16Array.of(28, 0, ...offsets).buffer));
    const start = word(bytes.length - index);
    fillAll(Object.values(value));
    return start;
  };
  bytes.push(...view(0), ...new TextEncoder().encode(identifier));
  fill(0, root);
  return Uint8Array.from(bytes).buffer;
}

const ints = (...numbers: number[]): Int32Array => Int32Array.from(numbers);

type Part = "model" | "graph" | "code" | "operator" | "options" | "input" | "weights" | "buffer";

/** A model of one convolution, with some fields of its parts changed. */
function convolution(changes: Partial<Record<Part, Fields>> = {}): Fields {
  const options = { 0: 1, 1: 2, 2: 300, ...changes.options };
  const graph = {
    0: [{ 0: ints(1), ...changes.input }, { 0: ints(1), 2: 1, ...changes.weights }, { 0: ints(1) }],
    1: ints(0),
    2: ints(2),
    3: [{ 1: ints(0, 1, 1), 2: ints(2), 3: 1, 4: options, ...changes.operator }],
    ...changes.graph,
  };
  const buffers = [{}, { 0: new Uint8Array(4), ...changes.buffer }];
  return { 0: 3, 1: [{ 0: 3, ...changes.code }], 2: [graph], 4: buffers, ...changes.model };
}

test("the shipped model is read whole, with its weights widened", async () => {
  const { tensors, operators, input, outputs } = readGraph(await fileAt(shipped));
  const shapes = [input, ...outputs].map((index) => tensors[index]?.shape.join());
  expect(shapes).toEqual(["1,128,128,3", "1,896,16", "1,896,1"]);
  expect(operators).toHaveLength(90);
  expect(tensors[operators[0]?.inputs[1] ?? -1]?.data).toHaveLength(24 * 5 * 5 * 3);
});

test("the makers' larger models are refused, and so is a part of ours", async () => {
  const files = await Promise.all([full, sparse, shipped].map(fileAt));
  const [larger, thinned, ours] = files as [ArrayBuffer, ArrayBuffer, ArrayBuffer];
  expect(() => readGraph(larger)).toThrow("does not implement");
  expect(() => readGraph(thinned)).toThrow("does not implement");
  expect(() => readGraph(ours.slice(0, 100_000))).toThrow("cut short");
});

test("another kind of file is refused", () => {
  expect(() => readGraph(write(convolution(), "TFL4"))).toThrow("not a TensorFlow Lite file");
  expect(() => readGraph(new ArrayBuffer(0))).toThrow("not a TensorFlow Lite file");
});

test("options are read in full, height first", () => {
  const [operator] = readGraph(write(convolution())).operators;
  expect(operator?.options).toMatchObject({ pad: "valid", strides: [300, 2] });
});

const depthwise = { code: { 0: 4 }, operator: { 3: 2 } };
const add = { code: { 0: 0 } };

test.each<[string, Parameters<typeof convolution>[0]]>([
  ["schema version 4", { model: { 0: 4 } }],
  ["a header with field 8", { model: { 8: [] } }],
  ["2 graphs", { model: { 2: [{}, {}] } }],
  ["a graph with field 5", { graph: { 5: 1 } }],
  ["2 inputs", { graph: { 1: ints(0, 1) } }],
  ["an output that nothing computes", { graph: { 2: ints(1) } }],
  ["operator 9", { code: { 0: 9 } }],
  ["operator 150", { code: { 0: 127, 3: 150 } }],
  ["version 2 of CONV_2D", { code: { 2: 2 } }],
  ["CONV_2D with custom options", { operator: { 5: new Uint8Array(1) } }],
  ["CONV_2D with 2 outputs", { operator: { 2: ints(2, 2) } }],
  ["CONV_2D of value, float32, nothing", { operator: { 1: ints(0, 1, -1) } }],
  ["CONV_2D with options of type 5", { operator: { 3: 5 } }],
  ["CONV_2D with a fused activation", { options: { 3: 1 } }],
  ["CONV_2D with dilation", { options: { 5: 2 } }],
  ["CONV_2D with padding of type 2", { options: { 0: 2 } }],
  ["CONV_2D with strides of 300 by 0", { options: { 1: 0 } }],
  ["a depth multiplier of 2", { ...depthwise, options: { 3: 2 } }],
  ["DEPTHWISE_CONV_2D with a fused activation", { ...depthwise, options: { 3: 1, 4: 3 } }],
  ["ADD with a fused activation", { ...add, operator: { 1: ints(0, 0), 3: 11, 4: { 0: 1 } } }],
  ["ADD of value, float32", { ...add, operator: { 1: ints(0, 1) } }],
  ["CONCATENATION of value, value, value", { code: { 0: 2 }, operator: { 1: ints(0, 0, 0) } }],
  ["a tensor of type 9", { weights: { 1: 9 } }],
  ["arithmetic in int32", { input: { 1: 2 } }],
  ["a tensor with quantisation", { weights: { 4: { 2: ints(1) } } }],
  ["a tensor with sparse storage", { weights: { 6: {} } }],
  ["a buffer with data outside the graph", { buffer: { 1: 4096 } }],
  ["a weight that is not finite", { weights: { 1: 1 }, buffer: { 0: Uint8Array.of(0, 0x7c) } }],
  ["damaged", { weights: { 0: ints(2) } }],
  ["damaged", { weights: { 2: 7 } }],
])("a model is refused: %s", (cause, changes) => {
  expect(() => readGraph(write(convolution(changes)))).toThrow(cause);
});
