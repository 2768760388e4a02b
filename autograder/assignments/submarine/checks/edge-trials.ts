// Tries wrapPlayer and lockPlayer: by calling them, and by steering into the edges.
import { randomness, z, type Finding, type Lab, type Point } from "arcade-workbench/checks";
import { PLAYER_HALF, SCREEN } from "../rules";
import { onMap } from "./diagram";
import { anyNumber, Dive, IMMORTAL, type Moment } from "./dive";
import { boxAround, centreOf, playerIn } from "./sights";
import { spot } from "./words";

const ROUNDS = 20;
/** How far past a limit, and short of it, the submarine is put. */
export const DISTANCE = { min: 3, usual: 20, max: 45, far: 100 };
const KEYS = { up: "w", down: "s", left: "a", right: "d" };

export interface Trial {
  from: Point;
  to: Point;
  /** Whether the call changed a vector that it was only meant to read. */
  changed: boolean;
}

export function halfWidthIn({ opening }: Dive): number {
  return (playerIn(opening)?.width ?? 2 * PLAYER_HALF) / 2;
}

export function tryAt({ play }: Dive, method: string, places: Point[]): Trial[] {
  const answer = z.array(z.object({ x: anyNumber, y: anyNumber, changed: z.boolean() }));
  return play
    .ask("tryOnPlayer", answer.length(places.length), method, places)
    .map(({ x, y, changed }, index) => ({ from: places[index], to: { x, y }, changed }));
}

/** Calls a method with the player on both sides of two limits on one axis, corners included. */
export function tryAround(
  dive: Dive,
  method: string,
  axis: keyof Point,
  limits: number[],
): Trial[] {
  const random = randomness.seededRandom(1);
  const { min, usual, max, far } = DISTANCE;
  const inset = halfWidthIn(dive) + min;
  const places = Array.from({ length: ROUNDS }, (_, round) => {
    const distance =
      [usual, min, max, far][round] ?? randomness.randomInt(random, min, round % 2 === 0 ? 8 : max);
    const corner = round % 2 === 0 ? inset : SCREEN - inset;
    const other =
      round >= ROUNDS - 4 ? Math.round(corner) : randomness.randomInt(random, 100, SCREEN - 100);
    const values = [limits[0] - distance, limits[1] + distance];
    values.push(
      limits[0] + distance,
      limits[1] - distance,
      randomness.randomInt(random, 100, SCREEN - 100),
    );
    return values.map((value) => ({ x: other, y: other, [axis]: Math.round(value) }));
  }).flat();
  return tryAt(dive, method, places);
}

export function hasMoved({ from, to }: Trial): boolean {
  return from.x !== to.x || from.y !== to.y;
}

/** `describe` says what a centre amounts to, such as "past the top edge". */
export function misplaced(
  method: string,
  trial: Trial,
  wanted: Point,
  describe: (centre: Point) => string,
): Finding {
  const { from, to } = trial;
  const outcome = hasMoved(trial) ? `moved it to ${spot(to)}, ${describe(to)}` : "left it there";
  const saw = `The submarine's centre was at ${spot(from)}, ${describe(from)}. ${method} ${outcome}.`;
  const box = boxAround(wanted, PLAYER_HALF);
  return onMap(saw, { kind: "player", path: [from, to], label: "ended here", wanted: box });
}

export interface Trip {
  dive: Dive;
  way: keyof typeof KEYS;
  from: Point;
  /** The moments of holding the key, each with where the submarine was drawn. Never empty. */
  path: (Moment & Point)[];
}

/** Holds a key from each start, in a game in which only this one of the two methods runs. */
export function steer(
  lab: Lab,
  method: string,
  ticks: number,
  starts: Pick<Trip, "way" | "from">[],
): Trip[] {
  const dive = new Dive(lab, { ...IMMORTAL, using: [method] });
  return starts.map(({ way, from }) => {
    dive.set(from);
    const moments = dive.run(ticks, [{ type: "keydown", key: KEYS[way] }]);
    dive.run(2, [{ type: "keyup", key: KEYS[way] }]);
    const nowhere = { x: NaN, y: NaN };
    const path = moments.map((one) => ({
      ...one,
      ...(one.player ? centreOf(one.player) : nowhere),
    }));
    return { dive, way, from, path };
  });
}
