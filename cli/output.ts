import { stringifyJson } from "../runtime/json/stringify.ts";

/** The text of a spec or a reply could otherwise move the cursor or retitle the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

/** A command's result. Nothing else goes to stdout. */
export function printResult(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  printResult(stringifyJson(value, 2));
}

/** Progress, advice and warnings. */
export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}
