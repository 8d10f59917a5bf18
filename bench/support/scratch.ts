import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

if (!process.env.BENCH_SCRATCH) {
  const folder = mkdtempSync(join(tmpdir(), "toolpin-bench-"));
  process.env.BENCH_SCRATCH = folder;
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
}

/** The first process of a run makes it, and the topics that it starts share it. */
export const scratch: string = process.env.BENCH_SCRATCH;

/** A folder that `fill` prepares once a run. */
export function madeOnce(name: string, fill: (folder: string) => void): string {
  const folder = join(scratch, name);
  if (existsSync(folder)) return folder;
  mkdirSync(folder);
  try {
    fill(folder);
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
  return folder;
}
