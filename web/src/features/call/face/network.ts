// Runs a `.tflite` graph on TensorFlow.js.

import * as tf from "@tensorflow/tfjs-core";
import type { Graph, Operator } from "./tflite";

type Layer = (first: tf.Tensor4D, second: tf.Tensor4D) => tf.Tensor;

export type Network = (input: Float32Array) => Float32Array[];

export function compile(graph: Graph): Network {
  const shapeOf = (index: number): number[] => graph.tensors[index]?.shape ?? [];
  const constant = (index = -1) =>
    tf.tensor<tf.Rank>(graph.tensors[index]?.data ?? [], shapeOf(index)) as tf.Tensor4D;

  const steps = graph.operators.map((operator) => ({
    ...operator,
    run: layer(operator, shapeOf(operator.output), constant),
  }));

  return (input) => {
    let outputs: Float32Array[] = [];
    tf.tidy(() => {
      const values = new Map([[graph.input, tf.tensor(input, shapeOf(graph.input))]]);
      const value = (index = -1) => values.get(index) as tf.Tensor4D;
      for (const { inputs, output, run } of steps) {
        values.set(output, run(value(inputs[0]), value(inputs[1])));
      }
      outputs = graph.outputs.map((index) => value(index).dataSync<"float32">());
    });
    return outputs;
  };
}

function layer(
  { name, inputs, options: { pad, strides, window, axis } }: Operator,
  shape: number[],
  constant: (index?: number) => tf.Tensor4D,
): Layer {
  switch (name) {
    case "CONV_2D":
    case "DEPTHWISE_CONV_2D": {
      const convolve = name === "CONV_2D" ? tf.fused.conv2d : tf.fused.depthwiseConv2d;
      // The file stores a filter's output channels first, and TensorFlow.js wants them last.
      const filter = tf.transpose(constant(inputs[1]), [1, 2, 3, 0]);
      const bias = constant(inputs[2]);
      return (x) => convolve({ x, filter, bias, strides, pad });
    }
    case "MAX_POOL_2D":
      return (x) => tf.maxPool(x, window, strides, pad);
    case "PAD": {
      const margins = constant(inputs[1]).arraySync() as unknown as Array<[number, number]>;
      return (x) => tf.pad(x, margins);
    }
    case "ADD":
      return tf.add;
    case "RELU":
      return tf.relu;
    case "RESHAPE":
      return (x) => tf.reshape(x, shape);
    case "CONCATENATION":
      return (first, second) => tf.concat([first, second], axis);
  }
}
