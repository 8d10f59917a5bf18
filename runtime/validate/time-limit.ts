import type { Context, Script } from "node:vm";

/**
 * Work that overruns draws on one reserve for the whole process. A lone slow value has all of it, and a stream of
 * them leaves each only the least, which is still a hundred times what a sound match takes.
 */
const RESERVE_MS = 100;
const LEAST_MS = 1;
const REFILL_RATE = 0.05;

/** When the reserve would have been empty, had it only been filling since. */
let emptyAt = -Infinity;
let runner: { script: Script; context: Context } | undefined;

/** A clock that the fake timers of a user's tests leave alone. */
const nowMs = (): number => process.uptime() * 1000;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Only a script's timeout can stop a regular expression that is under way. */
function runFor(timeout: number, work: () => void): { isDone: boolean; usedMs: number } {
  const vm = process.getBuiltinModule("node:vm");
  runner ??= { script: new vm.Script("work()"), context: vm.createContext() };
  let before: number | undefined;
  let isDone = false;
  runner.context.work = () => {
    before = cpuMs();
    work();
    isDone = true;
  };
  try {
    runner.script.runInContext(runner.context, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  } finally {
    runner.context.work = undefined;
  }
  return { isDone, usedMs: before === undefined ? 0 : cpuMs() - before };
}

function endsWithinAllowance(work: () => void, dueMs: number): boolean {
  const reserve = Math.min(RESERVE_MS, (nowMs() - emptyAt) * REFILL_RATE);
  const allowed = dueMs + LEAST_MS + reserve;
  for (let timeout = Math.round(allowed); ; timeout *= 2) {
    const { isDone, usedMs } = runFor(timeout, work);
    // The timeout goes by the clock, and on a busy machine the work may hardly have had a turn.
    if (!isDone && usedMs < allowed * 0.75) continue;
    const overrun = Math.max(0, usedMs - dueMs - LEAST_MS);
    emptyAt = nowMs() - Math.max(0, reserve - overrun) / REFILL_RATE;
    return isDone;
  }
}

/** Whether `work` ended in about the time that it is due, plus the reserve. It may be stopped anywhere, and run again. */
export function runsInTime(work: () => void, dueMs: number): boolean {
  // One overrun may be the garbage collector's or the compiler's, or another thread's: CPU is counted by process.
  return endsWithinAllowance(work, dueMs) || endsWithinAllowance(work, dueMs);
}
