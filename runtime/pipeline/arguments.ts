import { featureOf, featuresOf } from "../definition/features.ts";
import type { PinnedAction } from "../definition/toolkit.ts";
import { refusal, type ToolError, type ValidationIssue } from "../errors.ts";
import { getOwn, isBinary, isObject, type JsonObject, setOwn } from "../json/objects.ts";
import { canonicalJson } from "../json/stringify.ts";
import type { Arguments } from "../transport.ts";
import { faultsBy, issueOf, MAX_ISSUES } from "../validate/faults.ts";
import { formatPath, type Location } from "../validate/location.ts";
import { RARE_KEYWORDS, type RareKeywords } from "../validate/rare-keywords.ts";

export const MAX_ARGUMENT_DEPTH = 100;

export function invalidArguments(slug: string, issues: ValidationIssue[]): ToolError {
  const causes = issues.map(({ path, message }) => (path ? `${path} ${message}` : message));
  return refusal("invalid_arguments", `Invalid arguments for ${slug}: ${causes.join("; ")}`, { issues });
}

/**
 * A private copy as plain JSON and files, so that what is sent is what was validated, whatever the caller or a hook
 * does to the original afterwards. A field set to `undefined` is left out.
 */
export function copyArguments(slug: string, input: unknown): Arguments {
  const at: Location = [];
  const refuse = (message: string): never => {
    throw invalidArguments(slug, [{ path: formatPath(at.slice(0, 10)), message }]);
  };

  function copyChild(key: string | number, value: unknown): unknown {
    if (at.push(key) > MAX_ARGUMENT_DEPTH) refuse(`is nested over ${MAX_ARGUMENT_DEPTH} deep, or contains itself`);
    const child = copy(value);
    at.pop();
    return child;
  }

  function copy(value: unknown): unknown {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "number")
      return Number.isFinite(value) ? value : refuse(`is ${value}, which JSON cannot hold`);
    if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    if (typeof value !== "object") return refuse(`is of type ${typeof value}, which JSON cannot hold`);
    if (Array.isArray(value)) return [...value].map((item, index) => copyChild(index, item));
    if (isBinary(value)) return value;

    const kind = value.constructor === Object ? "Object" : Object.prototype.toString.call(value).slice(8, -1);
    if (kind === "Date" || kind === "URL") return (value as Date | URL).toJSON() ?? refuse("is an invalid date");
    if (kind !== "Object") return refuse(`is a ${kind}, which JSON cannot hold`);
    const fields: JsonObject = {};
    for (const key of Object.keys(value)) {
      const field = (value as JsonObject)[key];
      if (field !== undefined) setOwn(fields, key, copyChild(key, field));
    }
    return fields;
  }

  if (input instanceof Promise) refuse("the arguments are a promise; await it first");
  const copied = copy(input ?? {});
  return isObject(copied) ? copied : refuse("the arguments must be an object");
}

/** A call that asks for another value is refused: carrying it out with ours would do what nobody asked for. */
export function bindArguments(slug: string, given: Arguments, bound: Arguments): Arguments {
  const fixed = copyArguments(slug, bound);
  for (const [name, value] of Object.entries(fixed)) {
    const asked = getOwn(given, name);
    if (asked !== undefined && canonicalJson(asked) !== canonicalJson(value)) {
      throw refusal("not_permitted", `The argument "${name}" of ${slug} is fixed and cannot be set. Leave it out.`);
    }
  }
  return { ...given, ...fixed };
}

/** In place of the feature: a rule that cannot be checked must not pass for one that is met. */
function lackingRare(pinned: PinnedAction): RareKeywords {
  const refuse = (): unknown => featureOf(pinned, "$rareKeywords");
  return { checkFile: refuse, checkRules: (schema) => RARE_KEYWORDS.some((keyword) => keyword in schema) && refuse() };
}

export function checkArguments(pinned: PinnedAction, args: Arguments): void {
  const { action, schema } = pinned;
  const rare = featuresOf(pinned).$rareKeywords ?? lackingRare(pinned);
  const faults = faultsBy({ lookup: schema, maxFaults: MAX_ISSUES, rare }, action.input, args);
  if (faults.length > 0) throw invalidArguments(action.slug, faults.map(issueOf));
}
