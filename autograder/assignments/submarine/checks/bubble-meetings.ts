// Puts bubbles in the submarine's way, and watches what comes of it.
import type { Lab, Point, SpriteCommand } from "arcade-workbench/checks";
import { PLAYER_HALF } from "../rules";
import { CENTRE, Dive, last, LATENCY, type Moment } from "./dive";
import { bubbleIn } from "./sights";

const WATCH = 20;
/** More than a tick of breathing, which a tick with a bubble in it may skip. */
const MIN_RISE = 0.1;

export function beside(x: number, y: number): Point {
  return { x: CENTRE.x + x, y: CENTRE.y + y };
}

/** All of these overlap the submarine. A wrong circle test is still right at one or another. */
const CATCHING_PLACES = [
  beside(20, 20),
  beside(0, 0),
  beside(-20, -20),
  beside(0, 40),
  beside(40, 0),
  beside(PLAYER_HALF, 0),
  beside(0, PLAYER_HALF),
  beside(0, -PLAYER_HALF),
  beside(-PLAYER_HALF, 0),
  beside(PLAYER_HALF, PLAYER_HALF),
  beside(-PLAYER_HALF, -PLAYER_HALF),
];

interface Breaths {
  moments: Moment[];
  /** The ticks on which the air gained on its usual loss. */
  rises: Moment[];
  gain: number;
}

/** The loss of a tick is measured first, since Part 1 judges how fast the air falls. */
export function watchAir(dive: Dive, ticks: number, stage: () => void, air?: number): Breaths {
  const start = air ?? dive.max.air / 2;
  dive.cut();
  dive.set({ air: dive.max.air / 2 });
  const loss = Math.max(0, dive.max.air / 2 - last(dive.run(1)).air);
  dive.set({ air: start });
  stage();
  const moments = dive.run(ticks);
  const gains = moments.map(
    ({ air }, at) => air - Math.max(0, (moments[at - 1]?.air ?? start) - loss),
  );
  const rises = moments.filter((_, at) => gains[at] > MIN_RISE);
  const gain = gains.filter((one) => one > MIN_RISE).reduce((sum, one) => sum + one, 0);
  return { moments, rises, gain };
}

export function release(
  dive: Dive,
  places: Point[],
  ticks = WATCH,
  air?: number,
): Breaths & { ids: number[] } {
  const ids: number[] = [];
  const stage = (): void => void ids.push(...places.map((place) => dive.place("bubble", place)));
  return { ...watchAir(dive, ticks, stage, air), ids };
}

/** Whether a bubble that is at a place for one tick is hidden or gives air, and that tick. */
export function isCaught(
  dive: Dive,
  place: Point,
): { caught: boolean; tick: number; player?: SpriteCommand } {
  const { ids, moments, rises } = release(dive, [place], 1);
  const [{ tick, player, air }] = moments;
  dive.move(ids[0]);
  const after = dive.run(LATENCY);
  const hasPaid =
    rises.length > 0 || after.some((one, at) => one.air > (after[at - 1]?.air ?? air) + MIN_RISE);
  const caught = hasPaid || !bubbleIn(last(after).frame, ids[0]);
  dive.putAway(ids[0]);
  return { caught, tick, player };
}

/** A place on the submarine at which this student's code catches a bubble, if there is one. */
export function findCatchingPlace(lab: Lab): Point {
  const dive = new Dive(lab, { keepsUp: ["health"] });
  return CATCHING_PLACES.find((place) => isCaught(dive, place).caught) ?? CATCHING_PLACES[0];
}
