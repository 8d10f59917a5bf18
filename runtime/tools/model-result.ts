import { messageOf, type ToolError } from "../errors.ts";
import { isTextType } from "../http/text-type.ts";
import { getOwn, isBinary } from "../json/objects.ts";
import { stringifyJson } from "../json/stringify.ts";
import type { ToolResult, ToolSuccess } from "../pipeline/types.ts";
import type { PinnedTool } from "../toolkit.ts";
import type { Arguments } from "../transport.ts";
import type { Controls } from "./controls.ts";
import { cutToFit, wholeWithin } from "./cut.ts";
import { pickFields, type Trim } from "./pick-fields.ts";

const DEFAULT_MAX_RESULT_CHARS = 50_000;

/** What a model is told of a call. It is plain JSON: an integer too large for a number is a string of its digits. */
export type ModelContent =
  | {
      data: unknown;
      /** The arguments to change for the next page, or `true` where the provider names none. */
      nextPage?: Arguments | true;
      truncated?: string;
    }
  | { error: string; advice?: string };

export interface ModelResult {
  content: ModelContent;
  isError: boolean;
}

interface Source {
  tool?: PinnedTool;
  /** The action's own choice of fields. */
  trim?: Trim | undefined;
}

interface Showing extends Source {
  layers: Controls[];
  maxChars: number;
}

export function modelResult(result: ToolResult, layers: Controls[], source: Source = {}): ModelResult {
  const limits = layers.flatMap(({ results }) => results?.maxChars ?? []);
  const maxChars = limits.length > 0 ? Math.min(...limits) : DEFAULT_MAX_RESULT_CHARS;
  if (!result.successful) return { content: failureContent(result.error, maxChars, source.tool), isError: true };

  try {
    return { content: successContent(result, { ...source, layers, maxChars }), isError: false };
  } catch (thrown) {
    // The call has been made, and an error would invite the model to make it again.
    const truncated = `The call succeeded, but its result cannot be shown: ${messageOf(thrown).slice(0, 100)}`;
    return { content: { data: null, truncated }, isError: false };
  }
}

const TRUNCATED = "The result was too long, and is cut where marked. Ask for less to see the rest.";

function successContent(result: ToolSuccess<unknown>, showing: Showing): ModelContent {
  const { maxChars } = showing;
  const data = isBinary(result.data) ? fileContent(result, maxChars) : shownFields(result.data, showing);
  const nextPage = result.next && ("arguments" in result.next ? result.next.arguments : true);
  const whole = wholeWithin({ data: data ?? null, nextPage }, maxChars);
  if (whole) return whole as ModelContent;

  // Part of a cursor is of no use.
  const rest = wholeWithin({ nextPage, truncated: TRUNCATED }, maxChars - '"data":null,'.length) ?? {
    nextPage: true,
    truncated: TRUNCATED,
  };
  return { data: cutToFit(data, maxChars - stringifyJson(rest).length - '"data":,'.length), ...rest };
}

/** The user's choices replace the action's, and each of them holds. */
function shownFields(data: unknown, { layers, tool, trim }: Showing): unknown {
  const slugs = tool ? [tool.action.slug, ...tool.action.aliases] : [];
  const choices = layers
    .map(({ results: { fields } = {} }) =>
      fields === "all" ? fields : slugs.map((slug) => getOwn(fields, slug)).find(Boolean),
    )
    .filter((choice) => choice !== undefined);
  if (choices.length === 0) return trim ? trim(data) : data;
  return choices.reduce((shown, paths) => (paths === "all" ? shown : pickFields(shown, paths)), data);
}

function fileContent({ data, headers }: ToolSuccess<unknown>, maxChars: number): unknown {
  const contentType = headers["content-type"];
  if (!ArrayBuffer.isView(data)) return { contentType, bytes: (data as Blob).size };
  const bytes = data as Uint8Array;
  const file = { contentType, bytes: bytes.length };
  if (isTextType(contentType ?? "")) return { ...file, text: new TextDecoder().decode(bytes) };
  // Part of a binary file is of no use, so it comes whole or not at all.
  if (bytes.length > maxChars / 2) return { ...file, note: "The file is too large to show." };
  return { ...file, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function failureContent(error: ToolError, maxChars: number, tool: PinnedTool | undefined): ModelContent {
  const advice = adviceFor(error, tool);
  const message = cutToFit(error.message, maxChars - stringifyJson({ error: "", advice }).length) as string;
  return advice ? { error: message, advice } : { error: message };
}

function adviceFor({ code, outcome, retryAfterMs }: ToolError, tool: PinnedTool | undefined): string | undefined {
  if (outcome === "unknown") return "The change may have been made. Check whether it was before you try again.";
  if (outcome === "done" && tool?.action.effect !== "read") return "The change was made. Do not repeat the call.";
  if (code === "invalid_arguments") return "Nothing was sent. Correct the arguments and call again.";
  if (code === "rate_limited" && retryAfterMs) return `Wait ${Math.ceil(retryAfterMs / 1000)} s before you try again.`;
  return undefined;
}
