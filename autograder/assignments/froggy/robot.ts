import { spritesIn, type Box, type Frame, type Point } from "../../../engine/core/frame";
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
export function planCrossing(traffic: readonly Frame[]): Crossing | undefined {
  let routes: Route[] = [{ x: WIDTH / 2, y: HEIGHT - ROAD_WIDTH, keys: [] }];
  for (let at = 0; at + TICKS_PER_MOVE <= traffic.length; at += TICKS_PER_MOVE) {
    const frames = traffic.slice(at, at + TICKS_PER_MOVE);
    const { tick } = frames[0];
    const vehicles = frames.map(vehiclesIn);
    const reached = new Map<number, Route>();
    for (const from of routes) {
      for (const move of [undefined, ...KEYS]) {
        const to = placeAfter(from, move?.[0], TICKS_PER_MOVE);
        const name = to.y * WIDTH + to.x;
        const isHit = (boxes: Box[], index: number): boolean =>
          isUnsafe(placeAfter(from, move?.[0], index + 1), boxes);
        if (reached.has(name) || vehicles.some(isHit)) continue;
        const keys: Route["keys"] = move ? [...from.keys, [tick, move[1]]] : from.keys;
        if (to.y === 0) return { keys, arrival: tick + TICKS_PER_HOP - 1 };
        reached.set(name, { ...to, keys });
      }
    }
    routes = [...reached.values()];
  }
  return undefined;
}

function placeAfter({ x, y }: Point, direction: Direction | undefined, ticks: number): Point {
  if (!direction) return { x, y };
  const pixels = Math.min(ticks, TICKS_PER_HOP) * TRAVEL_AMOUNT;
  return { x: x + STEP[direction].x * pixels, y: y + STEP[direction].y * pixels };
}

function isUnsafe({ x, y }: Point, vehicles: Box[]): boolean {
  if (x < 0 || x > WIDTH - ROAD_WIDTH || y > HEIGHT - ROAD_WIDTH) return true;
  const [near, far] = [BODY_INSET, ROAD_WIDTH - BODY_INSET];
  return vehicles.some(
    (one) =>
      one.y < y + far &&
      y + near < one.y + one.height &&
      one.x < x + far &&
      x + near < one.x + one.width,
  );
}

function vehiclesIn(frame: Frame): Box[] {
  return spritesIn(frame)
    .filter(({ image }) => image.startsWith("vehicle"))
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
}
