// Runs a `.tflite` graph on TensorFlow.js. It knows the nine operators that BlazeFace uses.

import * as tf from "@tensorflow/tfjs-core";
import type { Graph, Operator } from "./tflite";

const ADD = 0;
const CONCATENATION = 2;
const CONV_2D = 3;
const DEPTHWISE_CONV_2D = 4;
const DEQUANTIZE = 6;
const MAX_POOL_2D = 17;
const RELU = 19;
const RESHAPE = 22;
const PAD = 34;

type Layer = (first: tf.Tensor4D, second: tf.Tensor4D) => tf.Tensor;

export type Network = (input: Float32Array) => Float32Array[];

export function compile(graph: Graph): Network {
  // The reader has widened the weights already, so dequantizing only renames them.
  const renames = graph.operators.filter(({ code }) => code === DEQUANTIZE);
  const sources = new Map(renames.map(({ inputs, output }) => [output, inputs[0]]));
  const shapeOf = (index: number): number[] => graph.tensors[index]?.shape ?? [];
  const constant = (index = -1) =>
    tf.tensor<tf.Rank>(
      graph.tensors[sources.get(index) ?? index]?.data ?? [],
      shapeOf(index),
    ) as tf.Tensor4D;

  const steps = graph.operators
    .filter(({ code }) => code !== DEQUANTIZE)
    .map((operator) => ({ ...operator, run: layer(operator, shapeOf(operator.output), constant) }));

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
  { code, inputs, option }: Operator,
  shape: number[],
  constant: (index?: number) => tf.Tensor4D,
): Layer {
  const pad = option(0) === 0 ? "same" : "valid";
  const strides = option(1);
  switch (code) {
    case CONV_2D:
    case DEPTHWISE_CONV_2D: {
      const convolve = code === CONV_2D ? tf.fused.conv2d : tf.fused.depthwiseConv2d;
      // The file stores a filter's output channels first, and TensorFlow.js wants them last.
      const filter = tf.transpose(constant(inputs[1]), [1, 2, 3, 0]);
      const bias = constant(inputs[2]);
      return (x) => convolve({ x, filter, bias, strides, pad });
    }
    case MAX_POOL_2D:
      return (x) => tf.maxPool(x, option(3), strides, pad);
    case PAD: {
      const margins = constant(inputs[1]).arraySync() as unknown as Array<[number, number]>;
      return (x) => tf.pad(x, margins);
    }
    case ADD:
      return tf.add;
    case RELU:
      return tf.relu;
    case RESHAPE:
      return (x) => tf.reshape(x, shape);
    case CONCATENATION:
      return (first, second) => tf.concat([first, second], option(0));
    default:
      throw new Error(`The model uses operator ${code}, which is not supported.`);
  }
}
