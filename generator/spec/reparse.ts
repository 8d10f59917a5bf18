import { getOwn, isObject, type JsonObject } from "../../runtime/json/objects.ts";
import { stringifyJson } from "../../runtime/json/stringify.ts";
import type { Parsed } from "./cache.ts";
import { InputError, type Problem } from "./problems.ts";
import { parseDocument, withPlainLineEnds } from "./yaml-document.ts";
import { readValues } from "./yaml-values.ts";

/** A text that was read without a fault, and what it holds. */
export interface Earlier extends Parsed {
  text: string;
}

/** Each is parsed twice, so with many the whole file would be quicker. */
const MAX_EDITED_ENTRIES = 20;
/** Other entries may use an anchor. Prose that looks like one only costs time. */
const ANCHOR = /[\s[{,:]&\S/;

/** A piece starts at each line that is indented by two spaces at most, and is no comment. */
const piecesOf = (text: string): string[] => withPlainLineEnds(text).split(/\n(?= {0,2}[^\s#])/);

/** Nothing, unless the text is just one plain entry of the section, and has no fault. */
function readEntry(section: string, text: string): [name: string, value: unknown] | undefined {
  if (!/^ {2}[\w.-]+:/.test(text) || ANCHOR.test(text)) return undefined;
  const document = parseDocument("", `${section}:\n${text}`);
  if (document.syntaxErrors.length > 0) return undefined;
  const problems: Problem[] = [];
  try {
    const { data, spellings } = readValues(document, problems);
    const entries = Object.values(data as JsonObject).flatMap((map) => Object.entries(map as JsonObject));
    const isPlain = entries.length === 1 && problems.length === 0 && Object.keys(spellings).length === 0;
    return isPlain ? entries[0] : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * What `text` holds, where it differs from the earlier one only inside a few actions or schemas. Only those are parsed,
 * since a large file takes seconds. For any other edit, or any fault, it gives nothing.
 */
export function reparse(text: string, earlier: Earlier): Parsed | undefined {
  const [before, after] = [piecesOf(earlier.text), piecesOf(text)];
  // A directive changes how all that follows it is read.
  if (before.length !== after.length || !isObject(earlier.data) || /^%/m.test(text)) return undefined;
  const data = { ...earlier.data };
  let count = 0;
  let section: string | undefined;

  for (const [index, piece] of after.entries()) {
    if (piece === before[index]) {
      if (!piece.startsWith(" ")) section = /^(actions|schemas): *(\n|$)/.exec(piece)?.[1];
      continue;
    }
    const entries = section && data[section];
    if (section === undefined || !isObject(entries) || ++count > MAX_EDITED_ENTRIES) return undefined;
    const end = index < after.length - 1 ? "\n" : "";
    const [old, edited] = [readEntry(section, before[index] + end), readEntry(section, piece + end)];
    // The old piece must have been that whole entry, and nothing else.
    if (!old || edited?.[0] !== old[0] || stringifyJson(old[1]) !== stringifyJson(entries[old[0]])) return undefined;
    data[section] = { ...entries, [edited[0]]: edited[1] };
  }
  return { data, spellings: earlier.spellings };
}

/** The data without the actions and schemas that `reparse` took over from the earlier data. */
export function withoutUnedited(data: unknown, earlier: unknown): unknown {
  if (!isObject(data) || !isObject(earlier)) return data;
  const rest = { ...data };
  for (const section of ["actions", "schemas"]) {
    const [entries, old] = [data[section], earlier[section]];
    if (!isObject(entries) || !isObject(old)) continue;
    rest[section] = Object.fromEntries(Object.entries(entries).filter(([name, entry]) => entry !== getOwn(old, name)));
  }
  return rest;
}
