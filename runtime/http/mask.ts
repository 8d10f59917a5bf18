import { toBase64 } from "#platform";
import { isBinary, type JsonObject, setOwn } from "../json/objects.ts";
import { utf8 } from "./files.ts";

export const MASK = "[REDACTED]";

/** Shorter than this, or a plain word, and a secret could turn up in ordinary text. */
const isDistinctive = (secret: string): boolean => secret.length >= 8 && !/^[A-Za-z][a-z]{0,14}$/.test(secret);

const isNumeric = (value: unknown): boolean => typeof value === "number" || typeof value === "bigint";

/** Finds secrets by value: as they are, in base64, and escaped for a URL, JSON or HTML. */
export class Masker {
  /** The secrets, and their base64. */
  readonly forms: string[];
  /** For each form, a stretch that no escaping changes. Most texts hold none, and need no closer look. */
  readonly #clues: string[];
  #pattern: RegExp | undefined;

  /** For `data`, secrets that could be ordinary text are left alone: garbling a result is worse than an echo. */
  constructor(secrets: string[], purpose: "data" | "error") {
    const chosen = secrets.filter(purpose === "data" ? isDistinctive : Boolean);
    const encoded = chosen.filter(isDistinctive).map((secret) => toBase64(utf8(secret)).replace(/=+$/, ""));
    this.forms = [...chosen, ...encoded];
    this.#clues = this.forms.map((form) =>
      form.split(/\W/).reduce((one, other) => (other.length > one.length ? other : one)),
    );
  }

  suspects(text: string): boolean {
    return this.#clues.some((clue) => text.includes(clue));
  }

  text(text: string): string {
    if (!this.suspects(text)) return text;
    this.#pattern ??= new RegExp(
      this.forms
        .toSorted((one, other) => other.length - one.length)
        .map(patternOf)
        .join("|"),
      "gu",
    );
    return text.replace(this.#pattern, MASK);
  }

  /** A copy of parsed JSON, with keys and values masked. */
  json(value: unknown): unknown {
    const root = { value };
    // A list of work in place of recursion: a reply may be nested deeper than the stack.
    const work: [holder: JsonObject, key: string][] = [[root, "value"]];
    for (const [holder, key] of work) {
      const child = holder[key];
      if (typeof child === "string") setOwn<unknown>(holder, key, this.text(child));
      if (isNumeric(child) && this.forms.includes(String(child))) setOwn<unknown>(holder, key, MASK);
      if (typeof child !== "object" || child === null || isBinary(child)) continue;
      const copy = (Array.isArray(child) ? [] : {}) as JsonObject;
      for (const [name, item] of Object.entries(child)) {
        const masked = Array.isArray(child) ? name : this.text(name);
        setOwn(copy, masked, item);
        work.push([copy, masked]);
      }
      setOwn<unknown>(holder, key, copy);
    }
    return root.value;
  }

  headers(headers: Record<string, string>): Record<string, string> {
    for (const name in headers) {
      if (this.suspects(headers[name] as string)) return this.json(headers) as Record<string, string>;
    }
    return headers;
  }
}

function patternOf(form: string): string {
  // A pattern for all of such a secret takes seconds to compile, or fails with an error that quotes it. Its ends will do.
  if (form.length > 4096 || form.split(/\W/u).length > 33) {
    const all = [...form];
    const between = `[^]{${all.length - 32},${form.length * 16}}`;
    return patternOf(all.slice(0, 16).join("")) + between + patternOf(all.slice(-16).join(""));
  }
  const source = form.replace(/\W/gu, (character) => {
    const hex = (code: number, width: number): string =>
      code
        .toString(16)
        .padStart(width, "0")
        .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    const code = character.codePointAt(0) ?? 0;
    const percent = Array.from(utf8(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join("");
    const json = character
      .split("")
      .map((unit) => `\\\\{1,2}u${hex(unit.charCodeAt(0), 4)}`)
      .join("");
    const alike = { " ": "|\\+", "+": "|[- ]", "/": "|_" }[character] ?? "";
    return `(?:\\\\{0,3}\\u{${code.toString(16)}}|${percent}|${json}|&#?\\w{2,6};${alike})`;
  });
  // A very short secret is masked only where it stands alone.
  return form.length < 5 ? `(?<!\\w)${source}(?!\\w)` : source;
}
