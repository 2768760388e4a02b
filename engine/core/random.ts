export const MAX_SEED = 0xffffffff;

/**
 * Numbers in [0, 1) that depend on the seed alone: a Weyl sequence through MurmurHash3's finaliser.
 * Stored recordings replay on this exact sequence, so it must never change.
 */
export function seededRandom(seed: number): () => number {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 0x100000000;
  };
}

/** The shares of a game's random numbers that are the lowest and the highest there are. */
export interface Luck {
  lowest?: number;
  highest?: number;
}

/** Not 0, on which a fair `Math.ceil(Math.random() * 3)` goes wrong once in four billion. */
const LOWEST = 2 ** -32;

/** Leave some share ordinary: code that draws again until it gets another number must end. */
export function withLuck(random: () => number, { lowest = 0, highest = 0 }: Luck): () => number {
  return () => {
    const toss = random();
    if (toss < lowest) return LOWEST;
    return toss < lowest + highest ? 1 - LOWEST : random();
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A whole number from `low` to `high`, both included. */
export function randomInt(random: () => number, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}
