import { seededRandom, withLuck, type Luck } from "../../core/random";

let taken = 0;

/** What the game gets as `Math.random`. */
export function countedRandom(seed: number, luck?: Luck): () => number {
  const random = luck ? withLuck(seededRandom(seed), luck) : seededRandom(seed);
  return () => {
    taken++;
    return random();
  };
}

/** Lets a rig leave out some of the student's code, and still keep the random numbers in step. */
export function randomNumbersTaken(): number {
  return taken;
}
