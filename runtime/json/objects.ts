export type JsonObject = Record<string, unknown>;

/** An object with fields: not null, a list or a file. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isBinary(value);
}

export function isBinary(value: unknown): value is Blob | Uint8Array {
  if (typeof value !== "object" || value === null) return false;
  // By tag and not by class: test runners have their own realm, and on Node the `Blob` global loads on first use.
  const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  return tag === "Uint8Array" || tag === "Blob" || tag === "File";
}

/** Reads a key that came from outside, so that `constructor` or `__proto__` finds nothing inherited. */
export function getOwn<T>(object: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return object !== undefined && Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Writes a key that came from outside, so that `__proto__` is plain data. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Objects are merged at every depth, and anything else is replaced. Neither side is changed. */
export function overlay(under: unknown, over: unknown): unknown {
  if (!isObject(under) || !isObject(over)) return over;
  const merged = { ...under };
  for (const key of Object.keys(over)) setOwn(merged, key, overlay(getOwn(under, key), over[key]));
  return merged;
}

/** NaN for what is no number. `Number` alone reads null and `[]` as 0, and throws for `{"toString": 1}`. */
export const numberOf = (value: unknown): number => (typeof value === "object" ? Number.NaN : Number(value));
