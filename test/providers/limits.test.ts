import { inlineSchema, jsonSchema, openaiStrict } from "toolpin/providers";
import { expect, test } from "vitest";
import { isStrict, modelTool, object, parametersOf } from "./support/tools.ts";

const text = { type: "string" };
const ref = (name) => ({ $ref: `#/schemas/${name}` });
const names = (count) => Array.from({ length: count }, (_, index) => `k${index}`);
const fields = (count, schema = text) => Object.fromEntries(names(count).map((name) => [name, schema]));
const nested = (levels) => Array.from({ length: levels }).reduce((a) => object({ a }), text);
const isCut = (input, schemas) =>
  jsonSchema.prepare(modelTool(input, schemas)).notes.some(({ kind }) => kind === "cut");

test.each([
  ["levels", 9, nested],
  ["subschemas", 3000, (count) => object({ a: object(fields(count - 1)) })],
])("a tool is shown whole up to its limit of %s", (_unit, most, inputOf) => {
  expect([most, most + 1].map((count) => isCut(inputOf(count)))).toEqual([false, true]);
});

test.each([
  ["properties", 5000, (count) => object(fields(count))],
  ["enum values", 1000, (count) => object({ a: { enum: names(count) } })],
  ["characters", 120_000, (count) => object({ a: { const: "x".repeat(count - 1) } })],
])("OpenAI's strict mode holds a tool up to its limit of %s", (_unit, most, inputOf) => {
  const definitions = [most, most + 1].map((count) => openaiStrict.prepare(modelTool(inputOf(count))).definition);
  expect(definitions.map(isStrict)).toEqual([true, false]);
});

test("a key of 64 characters is kept, and a longer one has an alias", () => {
  const keys = ["a".repeat(64), "b".repeat(65)];
  const { definition } = jsonSchema.prepare(modelTool(object({ [keys[0]]: text, [keys[1]]: text })));
  expect(Object.keys(parametersOf(definition).properties)).toEqual([keys[0], "b".repeat(64)]);
});

test("5,000 subschemas are inlined, and more keep only their type", () => {
  const inlined = (count) => inlineSchema(object({ a: ref("Wide") }), () => object(fields(count - 1))).properties.a;
  expect(inlined(5000).properties).toHaveProperty("k4998");
  expect(inlined(5001)).toEqual({ type: "object", title: "Wide" });
});

test("arguments that share a long enum are all shown, and do not each repeat it", () => {
  const tool = modelTool(object(fields(1000, ref("Long"))), { Long: { enum: names(20_000) } });
  const shown = Object.values(parametersOf(jsonSchema.prepare(tool).definition).properties);
  expect(shown).toHaveLength(1000);
  expect(shown.filter((schema) => schema.enum)).toHaveLength(10);
});
