import type { SpriteCommand } from "../../../../engine/core/frame";
import type { Lab } from "../../../runner/lab";
import { layRoads, type Lane } from "./traffic";

/** One update of one road. */
export interface Move {
  lane: Lane;
  tick: number;
  before: SpriteCommand[];
  after: SpriteCommand[];
  /** The vehicle, as it was before, that leapt elsewhere or left the list. */
  recycled?: SpriteCommand;
}

/** Where a recycled vehicle went. It makes sense once the list is known to rotate properly. */
export interface Recycling {
  lane: Lane;
  tick: number;
  vehicle: SpriteCommand;
  ahead: SpriteCommand;
  gap: number;
}

/**
 * Buses are so long that recycling never has to stretch their gaps, and racers so short that it
 * nearly always does. Fast roads recycle often; slow ones show the exact moment.
 */
// prettier-ignore
const ROADS: [speed: number, kind: string][] = [
  [3, "taxi"], [-3, "taxi"], [7, "racer"], [-7, "racer"], [12, "bus"], [-12, "bus"], [11, "bus"], [-11, "bus"],
];
/** Long enough for every bus road to recycle each of its vehicles about three times. */
const TICKS = 540;

export function longDrive(lab: Lab): { moves: Move[]; recyclings: Recycling[] } {
  const play = lab.play({ rig: "road", take: 1 });
  const lanes = layRoads(play, ROADS);
  play.call("drive");
  const latest = lanes.map((lane) => lane.vehiclesAt(play.tick));
  const moves = play.run(TICKS).flatMap(({ tick }) =>
    lanes.map((lane, index): Move => {
      const [before, after] = [latest[index], lane.vehiclesAt(tick)];
      latest[index] = after;
      const recycled = before.find((from) => !after.some((to) => droveOn(from, to)));
      return { lane, tick, before, after, recycled };
    }),
  );
  const recyclings = moves
    .filter(({ recycled, after }) => recycled && after.length === 4)
    .map(({ lane, tick, after: [, , ahead, vehicle] }): Recycling => {
      return { lane, tick, vehicle, ahead, gap: lane.gap(ahead, vehicle) };
    });
  return { moves, recyclings };
}

function droveOn(from: SpriteCommand, to: SpriteCommand): boolean {
  return from.id === to.id && Math.abs(to.x - from.x) < from.width / 2;
}
