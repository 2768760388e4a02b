import { seededRandom } from "../../core/random";

let taken = 0;

/** What the game gets as `Math.random`. */
export function countedRandom(seed: number): () => number {
  const random = seededRandom(seed);
  return () => {
    taken++;
    return random();
  };
}

/** Lets a rig leave out some of the student's code, and still keep the random numbers in step. */
export function randomNumbersTaken(): number {
  return taken;
}
