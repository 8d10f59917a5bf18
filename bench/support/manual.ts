import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawChart } from "./chart.ts";
import { type Point, type Result, resultsFile } from "./report.ts";

const page = join(import.meta.dirname, "../../docs/performance.md");
const chart = join(import.meta.dirname, "../../docs/images/performance.svg");
/** Kept so that a run of some topics can draw the whole chart again. */
const pointsFile = join(import.meta.dirname, "../chart-points.json");

/** Puts each table of this run under its `<!-- bench: TITLE -->` in the manual, and draws the chart. */
export async function updateManual(): Promise<void> {
  const lines = readFileSync(resultsFile, "utf8").trimEnd().split("\n");
  const points: Point[] = JSON.parse(readFileSync(pointsFile, "utf8"));
  let text = readFileSync(page, "utf8");
  for (const result of lines.map((line): Result => JSON.parse(line))) {
    if ("point" in result) {
      const { measure, input } = result.point;
      const index = points.findIndex((point) => point.measure === measure && point.input === input);
      points[index === -1 ? points.length : index] = result.point;
      continue;
    }
    const marker = `<!-- bench: ${result.table} -->\n`;
    const [before, after] = text.split(marker);
    if (after === undefined) throw new Error(`${page} has no line ${marker}`);
    text = before + marker + result.markdown + after.replace(/^(\|.*\n)*/, "");
  }
  writeFileSync(page, text);
  writeFileSync(pointsFile, `${JSON.stringify(points, null, 2)}\n`);
  writeFileSync(chart, await drawChart(points));
}
