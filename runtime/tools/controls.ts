import type { JsonPath } from "../definition/action.ts";
import { mapSubschemas, type Schema, type SchemaObject } from "../definition/schema.ts";
import { refusal } from "../errors.ts";
import { getOwn } from "../json/objects.ts";
import { canonicalJson } from "../json/stringify.ts";
import type { ApprovalRequest, Hooks, Policy, RunOptions } from "../pipeline/types.ts";
import type { PinnedTool } from "../toolkit.ts";
import type { Arguments } from "../transport.ts";
import type { Library } from "./library.ts";
import { checkOptions } from "./options.ts";

export interface ResultOptions {
  /** The parts of `data` that a model sees, by slug, in place of the action's own choice. `"all"` keeps everything. */
  fields?: "all" | Record<string, readonly JsonPath[] | "all"> | undefined;
  /** The longest result, in characters of JSON. */
  maxChars?: number | undefined;
}

/** Set on `createTools` and on `get`. Both hold: the later can add a limit, and never lift one. */
export interface Controls extends Hooks, Policy {
  /** Fixed arguments, for every tool that has them, or chosen tool by tool. A model neither sees nor sets them. */
  bind?: Arguments | ((tool: { toolSlug: string; toolkitSlug: string }) => Arguments | undefined) | undefined;
  /** Hands writes, or those for which it gives `true`, to the framework's own approval step. */
  needsApproval?: boolean | ((request: ApprovalRequest) => boolean | Promise<boolean>) | undefined;
  results?: ResultOptions | undefined;
}

export const HOOK_NAMES: string[] = ["beforeExecute", "onReply", "afterExecute", "audit"];
export const CONTROL_NAMES: string[] = [...HOOK_NAMES, "readOnly", "approve", "needsApproval", "bind", "results"];

/** A promise or a Map has no entries of its own, and would bind nothing. */
function entriesOf(bind: Arguments): [string, unknown][] {
  if (Object.prototype.toString.call(bind) === "[object Object]") return Object.entries(bind);
  throw refusal("misconfigured", "`bind` must be a plain object, or a function that gives one and is not async.");
}

/** A misspelt name would bind or hide nothing, and leave the model free. */
export function checkControls(library: Library, { bind = {}, results }: Controls): void {
  for (const [name, value] of typeof bind === "function" ? [] : entriesOf(bind)) {
    if (!library.hasArgument(name))
      throw refusal("misconfigured", `\`bind\` names "${name}", which no loaded tool takes.`);
    if (value === undefined) throw refusal("misconfigured", `\`bind\` has no value for "${name}".`);
  }
  checkOptions("`results`", results ?? {}, ["fields", "maxChars"]);
  for (const slug of results?.fields === "all" ? [] : Object.keys(results?.fields ?? {})) {
    if (!library.hasTool(slug))
      throw refusal("misconfigured", `\`results.fields\` names "${slug}", which is no loaded tool's slug.`);
  }
}

export function boundArguments(layers: Controls[], { action, service }: PinnedTool): Arguments {
  const entries = layers.flatMap(({ bind = {} }) => {
    if (typeof bind !== "function") return Object.entries(bind).filter(([name]) => getOwn(action.params, name));
    const chosen = entriesOf(bind({ toolSlug: action.slug, toolkitSlug: service.slug }) ?? {});
    for (const [name, value] of chosen) {
      if (value === undefined) throw refusal("misconfigured", `\`bind\` has no value for "${name}" of ${action.slug}.`);
      if (!getOwn(action.params, name))
        throw refusal("misconfigured", `\`bind\` names "${name}", which ${action.slug} does not take.`);
    }
    return chosen;
  });
  const bound = Object.fromEntries(entries);
  const differs = (one: unknown, other: unknown): boolean =>
    one !== other && canonicalJson(one) !== canonicalJson(other);
  const [twice] = entries.find(([name, value]) => differs(value, bound[name])) ?? [];
  if (twice !== undefined)
    throw refusal("misconfigured", `\`bind\` gives "${twice}" of ${action.slug} another value than createTools did.`);
  return bound;
}

const SAME_OBJECT_KEYWORDS = new Set(["allOf", "anyOf", "oneOf", "then", "else"]);

export function withoutArguments(input: SchemaObject, names: string[]): SchemaObject {
  if (names.length === 0) return input;
  const hide = (part: Schema, keyword: string): Schema =>
    typeof part === "object" && SAME_OBJECT_KEYWORDS.has(keyword) ? withoutArguments(part, names) : part;
  const shown = mapSubschemas(input, hide);
  if (shown.required) shown.required = shown.required.filter((name) => !names.includes(name));
  if (shown.properties) {
    shown.properties = Object.fromEntries(Object.entries(shown.properties).filter(([name]) => !names.includes(name)));
  }
  return shown;
}

export async function asksForApproval(layers: Controls[], request: ApprovalRequest): Promise<boolean> {
  if (request.effect === "read") return false;
  for (const { needsApproval } of layers) {
    if (typeof needsApproval === "function" ? await needsApproval(request) : needsApproval) return true;
  }
  return false;
}

/** `approved` says that the framework's approval step has passed this call. */
export function runOptionsOf(layers: Controls[], tool: PinnedTool, approved: boolean): RunOptions {
  async function approve(request: ApprovalRequest): Promise<boolean | string> {
    // Asked again of the final arguments, so that a hook cannot turn a call that needed no approval into one that does.
    if (!approved && (await asksForApproval(layers, request))) return "it needs approval, and none was given";
    for (const layer of layers) {
      const verdict = layer.approve
        ? await layer.approve({ ...request, arguments: structuredClone(request.arguments) })
        : true;
      if (verdict !== true) return verdict;
    }
    return true;
  }
  const isGuarded = layers.some((layer) => layer.approve || layer.needsApproval);
  return {
    hooks: layers,
    bound: boundArguments(layers, tool),
    policy: { readOnly: layers.some((layer) => layer.readOnly), approve: isGuarded ? approve : undefined },
  };
}
