import type { Matcher } from "./pattern.ts";
import { patternCost } from "./pattern-cost.ts";
import { runsInTime } from "./time-limit.ts";

/** The steps that one job's patterns may take with no time limit: under a millisecond. */
const FREE_STEPS = 500_000;
/** Several times what a match that never goes back takes. */
const MS_A_CHARACTER = 30e-6;
const MS_A_MATCH = 1e-3;
/** The engine compiles a pattern in its first match. */
const MS_TO_COMPILE = 20;

/** Each pattern's cost for texts of up to 15, 31, 63… characters. */
const costs = new WeakMap<RegExp, number[]>();

function costOf(expression: RegExp, { length }: string): number {
  let known = costs.get(expression);
  if (!known) {
    known = [];
    costs.set(expression, known);
  }
  const bits = Math.max(4, 32 - Math.clz32(length));
  known[bits] ??= patternCost(expression, 2 ** bits - 1);
  return known[bits];
}

/**
 * Runs a job that holds outside text to a spec's patterns, so that no pattern can stall the process. Matches that are
 * sure to be quick run as they are. If any is not, the job starts again under a time limit, which costs a thread.
 * Gives nothing when the last run is to be believed, and otherwise why it is not, to read on from a path.
 */
export function boundMatching(job: (matches: Matcher) => void): string | undefined {
  const started = performance.now();
  let steps = 0;
  let matchingMs = 0;
  let underWay: RegExp | undefined;
  try {
    job((expression, text) => {
      if (!costs.has(expression)) matchingMs += MS_TO_COMPILE;
      steps += costOf(expression, text);
      matchingMs += MS_A_MATCH + text.length * MS_A_CHARACTER;
      // Past the free steps, this run only measures the rest of the job.
      return steps > FREE_STEPS || expression.test(text);
    });
    if (steps <= FREE_STEPS) return undefined;

    const matches: Matcher = (expression, text) => {
      underWay = expression;
      return expression.test(text);
    };
    if (runsInTime(() => job(matches), matchingMs + 3 * (performance.now() - started))) return undefined;
  } catch (error) {
    // The engine's own stack has overflowed, or it finds a pattern too large to compile.
    if (!/^(Range|Syntax)Error$/.test((error as Error).name)) throw error;
  }
  return underWay
    ? `could not be checked against the pattern ${String(underWay).replace(/u$/, "").slice(0, 200)}, which is too slow for it`
    : "is nested too deeply to be checked";
}
