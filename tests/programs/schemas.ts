// Checks values against the two documents that a site serves.

import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, type Json, type Server } from "../support/index.ts";

/** The published schemas allow fields yet to come. Today's server must send none that they lack. */
function closed(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(closed);
  if (typeof schema !== "object" || schema === null) return schema;
  const each = (object: Json, change: (value: Json) => Json) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  const copy = each(schema, closed);
  if (copy.properties) copy.properties = each(copy.properties, shut);
  if (copy.items) copy.items = shut(copy.items);
  return copy;
}

const shut = (schema: Json): Json => ({ ...schema, unevaluatedProperties: false });

export async function schemasOf(server: Server) {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const openapi = (await server.client().get("/openapi.json")).json;
  const frames = (await server.client().get("/protocol.schema.json")).json;
  ajv.addSchema(closed(openapi), "openapi").addSchema(closed(frames), "frames");
  const validators = new Map<string, ReturnType<typeof ajv.compile>>();

  function faults($ref: string, value: unknown): string {
    const validate = validators.get($ref) ?? ajv.compile(shut({ $ref }));
    validators.set($ref, validate);
    return validate(value) ? "" : `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`;
  }

  /** `at` is a place in the OpenAPI document that has `content`. */
  function checkBody(at: string[], value: unknown): void {
    const steps = ["paths", ...at, "content", "application/json", "schema"];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
    expect(faults(`openapi#/${pointer}`, value), at.join(" ")).toBe("");
  }

  const frameFaults = (type: string, frame: unknown) => faults(`frames#/$defs/${type}`, frame);
  return { openapi, frames, checkBody, frameFaults };
}

/** Each as `GET /api/rooms/{code}`. */
export const operationsIn = (openapi: Json): string[] =>
  Object.entries<object>(openapi.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
