import * as z from "zod";
import { seededRandom } from "../../../../engine/core/random";
import { count } from "../../../../engine/core/text";
import type { Finding, Grading } from "../../../runner/grading";
import { BUBBLE_POOL, PADDING, SCREEN } from "../rules";
import { onMap } from "./diagram";
import { anyNumber, Dive, last } from "./dive";
import { bubbleIn, centreOf } from "./sights";
import { figure, spot } from "./words";
import { workAhead } from "./work-ahead";

const look = "HW2Scene.spawnBubble";
/** A range that is 64 pixels too wide escapes this many spawns once in ten million runs. */
const SPAWNS = 240;
const NURSERY = { x: 0, y: SCREEN, width: SCREEN, height: PADDING };
const TIE = 1;
/** Where the pool's bubbles are before each call. */
const ROW = Array.from({ length: BUBBLE_POOL }, (_, index) => ({ x: 90 + 80 * index, y: 300 }));
const OPEN_WATER = { x: 700, y: 700 };
const DRIFT_TICKS = 10;

const outcome = z.object({
  spawned: z.array(z.object({ x: anyNumber, y: anyNumber })),
  /** Bubbles that were in play, and were moved or hidden. */
  taken: z.array(z.object({ index: z.number(), x: anyNumber, y: anyNumber })),
  poolSize: z.number(),
  bubbleTimerRuns: z.boolean(),
  mineTimerRuns: z.boolean(),
});

type Call = z.infer<typeof outcome> & { inPlay: boolean[] };

/** A finding about one call, whose clip shows the pool and the bubble that the call acted on. */
function onCall(saw: string, { inPlay, spawned, taken }: Call): Finding {
  const stolen = taken.at(0);
  const bubble = ROW.filter((_, index) => inPlay[index] && index !== stolen?.index);
  const pool = { kind: "bubble", others: { bubble } } as const;
  if (stolen) {
    const path = [ROW[stolen.index % BUBBLE_POOL], stolen];
    return onMap(saw, { ...pool, path, label: "was in play" });
  }
  if (!inPlay.includes(false))
    return onMap(saw, { ...pool, path: [ROW[0]], label: "none is free" });
  return onMap(saw, { ...pool, path: spawned, label: "spawned", wanted: NURSERY });
}

export function bubbleSpawningChecks({ it, expect, lab }: Grading): void {
  const trials = lab.once(() => {
    const random = seededRandom(lab.seed);
    const pool = (isInPlay: (index: number) => boolean): boolean[] =>
      Array.from({ length: BUBBLE_POOL }, (_, index) => isInPlay(index));
    const pools = Array.from({ length: SPAWNS }, (_, round) =>
      pool((index) => round > 0 && index !== round % BUBBLE_POOL && random() < 0.8),
    );
    const { play } = new Dive(lab);
    const ask = (some: boolean[][]): Call[] =>
      play
        .ask("trySpawns", z.array(outcome).length(some.length), some, ROW)
        .map((call, round) => ({ ...call, inPlay: some[round] }));
    const calls = ask(pools);
    const exhausted = workAhead(lab, () => ask([pool(() => true)])[0]);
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
      for (const call of trials().calls) {
        const { inPlay, spawned, taken, poolSize } = call;
        const free = count(inPlay.filter((one) => !one).length, "hidden bubble");
        const shown = (what: string) => (): Finding =>
          onCall(`With ${free} in the pool, spawnBubble ${what}.`, call);
        expect(poolSize, shown(`changed the pool's size to ${poolSize}`)).to.equal(BUBBLE_POOL);
        expect(taken, shown("took a bubble that was already in play")).to.have.lengthOf(0);
        expect(spawned, shown(`made ${spawned.length || "none"} visible`)).to.have.lengthOf(1);
      }
    },
  );

  it(
    "bubbles start at random places in the padding below the screen, and drift",
    {
      id: "bubble-spawn-place",
      rule: `A new bubble's centre is at a random x from 0 to ${SCREEN}, with y from ${SCREEN} to ${SCREEN + PADDING}. Its AI then drifts it up and left.`,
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

      const dive = new Dive(lab, { without: ["handleBubblePlayerCollisions"] });
      const id = dive.place("bubble", OPEN_WATER);
      const moment = last(dive.run(DRIFT_TICKS));
      const bubble = bubbleIn(moment.frame, id);
      // A bubble that hides itself for no reason is for Part 3 to report.
      if (!bubble) return;
      const { x, y } = centreOf(bubble);
      const still = `A bubble from spawnBubble was put at ${spot(OPEN_WATER)}, and ${DRIFT_TICKS} ticks later it was at ${spot({ x, y })}. A bubble moves only while its AI is active.`;
      expect(x < OPEN_WATER.x && y < OPEN_WATER.y, dive.finding(still, moment, bubble)).to.equal(
        true,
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
      const { calls, places } = trials();
      for (const call of calls) {
        expect(call.mineTimerRuns, () =>
          onCall("Spawning a bubble started mineSpawnTimer.", call),
        ).to.equal(false);
        expect(call.bubbleTimerRuns, () => {
          const saw =
            "After a bubble was spawned, bubbleSpawnTimer was still stopped, so the whole pool comes out at once. A Timer's reset() does not start it.";
          const [first, ...bubble] = places.slice(0, BUBBLE_POOL);
          return onMap(saw, {
            kind: "bubble",
            path: [first],
            label: "no wait after this one",
            others: { bubble },
          });
        }).to.equal(true);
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
      const call = trials().exhausted();
      const { taken, poolSize, bubbleTimerRuns } = call;
      const shown = (what: string) => (): Finding =>
        onCall(`With all ${BUBBLE_POOL} bubbles in play, spawnBubble ${what}.`, call);
      expect(poolSize, shown(`changed the pool's size to ${poolSize}`)).to.equal(BUBBLE_POOL);
      expect(taken, shown("took one of them")).to.have.lengthOf(0);
      expect(bubbleTimerRuns, shown("started the timer")).to.equal(false);
    },
  );
}
