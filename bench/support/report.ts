import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./scratch.ts";

export type Target = { atLeast: number } | { atMost: number };

/** A dot of the chart. Both figures are times better than the peer. */
export interface Point {
  measure: string;
  input: string;
  times: number;
  target: number;
}

export type Result = { table: string; markdown: string } | { point: Point };

export const resultsFile: string = join(scratch, "results.jsonl");

const record = (result: Result): void => appendFileSync(resultsFile, `${JSON.stringify(result)}\n`);

export function figure(value: number, unit = ""): string {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString("en-US", digits)} ${unit}`.trim();
}

export function time(ms: number): string {
  if (ms >= 1000) return figure(ms / 1000, "s");
  return ms >= 1 ? figure(ms, "ms") : figure(ms * 1000, "µs");
}

const meets = (ratio: number, target: Target): boolean =>
  "atLeast" in target ? ratio >= target.atLeast : ratio <= target.atMost;

/** A ratio for a table's cell: bold where it misses its target. With `chart`, it is a dot of the chart too. */
export function judged(ratio: number, target: Target, chart?: { measure: string; input: string }): string {
  if (chart) {
    const [times, goal] = "atLeast" in target ? [ratio, target.atLeast] : [1 / ratio, 1 / target.atMost];
    record({ point: { ...chart, times: Number(times.toPrecision(3)), target: goal } });
  }
  const short = Number(ratio.toPrecision(2));
  // Rounding must not carry a ratio across its target.
  const shown = meets(short, target) === meets(ratio, target) ? short : Number(ratio.toPrecision(4));
  const text = "atLeast" in target && target.atLeast >= 1 ? `${shown}x` : String(shown);
  return meets(ratio, target) ? text : `**${text}**`;
}

/** Prints rows as a Markdown table. The first row's keys are the columns. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const cell = (value: string | number = ""): string => (typeof value === "string" ? value : figure(value));
  const lines = [
    columns,
    columns.map((_, index) => (index === 0 ? "---" : "--:")),
    ...rows.map((row) => columns.map((name) => cell(row[name]))),
  ];
  const markdown = lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  record({ table: title, markdown });
  console.log(`\n### ${title}\n\n${markdown}`);
}

export function printTarget(measure: string, ratio: number, target: Target): void {
  const goal = "atLeast" in target ? `at least ${figure(target.atLeast)}` : `at most ${figure(target.atMost)}`;
  console.log(`- ${meets(ratio, target) ? "met" : "MISSED"}: ${measure}: ${figure(ratio)} (target: ${goal})`);
}
