import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseJson } from "../../runtime/json/parse.ts";
import { stringifyJson } from "../../runtime/json/stringify.ts";
import type { Normalised } from "./normalise/toolkit.ts";
import { type Reuse, remembering } from "./reuse.ts";

/** What a YAML text holds. */
export interface Parsed {
  data: unknown;
  /** The numbers and booleans that would not print as they were written, such as `1.10`, by path as JSON. */
  spellings: Record<string, string>;
}

/** Its number changes whenever the reader's rules do. */
const FOLDER = "yaml-1";
const MAX_AGE_MS = 14 * 24 * 3600 * 1000;

const sha256 = (content: string | Buffer): string => hash("sha256", content);
const entryFile = (cacheDir: string, text: string): string => join(cacheDir, FOLDER, sha256(text));
const swept = new Set<string>();

/** Every edit leaves an entry behind. */
function sweep(folder: string): void {
  swept.add(folder);
  for (const name of readdirSync(folder)) {
    if (statSync(join(folder, name)).mtimeMs < Date.now() - MAX_AGE_MS) rmSync(join(folder, name));
  }
}

/** An entry starts with the hash of its rest, so one that is damaged or half written counts as missing. */
export function writeEntry(file: string, value: unknown): void {
  const json = Buffer.from(stringifyJson(value));
  const folder = dirname(file);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, Buffer.concat([Buffer.from(`${sha256(json)}\n`), json]));
    if (!swept.has(folder)) sweep(folder);
  } catch {
    // The cache only saves time.
  }
}

export function readEntry<T>(file: string): T | undefined {
  try {
    const entry = readFileSync(file);
    const json = entry.subarray(entry.indexOf("\n") + 1);
    return entry.toString("latin1", 0, 64) === sha256(json) ? (parseJson(json.toString()) as T) : undefined;
  } catch {
    return undefined;
  }
}

/** Saves the next run from parsing `text`. Whoever wrote a YAML file from `data` may call it too. */
export function rememberParsed(
  cacheDir: string,
  text: string,
  data: unknown,
  spellings: Parsed["spellings"] = {},
): void {
  writeEntry(entryFile(cacheDir, text), { data, spellings });
}

export function recallParsed(cacheDir: string, text: string): Parsed | undefined {
  return readEntry(entryFile(cacheDir, text));
}

/** What a process that loads again and again keeps from one load to the next. */
export interface LoadMemory {
  /** By path, what it last made of each file. */
  files: Map<string, { text: string; result: unknown }>;
  /** By folder. */
  drafts: Map<string, Normalised>;
  reuse: Reuse;
}

export const emptyMemory = (): LoadMemory => ({ files: new Map(), drafts: new Map(), reuse: remembering() });

/** What `read` gave for this same text before. Callers must not change it. `read` is given the last text's. */
export function readOnce<T>(
  { memory, path, text }: { memory?: LoadMemory; path: string; text: string },
  read: (earlier?: { text: string; result: T }) => T,
): T {
  const known = memory?.files.get(path) as { text: string; result: T } | undefined;
  if (known?.text === text) return known.result;
  const result = read(known);
  memory?.files.set(path, { text, result });
  return result;
}
