import type { Box, Point } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import {
  DIRECTIONS,
  HEIGHT,
  ROAD_WIDTH,
  TICKS_PER_HOP,
  TRAVEL_AMOUNT,
  WIDTH,
  type Direction,
} from "../rules";
import { along, distance, MIDDLE, TestFrog, written } from "./test-frog";

const look = "Frog.update";
/** Pixels between the frog and the edge: none, not a whole number of steps, and exactly one hop. */
const ROOMS = [0, 21, ROAD_WIDTH];

export function frogEdgeChecks({ it, expect, lab }: Grading): void {
  const hops = lab.once(() => {
    const frog = new TestFrog(lab);
    return DIRECTIONS.flatMap((direction) =>
      ROOMS.map((room) => {
        const edge = againstEdge(direction);
        const start = along(edge, direction, -room);
        frog.create(start);
        const takeOff = frog.jump(direction);
        const flying = frog.update(TICKS_PER_HOP);
        return {
          frog,
          direction,
          edge,
          room,
          start,
          takeOff,
          flying,
          last: flying[TICKS_PER_HOP - 1],
        };
      }),
    );
  });

  it(
    "the frog stays on the screen",
    {
      id: "frog-stays-on-screen",
      rule: `The frog can go right up to each edge of the ${WIDTH} by ${HEIGHT} screen, but no part of its rect may cross one.`,
      look,
      needs: ["frog-hops-in-direction", "frog-hops-smoothly", "frog-hop-counts-down"],
    },
    () => {
      for (const { frog, direction, edge, room, start, flying, last } of hops()) {
        const hop = `Hopping ${direction} from ${written(start)}`;
        for (const state of flying) {
          const outside = pixelsOffScreen(state.rect);
          const saw = `${hop}, the frog reached ${written(state.rect)}, ${count(outside, "pixel")} off the screen.`;
          expect(outside, frog.finding(saw, state, edge)).to.equal(0);
        }
        // Declining a step that would cross the edge is as good as clamping.
        const saw = `${hop}, the frog ended at ${written(last.rect)}, not against the edge at ${written(edge)}.`;
        expect(distance(last.rect, edge), frog.finding(saw, last, edge)).to.be.at.most(
          room % TRAVEL_AMOUNT,
        );
      }
    },
  );

  it(
    "a hop into the edge starts and ends like any other",
    {
      id: "frog-hop-into-edge-ends",
      rule: "At an edge, jump still turns the frog and starts a hop, and jumpDistance still gets back to 0.",
      look,
      needs: ["frog-stays-on-screen"],
    },
    () => {
      for (const { frog, direction, takeOff, last } of hops()) {
        const refused = `At ${written(takeOff.rect)}, jump("${direction}") left direction ${takeOff.direction} and jumpDistance ${takeOff.jumpDistance}.`;
        expect(
          [takeOff.direction, takeOff.jumpDistance],
          frog.finding(refused, takeOff),
        ).to.deep.equal([`"${direction}"`, ROAD_WIDTH]);
        const saw = `${TICKS_PER_HOP} updates after a hop ${direction} into the edge, jumpDistance is ${last.jumpDistance}.`;
        expect(last.jumpDistance, frog.finding(saw, last)).to.equal(0);
      }
    },
  );
}

function againstEdge(direction: Direction): Point {
  const { x, y } = along(MIDDLE, direction, WIDTH);
  const within = (value: number, size: number): number =>
    Math.min(Math.max(value, 0), size - ROAD_WIDTH);
  return { x: within(x, WIDTH), y: within(y, HEIGHT) };
}

function pixelsOffScreen({ x, y, width, height }: Box): number {
  return Math.max(0, -x, -y, x + width - WIDTH, y + height - HEIGHT);
}
