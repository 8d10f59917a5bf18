import { createHash } from "node:crypto";
import { isObject } from "../../runtime/json/objects.ts";
import { canonicalJson } from "../../runtime/json/stringify.ts";

/** The text of `canonicalJson`, cut at each field of the outer `levels`. */
function* canonicalPieces(value: unknown, levels: number): Generator<string> {
  if (levels === 0 || !isObject(value)) return yield canonicalJson(value);
  yield "{";
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  for (const [index, key] of keys.sort().entries()) {
    yield `${index > 0 ? "," : ""}${canonicalJson(key)}:`;
    yield* canonicalPieces(value[key], levels - 1);
  }
  yield "}";
}

/** Taken over the canonical form, so that neither key order nor white space moves it. */
export function digestOf(value: unknown): string {
  const hash = createHash("sha256");
  // A release goes in one action at a time, since building its whole text takes many times its size in memory.
  for (const piece of canonicalPieces(value, 2)) hash.update(piece);
  return `sha256-${hash.digest("base64url")}`;
}
