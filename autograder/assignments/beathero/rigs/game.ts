// The student's game as it is, with ways to watch `draw` and to leave it out.
import { hasDrawChangedAnything, interceptDraw } from "#internals/simplegame";
import { currentTick, randomNumbersTaken } from "#stage";
import "#student/beathero/beatHero";

export { forbidChangesInDraw } from "#internals/simplegame";

/** By tick, how many random numbers `draw` takes. It may, to make stars twinkle, say. */
let randomsInDraw: Record<number, number> = {};
let ticksPerDraw = 1;

interceptDraw((draw) => {
  if (ticksPerDraw > 1 && currentTick() % ticksPerDraw !== 0) {
    for (let left = randomsInDraw[currentTick()] ?? 0; left > 0; left--) Math.random();
    return;
  }
  const before = randomNumbersTaken();
  draw();
  const taken = randomNumbersTaken() - before;
  if (taken > 0) randomsInDraw[currentTick()] = taken;
});

export function reportOnDraw(): { changedSomething: boolean; randoms: Record<number, number> } {
  return { changedSomething: hasDrawChangedAnything(), randoms: randomsInDraw };
}

/** With the `randoms` of an earlier game, the rest of the code gets the numbers that it got then. */
export function drawEvery(ticks: number, randoms: Record<number, number> = {}): void {
  ticksPerDraw = ticks;
  randomsInDraw = randoms;
}
