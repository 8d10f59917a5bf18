import type { JsonPath } from "../definition/action.ts";
import { getOwn, isObject, type JsonObject, overlay, setOwn } from "../json/objects.ts";
import { splitPath } from "../json/path.ts";

export type Placed = [at: JsonPath, value: unknown];

/** A copy of the body with each value at its path. */
export function nest(body: unknown, placed: Placed[]): unknown {
  const places = placed.map(([at, value]) => ({ keys: splitPath(at), value }));
  // The deeper place comes later, so that it lands inside an argument that holds its parent.
  places.sort((one, other) => one.keys.length - other.keys.length);
  return closeGaps(places.reduce((whole, { keys, value }) => placeAt(whole, keys, value), body));
}

function placeAt(container: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return overlay(container, value);
  const isList = /^\d{1,4}$/.test(key) && !(isObject(container) && Object.keys(container).length > 0);
  const list = Array.isArray(container) ? container.slice() : [];
  const copy = (isList ? list : { ...(isObject(container) && container) }) as JsonObject;
  setOwn(copy, key, placeAt(getOwn(copy, key), rest, value));
  return copy;
}

/** An argument at `to.1` with none at `to.0` leaves a hole, which JSON would write as null. */
function closeGaps(value: unknown): unknown {
  if (Array.isArray(value)) return Object.values(value).map(closeGaps);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, closeGaps(child)]));
}
