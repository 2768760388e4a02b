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
  /** The vehicle before the update. */
  recycled: SpriteCommand;
  /** The last in the list after it. */
  vehicle: SpriteCommand;
  ahead: SpriteCommand;
  gap: number;
}

// prettier-ignore
const DRIVES: { ticks: number; roads: [speed: number, kind: string][] }[] = [
  // Racers are so short that they nearly always pop up. The slowest roads show the exact moment.
  { ticks: 200, roads: [[1, "racer"], [-1, "racer"], [7, "racer"], [-7, "racer"]] },
  // Buses are so long that their gaps are never stretched. Over 20 each way show that gaps vary.
  { ticks: 540, roads: [[12, "bus"], [-12, "bus"], [11, "bus"], [-11, "bus"]] },
];

export function longDrive(lab: Lab): { moves: Move[]; recyclings: Recycling[] } {
  const moves = DRIVES.flatMap(({ ticks, roads }, index) => {
    lab.endPlays();
    const play = lab.play({ rig: "road", take: index + 1 });
    const lanes = layRoads(play, roads);
    play.call("drive");
    play.run(ticks);
    return lanes.flatMap(movesOf).sort((first, second) => first.tick - second.tick);
  });
  const recyclings = moves.flatMap(({ lane, tick, after, recycled }): Recycling[] => {
    if (!recycled || after.length < 2) return [];
    const [ahead, vehicle] = after.slice(-2);
    return [{ lane, tick, recycled, vehicle, ahead, gap: lane.gap(ahead, vehicle) }];
  });
  return { moves, recyclings };
}

/** They end once the list is out of driving order: what follows would only hide that cause. */
function movesOf(lane: Lane): Move[] {
  const moves: Move[] = [];
  let before = lane.vehiclesAt(1);
  for (let tick = 2; tick <= lane.play.tick; tick++) {
    const after = lane.vehiclesAt(tick);
    const recycled = before.find((from) => !after.some((to) => droveOn(from, to)));
    moves.push({ lane, tick, before, after, recycled });
    if (after.some((one, at) => at > 0 && lane.nose(one) >= lane.nose(after[at - 1]))) break;
    before = after;
  }
  return moves;
}

function droveOn(from: SpriteCommand, to: SpriteCommand): boolean {
  return from.id === to.id && Math.abs(to.x - from.x) < from.width / 2;
}
