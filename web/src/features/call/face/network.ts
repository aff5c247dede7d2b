// Runs the face model's graph on TensorFlow.js.

import * as tf from "@tensorflow/tfjs-core";

/** Its inputs and outputs are the numbers of tensors. */
export interface Graph {
  input: number;
  /** Of the input. */
  shape: number[];
  operators: Operator[];
  outputs: number[];
}

/** Pairs are height, then width. `filter` and `bias` are shapes, which the next weights fill. */
export type Operator = { inputs: number[]; output: number } & (
  | ({ name: "CONV_2D" | "DEPTHWISE_CONV_2D"; filter: number[]; bias: number[] } & Sliding)
  | ({ name: "MAX_POOL_2D"; window: [number, number] } & Sliding)
  | { name: "PAD"; margins: Array<[number, number]> }
  | { name: "RESHAPE"; shape: number[] }
  | { name: "CONCATENATION"; axis: number }
  | { name: "ADD" | "RELU" }
);

export type Sliding = { pad: "same" | "valid"; strides: [number, number] };

type Layer = (first: tf.Tensor4D, second: tf.Tensor4D) => tf.Tensor;

export type Network = (input: Float32Array) => Float32Array[];

export function compile(graph: Graph, weights: Uint16Array): Network {
  let taken = 0;
  const take = (shape: number[]): tf.Tensor4D => {
    const from = taken;
    taken += tf.util.sizeFromShape(shape);
    const values = Float32Array.from(weights.subarray(from, taken), fromHalf);
    return tf.tensor<tf.Rank>(values, shape) as tf.Tensor4D;
  };
  const steps = graph.operators.map((operator) => ({ ...operator, run: layer(operator, take) }));

  return (input) => {
    let outputs: Float32Array[] = [];
    tf.tidy(() => {
      const values = new Map([[graph.input, tf.tensor(input, graph.shape)]]);
      const value = (index = -1) => values.get(index) as tf.Tensor4D;
      for (const { inputs, output, run } of steps) {
        values.set(output, run(value(inputs[0]), value(inputs[1])));
      }
      outputs = graph.outputs.map((index) => value(index).dataSync<"float32">());
    });
    return outputs;
  };
}

function layer(operator: Operator, take: (shape: number[]) => tf.Tensor4D): Layer {
  switch (operator.name) {
    case "CONV_2D":
    case "DEPTHWISE_CONV_2D": {
      const { name, strides, pad } = operator;
      const convolve = name === "CONV_2D" ? tf.fused.conv2d : tf.fused.depthwiseConv2d;
      // The model stores a filter's output channels first, and TensorFlow.js wants them last.
      const filter = tf.transpose(take(operator.filter), [1, 2, 3, 0]);
      const bias = take(operator.bias);
      return (x) => convolve({ x, filter, bias, strides, pad });
    }
    case "MAX_POOL_2D":
      return (x) => tf.maxPool(x, operator.window, operator.strides, operator.pad);
    case "PAD":
      return (x) => tf.pad(x, operator.margins);
    case "ADD":
      return tf.add;
    case "RELU":
      return tf.relu;
    case "RESHAPE":
      return (x) => tf.reshape(x, operator.shape);
    case "CONCATENATION":
      return (first, second) => tf.concat([first, second], operator.axis);
  }
}

/** The oldest browsers that the site supports have no `Float16Array`. */
function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}
