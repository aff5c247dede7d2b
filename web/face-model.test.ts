import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODEL, readModel } from "./face-model.ts";

test("the model is read whole, with as many weights as its layers take", () => {
  const { graph, weights } = readModel(readFileSync(MODEL));
  expect(graph.shape).toEqual([1, 128, 128, 3]);
  expect(graph.operators).toHaveLength(90);
  expect(graph.operators[0]).toMatchObject({ filter: [24, 5, 5, 3], pad: "same", strides: [2, 2] });
  const taken = graph.operators
    .flatMap((it) => ("filter" in it ? [it.filter, it.bias] : []))
    .reduce((sum, shape) => sum + shape.reduce((size, side) => size * side), 0);
  expect(weights).toHaveLength(2 * taken);
});

test("any other file is refused", () => {
  expect(() => readModel(readFileSync(MODEL.replace("short", "full")))).toThrow("not the file");
});
