// `npm run bench -- [--write] [TOPIC...]` runs the topics of this folder. `--write` updates docs/performance.md.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { updateManual } from "./support/manual.ts";

const { values, positionals: asked } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.slice(0, -".ts".length));
const unknown = asked.filter((topic) => !all.includes(topic));
if (unknown.length > 0) throw new Error(`No benchmark "${unknown[0]}". There are: ${all.join(", ")}.`);

console.log(`Node ${process.version}, ${availableParallelism()} cores. Bold marks a missed target.`);
for (const topic of asked.length > 0 ? asked : all) {
  console.log(`\n## ${topic}`);
  const run = spawnSync(process.execPath, ["--import", "tsx", join(import.meta.dirname, `${topic}.ts`)], {
    stdio: "inherit",
  });
  if (run.status !== 0) process.exitCode = 1;
}
if (values.write) await updateManual();
