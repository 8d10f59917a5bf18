import type { Client } from "./client.ts";
import type { Paging } from "./definition/action.ts";
import type { PinnedAction } from "./definition/toolkit.ts";
import { ToolError } from "./errors.ts";
import { nextPage, openLink, pagingValue } from "./http/next-page.ts";
import { readPath } from "./json/path.ts";
import { canonicalJson, stringifyJson } from "./json/stringify.ts";
import { dataOrThrow } from "./pipeline/result.ts";
import type { RunOptions } from "./pipeline/types.ts";
import type { Arguments } from "./transport.ts";

const badPage = ({ action: { slug } }: PinnedAction, data: unknown, problem: string): ToolError =>
  new ToolError(`A page of ${slug} ${problem}`, { code: "invalid_reply", outcome: "done", data, tool: slug });

/** With nothing but an empty page to end it, a server that repeats its last page would keep the loop going for ever. */
function countsBlindly({ style, hasMore, total }: Paging): boolean {
  return (style === "page" || style === "offset") && hasMore === undefined && total === undefined;
}

/** None for a run of one number or flag, which two true pages may well share. */
function fingerprint(list: unknown): string | undefined {
  const isTelling = (item: unknown): boolean => typeof item === "string" || (typeof item === "object" && item !== null);
  return Array.isArray(list) && list.some((item) => isTelling(item) || item !== list[0])
    ? stringifyJson(list)
    : undefined;
}

/** Each page is a call of its own through the pipeline, with its own deadline and audit event. */
export async function* pages(
  client: Client,
  pinned: PinnedAction,
  input: unknown,
  options: RunOptions = {},
): AsyncGenerator<unknown, void> {
  const paging = pinned.action.paging as Paging;
  let args = { ...(input as Arguments | undefined) };
  let pageLink: string | undefined;
  let previous: string | undefined;
  // With no page number, some servers ignore the page size, and the second page then repeats items.
  if (paging.style === "page") args[paging.param] ??= pagingValue(pinned.action, paging.param, paging.first);
  const asked = new Set<string>();
  if (paging.style !== "link") asked.add(canonicalJson({ arguments: { [paging.param]: args[paging.param] } }));

  for (let page = 1; ; page++) {
    // One key for all pages would get the first page again.
    const idempotencyKey = options.idempotencyKey && `${options.idempotencyKey}-${page}`;
    const result = await client.run(pinned, args, { ...options, pageLink, idempotencyKey });
    const data = dataOrThrow(result);
    const next = result.successful ? result.next : undefined;
    let content: string | undefined;
    let nextKey: string;
    try {
      content = countsBlindly(paging) ? fingerprint(readPath(data, paging.items)) : undefined;
      nextKey = canonicalJson(next);
    } catch {
      throw badPage(pinned, data, "is nested too deeply");
    }
    if (content !== undefined && content === previous) return;
    previous = content;
    yield data;

    if (!next || asked.has(nextKey)) return;
    asked.add(nextKey);
    pageLink = "link" in next ? next.link : undefined;
    if ("arguments" in next) args = { ...args, ...next.arguments };
  }
}

export async function* items(
  client: Client,
  pinned: PinnedAction,
  input: unknown,
  options?: RunOptions,
): AsyncGenerator<unknown, void> {
  const path = (pinned.action.paging as Paging).items;
  for await (const page of pages(client, pinned, input, options)) {
    // Some providers leave an empty list out, or send null.
    const list = readPath(page, path) ?? [];
    if (!Array.isArray(list)) throw badPage(pinned, page, `has no list at ${path ? `"${path}"` : "its root"}`);
    yield* list;
  }
}

export const pager: {
  items: typeof items;
  pages: typeof pages;
  nextPage: typeof nextPage;
  openLink: typeof openLink;
} = { items, pages, nextPage, openLink };
