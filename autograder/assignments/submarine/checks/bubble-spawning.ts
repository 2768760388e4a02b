import * as z from "zod";
import { seededRandom } from "../../../../engine/core/random";
import { count } from "../../../../engine/core/text";
import type { Finding, Grading } from "../../../runner/grading";
import { BUBBLE_POOL, PADDING, SCREEN } from "../rules";
import { onMap } from "./diagram";
import { anyNumber, Dive } from "./dive";
import { figure, spot } from "./words";

const look = "HW2Scene.spawnBubble";
/** A range that is 64 pixels too wide escapes this many spawns once in ten million runs. */
const SPAWNS = 240;
const NURSERY = { x: 0, y: SCREEN, width: SCREEN, height: PADDING };
const TIE = 1;

const outcome = z.object({
  spawned: z.array(z.object({ x: anyNumber, y: anyNumber })),
  disturbed: z.boolean(),
  poolSize: z.number(),
  bubbleTimerRuns: z.boolean(),
  mineTimerRuns: z.boolean(),
});

export function bubbleSpawningChecks({ it, expect, lab }: Grading): void {
  const trials = lab.once(() => {
    const random = seededRandom(lab.seed);
    const pool = (isInPlay: (index: number) => boolean): boolean[] =>
      Array.from({ length: BUBBLE_POOL }, (_, index) => isInPlay(index));
    const pools = Array.from({ length: SPAWNS }, (_, round) =>
      pool((index) => round > 0 && index !== round % BUBBLE_POOL && random() < 0.8),
    );
    const { play } = new Dive(lab);
    const ask = (some: boolean[][]): z.infer<typeof outcome>[] =>
      play.ask("trySpawns", z.array(outcome).length(some.length), some);
    const calls = ask(pools).map((call, round) => {
      return { ...call, free: pools[round].filter((inPlay) => !inPlay).length };
    });
    // A crash on an exhausted pool belongs to the check for that.
    const exhausted = lab.once(() => ask([pool(() => true)])[0]);
    try {
      exhausted();
    } catch {
      // `once` has kept it.
    }
    return { calls, places: calls.flatMap(({ spawned }) => spawned), exhausted };
  });

  it(
    "spawnBubble brings one hidden bubble into play",
    {
      id: "bubble-spawns",
      rule: "Find one bubble of the pool that is hidden, and make it visible. Leave the others alone.",
      look,
      points: 2,
    },
    () => {
      for (const { spawned, disturbed, poolSize, free } of trials().calls) {
        const call = `With ${count(free, "hidden bubble")} in the pool, spawnBubble`;
        const shown = (what: string) => (): Finding =>
          onMap(`${call} ${what}.`, {
            kind: "bubble",
            label: "spawned",
            path: spawned,
            wanted: NURSERY,
          });
        expect(poolSize, shown(`changed the pool's size to ${poolSize}`)).to.equal(BUBBLE_POOL);
        expect(disturbed, shown("took a bubble that was already in play")).to.equal(false);
        expect(spawned, shown(`made ${spawned.length || "none"} visible`)).to.have.lengthOf(1);
      }
    },
  );

  it(
    "bubbles start at random places in the padding below the screen",
    {
      id: "bubble-spawn-place",
      rule: `A new bubble's centre is at a random x from 0 to ${SCREEN}, with y from ${SCREEN} to ${SCREEN + PADDING}.`,
      look,
      needs: ["bubble-spawns"],
      points: 3,
    },
    () => {
      const { places } = trials();
      const where = { kind: "bubble", label: "spawned here", wanted: NURSERY } as const;
      for (const place of places) {
        const { x, y } = place;
        const isInside =
          x >= -TIE && x <= SCREEN + TIE && y >= SCREEN - TIE && y <= SCREEN + PADDING + TIE;
        expect(isInside, () =>
          onMap(`A bubble was spawned at ${spot(place)}.`, { ...where, path: [place] }),
        ).to.equal(true);
      }
      const xs = places.map(({ x }) => x);
      const [low, high] = [Math.min(...xs), Math.max(...xs)];
      const range = low === high ? `of ${figure(low)}` : `from ${figure(low)} to ${figure(high)}`;
      const saw = `All of ${places.length} bubbles were spawned with an x ${range}.`;
      expect(high - low, onMap(saw, { ...where, path: places.slice(0, 4) })).to.be.above(
        0.6 * SCREEN,
      );
    },
  );

  it(
    "spawning a bubble starts the bubble timer again",
    {
      id: "bubble-timer-restarts",
      rule: "After spawning a bubble, start bubbleSpawnTimer, and no other timer.",
      look,
      needs: ["bubble-spawns"],
      points: 2,
    },
    () => {
      for (const { bubbleTimerRuns, mineTimerRuns } of trials().calls) {
        expect(mineTimerRuns, "Spawning a bubble started mineSpawnTimer.").to.equal(false);
        const saw =
          "After a bubble was spawned, bubbleSpawnTimer was still stopped, so the whole pool comes out at once. A Timer's reset() does not start it.";
        expect(bubbleTimerRuns, saw).to.equal(true);
      }
    },
  );

  it(
    "spawnBubble does nothing when no bubble is free",
    {
      id: "bubble-pool-exhausted",
      rule: "If no bubble is hidden, do nothing at all, and leave the timer stopped.",
      look,
      needs: ["bubble-spawns"],
      points: 2,
    },
    () => {
      const { disturbed, poolSize, bubbleTimerRuns } = trials().exhausted();
      const call = `With all ${BUBBLE_POOL} bubbles in play, spawnBubble`;
      expect(poolSize, `${call} changed the pool's size to ${poolSize}.`).to.equal(BUBBLE_POOL);
      expect(disturbed, `${call} took one of them.`).to.equal(false);
      expect(bubbleTimerRuns, `${call} started the timer.`).to.equal(false);
    },
  );
}
