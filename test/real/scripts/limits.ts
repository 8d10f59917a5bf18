// Tries each limit of specs, imports and pins from both sides, and the shapes that could grow out of hand, through the
// CLI with its heap and time capped.
// Usage: npx tsx test/real/scripts/limits.ts [PATTERN] [CPU_SECONDS]
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stagePackage } from "../../../scripts/stage-package.ts";
import { stepsFor, trials } from "../../limits/trial.ts";

const HEAP_MB = 1024;
const CPU_SECONDS = Number(process.argv[3] ?? 60);

const scratch = mkdtempSync(join(tmpdir(), "toolpin-limits-"));
const [packageDir, root] = [join(scratch, "package"), join(scratch, "app")];
mkdirSync(packageDir);
stagePackage(packageDir);

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

function toolpin(args) {
  const start = performance.now();
  const command = [`--max-old-space-size=${HEAP_MB}`, join(packageDir, "dist/cli/main.js"), ...args];
  // A cap on CPU time gives the same verdict on a busy machine.
  const capped = `ulimit -c 0; ulimit -t ${CPU_SECONDS}; exec "$@"`;
  const options = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 29 };
  const { status, signal, stderr } = spawnSync("sh", ["-c", capped, "sh", process.execPath, ...command], options);
  return { command: args.join(" "), status: status ?? signal, stderr, ms: performance.now() - start };
}

/** What went wrong, if anything, and the slowest command. */
function attempt({ files, cause, note, absentNote }) {
  rmSync(root, { recursive: true, force: true });
  const runs = [];
  for (const step of stepsFor(files())) {
    if (!Array.isArray(step)) write(step);
    else if (runs.push(toolpin(step)) && runs.at(-1).status !== 0) break;
  }
  const { command, status, stderr } = runs.at(-1);
  const reportFile = join(root, "specs/acme/imported/report.json");
  const report = existsSync(reportFile) ? readFileSync(reportFile, "utf8") : "";
  const isRight = cause
    ? status === 1 && cause.test(stderr) && !/^ +at /m.test(stderr)
    : status === 0 && (note?.test(report) ?? true) && !absentNote?.test(report);
  const fault = isRight ? undefined : `${command} gave ${status}: ${stderr.trim().slice(0, 900)}`;
  return { fault, slowest: runs.sort((a, b) => b.ms - a.ms)[0] };
}

for (const trial of trials.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name))) {
  const { fault, slowest } = attempt(trial);
  const verdict = fault ? "FAULT" : trial.cause ? "refused" : "works";
  console.log(`${verdict.padEnd(8)}${trial.name} (${slowest.command.split(" ")[0]}: ${Math.round(slowest.ms)} ms)`);
  if (fault) console.log(fault.replace(/^/gm, "        "));
  if (fault) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
