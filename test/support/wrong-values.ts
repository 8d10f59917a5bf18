import fc from "fast-check";
import { ToolError } from "toolpin";
import { expect } from "vitest";

const nested = (depth) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);

/** JSON that is out of place almost anywhere. */
export const wrongJson = fc.oneof(
  fc.constantFrom(null, true, 0, -1, 1.5, 1e300, "", " ", "__proto__", "constructor", "\ud800", "{", "x".repeat(5000)),
  fc.constantFrom([], {}, [null], [[]], [{}], { toString: 1, valueOf: 1 }, { length: 1 }, nested(150)),
  fc.constant(JSON.parse('{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

function* placesIn(value, path = []) {
  yield path;
  if (!Array.isArray(value) && Object.getPrototypeOf(value ?? 0) !== Object.prototype) return;
  for (const key of Object.keys(value)) yield* placesIn(value[key], [...path, key]);
}

function withAt(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const child = withAt(value[key], rest, replacement);
  return Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
}

/** A sound value with one of its parts, or the whole, wrong or left out. */
export const damaged = (value) =>
  fc
    .tuple(fc.constantFrom(...placesIn(value)), fc.option(wrongJson, { nil: undefined }))
    .map(([path, replacement]) => withAt(value, path, replacement));

/** The engine's own words, which say nothing of what was wrong with the input. */
export const ENGINE_ERROR =
  /Cannot (read|convert|destructure|use 'in')|is not (a function|iterable)|call stack|Invalid (array|string) length|\n\s+at /;

/** Runs `work`, which may be refused with a `ToolError` and may fail in no other way. Gives its result. */
export async function doneOrRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    expect(error.message).not.toMatch(ENGINE_ERROR);
  } finally {
    expect({}.polluted).toBeUndefined();
  }
}
