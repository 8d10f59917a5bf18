import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CLAIM_PREFIX = ".toolpin-running-";

/** A claim this old was left by a killed run whose process id has since been given to another program. */
const ABANDONED_AFTER_MS = 120_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function hasRival(folder: string): boolean {
  return readdirSync(folder).some((name) => {
    const pid = name.startsWith(CLAIM_PREFIX) ? Number(name.slice(CLAIM_PREFIX.length)) : 0;
    if (!(pid > 0) || pid === process.pid) return false;
    const claimedAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (claimedAt === undefined) return false;
    if (isRunning(pid) && Date.now() - claimedAt < ABANDONED_AFTER_MS) return true;
    rmSync(join(folder, name), { force: true, recursive: true });
    return false;
  });
}

/** What has its name is removed and not written through, since it could be a link. */
function fileClaim(path: string): void {
  rmSync(path, { force: true, recursive: true });
  writeFileSync(path, "", { flag: "wx" });
}

const held = new Set<string>();

/**
 * Runs `work` while no other process changes the project. Each process files a claim under its own id and goes ahead
 * if it then sees no other, so a killed one holds nobody up. Calls in one process share the claim.
 */
export async function exclusively<T>(root: string, work: () => T | Promise<T>): Promise<T> {
  if (held.has(root)) return work();

  const claim = join(root, CLAIM_PREFIX + process.pid);
  for (fileClaim(claim); hasRival(root); fileClaim(claim)) {
    rmSync(claim, { force: true });
    await sleep(20 + Math.random() * 60);
  }
  held.add(root);
  try {
    return await work();
  } finally {
    held.delete(root);
    rmSync(claim, { force: true });
  }
}
