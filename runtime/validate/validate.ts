import { boundMatching } from "#platform";
import type { Schema, SchemaLookup } from "../definition/schema.ts";
import type { ValidationIssue } from "../errors.ts";
import type { Fault } from "./check.ts";
import { formatPath, type Location } from "./location.ts";
import { checkValue } from "./value.ts";

/** As `validate`, with each place as its list of keys. */
export function findFaults(schema: Schema, value: unknown, lookup: SchemaLookup, maxFaults = 20): Fault[] {
  let at: Location = [];
  let faults: Fault[] = [];
  const unjudged = boundMatching((matches) => {
    at = [];
    faults = [];
    checkValue(schema, value, { lookup, matches, at, faults, maxFaults, verdicts: new Map() });
  });
  // Not a miss like any other, which `not` or a `oneOf` could turn into a pass.
  if (unjudged) return [{ location: at, message: unjudged }];
  return faults.map(({ hint, ...fault }) => ({ ...fault, message: fault.message + (hint?.() ?? "") }));
}

/**
 * Holds a value to a JSON Schema 2020-12, and gives the first 20 ways in which it breaks it.
 * Beyond JSON, a `bigint` is an integer, `format: binary` takes a file, and a field set to `undefined` is absent.
 */
export function validate(schema: Schema, value: unknown, lookup: SchemaLookup): ValidationIssue[] {
  return findFaults(schema, value, lookup).map(({ location, message }) => ({ path: formatPath(location), message }));
}

/** False too for a text that the pattern is too slow to judge. */
export function matchesPattern(pattern: string, text: string): boolean {
  return findFaults({ pattern }, text, () => true).length === 0;
}
