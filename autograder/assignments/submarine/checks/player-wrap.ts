import { expected, type Finding, type Grading, type Point } from "arcade-workbench/checks";
import { PADDING, PLAYER_HALF, PLAYER_STEP, SCREEN } from "../rules";
import { unlessCrashed } from "./crashes";
import { onMap } from "./diagram";
import { CENTRE, Dive, last } from "./dive";
import {
  DISTANCE,
  hasMoved,
  misplaced,
  steer,
  tryAround,
  tryAt,
  type Trial,
  type Trip,
} from "./edge-trials";
import { byLayout, isOriginal } from "./layout";
import { boxAround } from "./sights";
import { figure, spot } from "./words";

/** `late` is how far past the edge a wrap may wait, and `inside` how far in it may land. */
const LEEWAY = {
  // A wrap may land a step inside the edge, to keep clear of it.
  ours: { late: 0, inside: PLAYER_STEP + 1 },
  // Its handout says both "halfway off the screen" and "halfway into the padded region".
  original: { late: PADDING / 2, inside: PLAYER_HALF + PLAYER_STEP },
};
const TIE = 1;
/** Long enough to cross an edge and the whole of the padding, and come back into view. */
const HOLD = 60;
const START = 32;
const STARTS: Pick<Trip, "way" | "from">[] = [
  { way: "up", from: { x: CENTRE.x, y: START } },
  { way: "down", from: { x: CENTRE.x, y: SCREEN - START } },
];

function overshootOf({ y }: Point): number {
  return Math.max(0, -y, y - SCREEN);
}

function oppositeOf({ x, y }: Point): Point {
  return { x, y: y < 0 ? SCREEN : y > SCREEN ? 0 : y };
}

function verticalPlace({ y }: Point): string {
  if (y === 0 || y === SCREEN) return `on the ${y === 0 ? "top" : "bottom"} edge`;
  return y < 0 ? "past the top edge" : y < SCREEN ? "on the screen" : "past the bottom edge";
}

function isJump(from: Point, to: Point): boolean {
  return Math.abs(to.y - from.y) > SCREEN / 2;
}

export function tryWraps(dive: Dive): Trial[] {
  return tryAround(dive, "wrapPlayer", "y", [0, SCREEN]);
}

export function playerWrapChecks(
  { it, expect, lab }: Grading,
  wraps: () => Trial[],
  unmet: ReadonlySet<string>,
): void {
  const { late, inside } = byLayout(lab, LEEWAY);
  const trips = lab.once(() => steer(lab, "wrapPlayer", HOLD, STARTS));

  function firstWrong(trials: Trial[]): Trial | undefined {
    const waits = trials.some((one) => overshootOf(one.from) === DISTANCE.usual && !hasMoved(one));
    return trials.find((trial) => {
      const { from, to } = trial;
      const overshoot = overshootOf(from);
      if (!hasMoved(trial)) return overshoot > late;
      const inward = from.y < 0 ? SCREEN - to.y : to.y;
      const isOpposite = inward >= -TIE - (waits ? late : 0) && inward <= overshoot + inside;
      return !(overshoot > 0 && isOpposite && to.x === from.x);
    });
  }

  /** Where a trip went wrong. Unless it `isExact`, any wrap that ends on the screen will do. */
  function flawOf({ dive, way, from, path }: Trip, isExact: boolean): Finding | undefined {
    const jumps = path.filter((now, at) => isJump(path[at - 1] ?? from, now));
    const end = last(path);
    const hasWrapped = jumps.length === 1 && overshootOf(end) === 0;
    const edge = (now: Point): number => Math.min(now.y, SCREEN - now.y);
    const before = path[path.indexOf(jumps[0]) - 1];
    const astray =
      path.find(
        (now) => !(overshootOf(now) <= late + 2 * PLAYER_STEP) || Math.abs(now.x - from.x) > TIE,
      ) ??
      (before && edge(before) > PLAYER_STEP ? before : undefined) ??
      jumps.find((now) => edge(now) > inside + 2 * PLAYER_STEP);
    if (hasWrapped && !(isExact && astray)) return undefined;
    const moment = (isExact ? astray : undefined) ?? end;
    const saw = `The submarine was steered ${way} from y = ${from.y}, and ${path.indexOf(moment) + 1} ticks later it was drawn at ${spot(moment)}.`;
    const wanted = boxAround({ x: from.x, y: SCREEN - from.y }, PLAYER_HALF);
    return dive.finding(saw, moment, moment.player, expected(wanted));
  }

  it(
    "wrapPlayer joins the top edge to the bottom",
    {
      id: "wrap",
      rule: "When the submarine's centre crosses the top or the bottom edge, and not before, it moves to the opposite edge. Its x stays.",
      look: "HW2Scene.wrapPlayer",
      points: 4,
    },
    () => {
      const called = unlessCrashed(lab, wraps);
      if (called && !firstWrong(called)) return;
      // In the original layout the method may take other arguments, or the work be done elsewhere.
      const played = isOriginal(lab) ? unlessCrashed(lab, trips) : undefined;
      if (played?.every((trip) => !flawOf(trip, true))) return;
      const wrong = firstWrong(wraps());
      if (!wrong) return;
      const finding = misplaced("wrapPlayer", wrong, oppositeOf(wrong.from), verticalPlace);
      expect(wrong, finding).to.equal(undefined);
    },
  );

  it(
    "the submarine wraps during a game",
    {
      id: "wrap-in-play",
      rule: "Call wrapPlayer on every tick, with the player and the viewport's centre and half size.",
      look: "HW2Scene.updateScene",
      needs: ["wrap"],
      points: 2,
    },
    () => {
      for (const trip of trips()) {
        const flaw = flawOf(trip, !unmet.has("wrap"));
        expect(flaw, flaw ?? "").to.equal(undefined);
      }
    },
  );

  it(
    "a submarine that rests on the edge does not flip *",
    {
      id: "wrap-rests-on-edge",
      rule: "The place that a wrap moves the submarine to must not itself be wrapped.",
      look: "HW2Scene.wrapPlayer",
      needs: ["wrap"],
    },
    () => {
      const dive = new Dive(lab);
      const past = [DISTANCE.min, 0, 2 * PADDING];
      const places = past.flatMap((by) => [0 - by, SCREEN + by]).map((y) => ({ x: CENTRE.x, y }));
      const jumps = tryAt(dive, "wrapPlayer", places).filter(({ from, to }) => isJump(from, to));
      expect(jumps, "wrapPlayer never moved the submarine to the other edge.").not.to.have.lengthOf(
        0,
      );
      const landings = jumps.map(({ to }) => to);
      tryAt(dive, "wrapPlayer", landings).forEach(({ from, to }, index) => {
        const path = [jumps[index].from, from, to];
        const [first, second, third] = path.map(({ y }) => figure(y));
        const saw = `wrapPlayer moved the submarine from y = ${first} to ${second}. Called again with no move between, it sent it back to ${third}.`;
        expect(isJump(from, to), () =>
          onMap(saw, { kind: "player", path, label: "sent back" }),
        ).to.equal(false);
      });
    },
  );
}
