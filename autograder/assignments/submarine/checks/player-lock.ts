import { expected, type Finding, type Grading, type Point } from "arcade-workbench/checks";
import { LOCK_TOLERANCE, PADDING, PLAYER_HALF, PLAYER_STEP, SCREEN } from "../rules";
import { unlessCrashed } from "./crashes";
import { SCREEN_BOX } from "./diagram";
import { CENTRE, last, type Dive } from "./dive";
import { halfWidthIn, misplaced, steer, tryAround, type Trial, type Trip } from "./edge-trials";
import { byLayout, isOriginal } from "./layout";
import { figure } from "./words";

/** How far the sprite's side may be left `out` past the edge, or be stopped `short` of it. */
const LEEWAY = {
  ours: { out: LOCK_TOLERANCE, short: LOCK_TOLERANCE },
  // Its handout gives no tolerance, and its picture has a clear margin.
  original: { out: PLAYER_STEP + 1, short: PLAYER_HALF / 2 },
};
const ROUNDING = 0.01;
/** Far enough in for a lock that stops the submarine much too soon, and long enough to leave. */
const [START, HOLD] = [300, 85];
const STARTS: Pick<Trip, "way" | "from">[] = [
  { way: "left", from: { x: START, y: CENTRE.y } },
  { way: "right", from: { x: SCREEN - START, y: CENTRE.y } },
];

export interface LockTrials {
  /** Half the sprite's width. */
  half: number;
  trials: Trial[];
}

export function tryLocks(dive: Dive): LockTrials {
  const half = halfWidthIn(dive);
  return { half, trials: tryAround(dive, "lockPlayer", "x", [half, SCREEN - half]) };
}

/** `x`, held at least `margin` from both edges. */
function within(margin: number, x: number): number {
  return Math.min(SCREEN - margin, Math.max(margin, x));
}

export function playerLockChecks(
  { it, expect, lab }: Grading,
  locks: () => LockTrials,
  unmet: ReadonlySet<string>,
): void {
  const { out, short } = byLayout(lab, LEEWAY);
  const trips = lab.once(() => steer(lab, "lockPlayer", HOLD, STARTS));

  function firstWrong({ half, trials }: LockTrials): Trial | undefined {
    return trials.find(({ from, to }) => {
      const ends = [within(half - out, from.x), within(half + short, from.x)];
      const isRight = to.x >= Math.min(...ends) - ROUNDING && to.x <= Math.max(...ends) + ROUNDING;
      return !(isRight && to.y === from.y);
    });
  }

  /** Where a trip went wrong. Unless it `isExact`, the submarine need only be stopped in sight. */
  function flawOf({ dive, way, from, path }: Trip, isExact: boolean): Finding | undefined {
    const half = halfWidthIn(dive);
    const gapOf = ({ x }: Point): number => (way === "left" ? x : SCREEN - x) - half;
    const gaps = path.map(gapOf);
    const nearest = Math.min(...gaps);
    const hasStopped = gaps.some((gap, at) => gap >= gaps[at - 1]) && nearest < gapOf(from);
    const isInPlace = isExact
      ? nearest >= -out - PLAYER_STEP - ROUNDING &&
        nearest <= short + PLAYER_STEP &&
        last(gaps) <= short + 2 * PLAYER_STEP
      : nearest >= -half - PADDING - PLAYER_STEP;
    const end = last(path);
    if (hasStopped && isInPlace && Math.abs(end.y - from.y) < 1) return undefined;
    const side = end.x + (way === "left" ? -half : half);
    const saw = `The submarine was steered ${way} for ${HOLD} ticks. Its ${way} side ended up at x = ${figure(side)}, with its centre at y = ${figure(end.y)}.`;
    return dive.finding(saw, end, end.player, expected(SCREEN_BOX));
  }

  it(
    "lockPlayer keeps the sprite between the left and the right edge",
    {
      id: "lock",
      rule: "A sprite that sticks out on the left or the right is put back with its side on that edge. Nothing else moves it.",
      look: "HW2Scene.lockPlayer",
      points: 4,
    },
    () => {
      const called = unlessCrashed(lab, locks);
      if (called && !firstWrong(called)) return;
      // In the original layout the method may take other arguments, or the work be done elsewhere.
      const played = isOriginal(lab) ? unlessCrashed(lab, trips) : undefined;
      if (played?.every((trip) => !flawOf(trip, true))) return;
      const [wrong, { half }] = [firstWrong(locks()), locks()];
      if (!wrong) return;
      const nearerSide = ({ x }: Point): string =>
        x < CENTRE.x
          ? `with its left side at x = ${figure(x - half)}`
          : `with its right side at x = ${figure(x + half)}`;
      const wanted = { x: within(half, wrong.from.x), y: wrong.from.y };
      expect(wrong, misplaced("lockPlayer", wrong, wanted, nearerSide)).to.equal(undefined);
    },
  );

  it(
    "the submarine is locked in during a game",
    {
      id: "lock-in-play",
      rule: "Call lockPlayer on every tick, with the player and the viewport's centre and half size.",
      look: "HW2Scene.updateScene",
      needs: ["lock"],
      points: 2,
    },
    () => {
      for (const trip of trips()) {
        const flaw = flawOf(trip, !unmet.has("lock"));
        expect(flaw, flaw ?? "").to.equal(undefined);
      }
    },
  );
}
