import type { Box, Lab, Luck, SpriteCommand } from "arcade-workbench/checks";
import { bothWays, EXTREMES, layRoads, ORDINARY, type Lane, type RoadPlan } from "./traffic";

/** One update of one road. */
export interface Move {
  lane: Lane;
  tick: number;
  before: SpriteCommand[];
  after: SpriteCommand[];
  /** The vehicle, as it was before, that leapt elsewhere or left the list. */
  recycled?: SpriteCommand;
}

/** Where a recycled vehicle went, whatever became of the list's order. */
export interface Recycling {
  lane: Lane;
  luck: Luck;
  tick: number;
  /** The vehicle before the update. */
  recycled: SpriteCommand;
  /** The one that took a new place. */
  vehicle: SpriteCommand;
  /** The hindmost of the others. */
  ahead: SpriteCommand;
  gap: number;
}

/** A vehicle that did not go where its speed should have taken it. */
export interface Misstep {
  lane: Lane;
  tick: number;
  index: number;
  before: SpriteCommand;
  after?: SpriteCommand;
  place: Box;
}

// Between them, every speed that the handout allows, each way.
const SLOW = bothWays([1, "racer"], [2, "car"], [3, "taxi"], [4, "racer"]);
const BRISK = bothWays([5, "van"], [6, "truck"], [7, "racer"], [8, "racer"]);
const FAST = bothWays([9, "bus"], [10, "bus"], [11, "bus"], [12, "bus"]);

const DRIVES: { ticks: number; luck: Luck; roads: RoadPlan[] }[] = [
  // The slowest roads show the exact moment. Racers are so short that they nearly always pop up.
  { ticks: 110, luck: ORDINARY, roads: SLOW },
  { ticks: 70, luck: EXTREMES, roads: BRISK },
  // Buses are so long that their gaps are never stretched. One road at least goes right round.
  { ticks: 230, luck: ORDINARY, roads: FAST },
  { ticks: 110, luck: EXTREMES, roads: FAST },
];
const TICKS_BEFORE_RECYCLING = 5;

/** The first few updates at every speed, before any vehicle has left the screen. */
export function shortDrive(lab: Lab): { steps: number; missteps: Misstep[] } {
  const drive = { steps: 0, missteps: [] as Misstep[] };
  const play = lab.play({ rig: "road", luck: ORDINARY });
  for (const roads of [SLOW, BRISK, FAST]) {
    const lanes = layRoads(play, roads, { mended: true });
    play.call("drive", false);
    for (const { tick } of play.run(TICKS_BEFORE_RECYCLING)) {
      drive.missteps.push(...lanes.flatMap((lane) => misstepsOf(lane, tick)));
      for (const lane of lanes) drive.steps += lane.vehiclesAt(tick - 1).length;
    }
  }
  return drive;
}

function misstepsOf(lane: Lane, tick: number): Misstep[] {
  const now = lane.vehiclesAt(tick);
  return lane.vehiclesAt(tick - 1).flatMap((before, index) => {
    const after = now.find(({ id }) => id === before.id);
    // Sending the front vehicle back too soon is a fault of recycling, which is judged apart.
    if (index === 0 && (!after || lane.nose(before) - lane.nose(after) > before.width)) return [];
    const place = { ...before, x: before.x + lane.speed };
    const isRight = after?.x === place.x && after.y === place.y;
    return isRight ? [] : [{ lane, tick, index, before, after, place }];
  });
}

/** `towed`: the rig moves the vehicles, since update moves them wrongly. */
export function longDrive(lab: Lab, towed: boolean): { moves: Move[]; recyclings: Recycling[] } {
  const drives = DRIVES.map(({ ticks, luck, roads }, take) => {
    lab.endPlays();
    const play = lab.play({ rig: "road", luck, take });
    const lanes = layRoads(play, roads, { mended: true });
    play.call("drive", towed);
    play.run(ticks);
    const moves = lanes.flatMap(movesOf).sort((first, second) => first.tick - second.tick);
    return { moves, recyclings: moves.flatMap((move) => recyclingsIn(move, luck)) };
  });
  return {
    moves: drives.flatMap(({ moves }) => moves),
    recyclings: drives.flatMap(({ recyclings }) => recyclings),
  };
}

/** They end once the front of the list is not the front vehicle: what follows would only hide that. */
function movesOf(lane: Lane): Move[] {
  const moves: Move[] = [];
  let before = lane.vehiclesAt(1);
  for (let tick = 2; tick <= lane.play.tick; tick++) {
    const after = lane.vehiclesAt(tick);
    const recycled = before.find((from) => !after.some((to) => droveOn(from, to)));
    moves.push({ lane, tick, before, after, recycled });
    if (after.some((one, at) => at > 0 && lane.nose(one) >= lane.nose(after[0]))) break;
    before = after;
  }
  return moves;
}

function recyclingsIn({ lane, tick, before, after, recycled }: Move, luck: Luck): Recycling[] {
  if (!recycled) return [];
  const others = after.filter((to) => before.some((from) => droveOn(from, to)));
  const vehicle = after.find((one) => !others.includes(one));
  const [ahead] = others.sort((first, second) => lane.nose(first) - lane.nose(second));
  if (!vehicle || !ahead) return [];
  return [{ lane, luck, tick, recycled, vehicle, ahead, gap: lane.gap(ahead, vehicle) }];
}

function droveOn(from: SpriteCommand, to: SpriteCommand): boolean {
  return from.id === to.id && Math.abs(to.x - from.x) < from.width / 2;
}
