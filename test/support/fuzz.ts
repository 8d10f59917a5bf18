/** fast-check's parameters: the same few runs every time, unless FUZZ_RUNS and FUZZ_SEED ask for a longer search. */
export const fuzzing = (runs) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? runs),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});
