import {
  count,
  randomness,
  z,
  type Finding,
  type Grading,
  type Point,
} from "arcade-workbench/checks";
import { PADDING, SCREEN } from "../rules";
import { unlessCrashed, workAhead } from "./crashes";
import { onMap } from "./diagram";
import { anyNumber, Dive, IMMORTAL, last, LATENCY, type Moment } from "./dive";
import { isOriginal } from "./layout";
import { COLLISIONS } from "./menu";
import { bubbleIn, centreOf, quadsIn } from "./sights";
import { figure, spot, ticksIn } from "./words";

const look = "HW2Scene.spawnBubble";
const SPAWNS = 100;
const MAX_POOL = 1000;
/** So that the spawns reach both ends of the student's ranges. */
const LUCK = { lowest: 0.3, highest: 0.3 };
/** Of the screen's width. */
const MIN_SPREAD = 0.6;
const NURSERY = { x: 0, y: SCREEN, width: SCREEN, height: PADDING };
const TIE = 1;
const OPEN_WATER = { x: 700, y: 700 };
const DRIFT_TICKS = 10;
const MAX_TICKS_TO_SPAWN = ticksIn(6);

/** Where a bubble of the pool is before each call. */
function restingPlace(index: number): Point {
  return { x: 90 + 80 * (index % 10), y: 300 + 60 * Math.floor(index / 10) };
}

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
  const bubble = inPlay.flatMap((isOut, index) =>
    isOut && index !== stolen?.index ? [restingPlace(index)] : [],
  );
  const pool = { kind: "bubble", others: { bubble } } as const;
  if (stolen) {
    const path = [restingPlace(stolen.index), stolen];
    return onMap(saw, { ...pool, path, label: "was in play" });
  }
  if (!inPlay.includes(false))
    return onMap(saw, { ...pool, path: [restingPlace(0)], label: "none is free" });
  return onMap(saw, { ...pool, path: spawned, label: "spawned", wanted: NURSERY });
}

export function bubbleSpawningChecks({ it, expect, lab }: Grading): void {
  const trials = lab.once(() => {
    const { play } = new Dive(lab, { luck: LUCK });
    const size = play.ask("poolSize", z.number().int().max(MAX_POOL), "bubble");
    const random = randomness.seededRandom(1);
    const pool = <T>(fill: (index: number) => T): T[] =>
      Array.from({ length: size }, (_, index) => fill(index));
    const pools = Array.from({ length: SPAWNS }, (_, round) =>
      pool((index) => round > 0 && index !== round % size && random() < 0.8),
    );
    const ask = (some: boolean[][]): Call[] =>
      play
        .ask("trySpawns", z.array(outcome).length(some.length), some, pool(restingPlace))
        .map((call, round) => ({ ...call, inPlay: some[round] }));
    const calls = ask(pools);
    const exhausted = workAhead(lab, () => ask([pool(() => true)])[0]);
    return { size, calls, places: calls.flatMap(({ spawned }) => spawned), exhausted };
  });

  function expectSomeSpawn(): void {
    expect(trials().places, "spawnBubble never made a bubble visible.").not.to.have.lengthOf(0);
  }

  /** In the original layout the wait may be started by whatever calls spawnBubble. */
  function waitsInPlay(): boolean | undefined {
    return unlessCrashed(lab, () => {
      const dive = new Dive(lab, { ...IMMORTAL, using: ["spawnBubble"], without: COLLISIONS });
      const bubbles = ({ frame }: Moment): number => quadsIn(frame, "bubble").length;
      dive.runUntil(bubbles, MAX_TICKS_TO_SPAWN, LATENCY);
      return bubbles(last(dive.run(2))) === 1;
    });
  }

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
        expect(poolSize, shown(`changed the pool's size to ${poolSize}`)).to.equal(trials().size);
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
      expectSomeSpawn();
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
        MIN_SPREAD * SCREEN,
      );

      const dive = new Dive(lab, { ...IMMORTAL, without: COLLISIONS });
      const id = dive.place("bubble", OPEN_WATER);
      const moment = last(dive.run(DRIFT_TICKS));
      const bubble = bubbleIn(moment.frame, id);
      // A bubble that hides itself for no reason is for Part 3 to report.
      if (!bubble) return;
      const { x, y } = centreOf(bubble);
      const still = `A bubble from spawnBubble was put at ${spot(OPEN_WATER)}, and ${DRIFT_TICKS} ticks later it was at ${spot({ x, y })}. A bubble moves only while its AI is active.`;
      // The original handout does not say which way a bubble drifts.
      const drifts = y < OPEN_WATER.y && (x < OPEN_WATER.x || isOriginal(lab));
      expect(drifts, dive.finding(still, moment, bubble)).to.equal(true);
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
      expectSomeSpawn();
      const { places } = trials();
      const calls = trials().calls.filter(({ spawned }) => spawned.length > 0);
      const startsNoTimer = calls.every((call) => !call.bubbleTimerRuns && !call.mineTimerRuns);
      if (startsNoTimer && isOriginal(lab) && waitsInPlay()) return;
      for (const call of calls) {
        expect(call.mineTimerRuns, () =>
          onCall("Spawning a bubble started mineSpawnTimer.", call),
        ).to.equal(false);
        expect(call.bubbleTimerRuns, () => {
          const saw =
            "After a bubble was spawned, bubbleSpawnTimer was still stopped, so the whole pool comes out at once. A Timer's reset() does not start it.";
          const [first, ...bubble] = places.slice(0, trials().size);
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
      expectSomeSpawn();
      const call = trials().exhausted();
      const { taken, poolSize, bubbleTimerRuns } = call;
      const shown = (what: string) => (): Finding =>
        onCall(`With all ${trials().size} bubbles in play, spawnBubble ${what}.`, call);
      expect(poolSize, shown(`changed the pool's size to ${poolSize}`)).to.equal(trials().size);
      expect(taken, shown("took one of them")).to.have.lengthOf(0);
      expect(bubbleTimerRuns, shown("started the timer")).to.equal(false);
    },
  );
}
