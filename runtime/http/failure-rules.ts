import type { ActionCall, FailureRule } from "../definition/action.ts";
import { isObject } from "../json/objects.ts";
import { readPath } from "../json/path.ts";
import { canonicalJson } from "../json/stringify.ts";
import { isFilled, readReply, rootOf } from "./reply.ts";

export interface FailureRules {
  matchesRule: typeof matchesRule;
  failsInside: typeof failsInside;
  partlyRan: typeof partlyRan;
}

/** For an action whose failures are told by the reply's body. */
export const failureRules: FailureRules = { matchesRule, failsInside, partlyRan };

function matchesRule(action: ActionCall, json: unknown, rule: FailureRule | undefined): boolean {
  if (!rule) return false;
  if (rule.oneOf) return rule.oneOf.some((equals) => matchesRule(action, json, { path: rule.path, equals }));
  if (rule.equals === undefined) return isFilled(readReply(action, json, rule.path));
  const value = readPath(rootOf(action, json), rule.path);
  const found = value === undefined ? readPath(json, rule.path) : value;
  return found !== undefined && canonicalJson(found) === canonicalJson(rule.equals);
}

function failsInside(action: ActionCall, json: unknown): boolean {
  return (Boolean(action.graphql) && isFilled(readPath(json, "errors"))) || matchesRule(action, json, action.failure);
}

/** Whether a failed write may have been carried out in part: the spec says so, or GraphQL gives `data` with `errors`. */
function partlyRan(action: ActionCall, json: unknown): boolean {
  if (matchesRule(action, json, action.failure?.uncertain)) return true;
  if (!action.graphql || !isObject(json) || !isFilled(json.errors)) return false;
  return isObject(json.data) && Object.values(json.data).some((field) => field !== null);
}
