import { spritesIn, type Box, type Frame, type Point } from "arcade-workbench/checks";
import {
  HEIGHT,
  ROAD_WIDTH,
  STEP,
  TICKS_PER_HOP,
  TRAVEL_AMOUNT,
  WIDTH,
  type Direction,
} from "./rules";

export interface Crossing {
  keys: [tick: number, key: string][];
  /** The tick on which the frog reaches the pond. */
  arrival: number;
}

interface Route extends Point {
  keys: Crossing["keys"];
}

const KEYS: [Direction, string][] = [
  ["forward", "up"],
  ["left", "left"],
  ["right", "right"],
  ["backward", "down"],
];
/** It decides five times a second, as a person could, and keeps further from cars than it must. */
const TICKS_PER_MOVE = 12;
const BODY_INSET = 6;

/** Finds the quickest way across, given the frames of a round in which the frog sat still. */
export function planCrossing(traffic: Iterable<Frame>): Crossing | undefined {
  let routes: Route[] = [{ x: WIDTH / 2, y: HEIGHT - ROAD_WIDTH, keys: [] }];
  for (const frames of byMove(traffic)) {
    const { tick } = frames[0];
    const vehicles = frames.map(vehiclesIn);
    const reached = new Map<number, Route>();
    for (const from of routes) {
      for (const move of [undefined, ...KEYS]) {
        const to = placeAfter(from, move?.[0], TICKS_PER_MOVE);
        const name = to.y * WIDTH + to.x;
        if (reached.has(name) || isHit(from, move?.[0], vehicles)) continue;
        const keys: Route["keys"] = move ? [...from.keys, [tick, move[1]]] : from.keys;
        if (to.y === 0) return { keys, arrival: tick + TICKS_PER_HOP - 1 };
        reached.set(name, { ...to, keys });
      }
    }
    routes = [...reached.values()];
  }
  return undefined;
}

function* byMove(traffic: Iterable<Frame>): Iterable<Frame[]> {
  const frames: Frame[] = [];
  for (const frame of traffic) if (frames.push(frame) === TICKS_PER_MOVE) yield frames.splice(0);
}

function placeAfter({ x, y }: Point, direction: Direction | undefined, ticks: number): Point {
  if (!direction) return { x, y };
  const pixels = Math.min(ticks, TICKS_PER_HOP) * TRAVEL_AMOUNT;
  return { x: x + STEP[direction].x * pixels, y: y + STEP[direction].y * pixels };
}

function isHit(from: Point, direction: Direction | undefined, vehiclesByTick: Box[][]): boolean {
  return vehiclesByTick.some((boxes, at) => isUnsafe(placeAfter(from, direction, at + 1), boxes));
}

function isUnsafe({ x, y }: Point, vehicles: Box[]): boolean {
  if (x < 0 || x > WIDTH - ROAD_WIDTH || y > HEIGHT - ROAD_WIDTH) return true;
  const near = BODY_INSET;
  const far = ROAD_WIDTH - BODY_INSET;
  for (const one of vehicles) {
    const isLevel = one.y < y + far && y + near < one.y + one.height;
    if (isLevel && one.x < x + far && x + near < one.x + one.width) return true;
  }
  return false;
}

function vehiclesIn(frame: Frame): Box[] {
  return spritesIn(frame).filter(({ image }) => image.startsWith("vehicle"));
}
