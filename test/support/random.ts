/** The same draws for the same seed. `random()` gives a number from 0 up to 1, and `below(n)` an integer under n. */
export function seededRandom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  return Object.assign(random, { below, pick: (choices) => choices[below(choices.length)] });
}
