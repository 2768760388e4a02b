import { count, type Box, type Grading, type Point } from "arcade-workbench/checks";
import {
  DIRECTIONS,
  HEIGHT,
  ROAD_WIDTH,
  STEP,
  TICKS_PER_HOP,
  WIDTH,
  type Direction,
} from "../rules";
import type { ExpectAbilities } from "./frog-abilities";
import { along, distance, headingOf, MIDDLE, TestFrog, written, type FrogState } from "./test-frog";

const look = "Frog.update";
/** Pixels between the frog and the edge: none, not a whole number of steps, and exactly one hop. */
const ROOMS = [0, 21, ROAD_WIDTH];

interface Hop {
  /** As jump left the frog. */
  takeOff: FrogState;
  flying: FrogState[];
  last: FrogState;
}

export function frogEdgeChecks(
  { it, expect, lab }: Grading,
  expectAbilities: ExpectAbilities,
): void {
  /** Each hop into an edge, with the same hop in the open: that shows where it goes and how far. */
  const hops = lab.once(() => {
    expectAbilities("jumps");
    const frog = new TestFrog(lab);
    return DIRECTIONS.flatMap((direction) => {
      const open = hop(frog, MIDDLE, direction);
      const heading = headingOf(open.flying[0].rect);
      const way = DIRECTIONS.find((one) => distance(STEP[one], heading) === 0);
      if (!way) return [];
      const edge = againstEdge(way);
      return ROOMS.map((room) => {
        const start = along(edge, way, -room);
        return { frog, direction, open, edge, room, start, ...hop(frog, start, direction) };
      });
    });
  });

  function hopsIntoEdges(): ReturnType<typeof hops> {
    expect(
      hops(),
      "No hop moves the frog straight, so none can reach an edge.",
    ).to.have.lengthOf.above(0);
    return hops();
  }

  it(
    "the frog stays on the screen",
    {
      id: "frog-stays-on-screen",
      rule: `The frog can go right up to each edge of the ${WIDTH} by ${HEIGHT} screen, but no part of its rect may cross one.`,
      look,
      needs: ["frog-hops-in-direction", "frog-hops-smoothly"],
    },
    () => {
      for (const { frog, direction, open, edge, room, start, flying, last } of hopsIntoEdges()) {
        const hopping = `Hopping ${direction} from ${written(start)}`;
        for (const state of flying) {
          const outside = pixelsOffScreen(state.rect);
          const saw = `${hopping}, the frog reached ${written(state.rect)}, ${count(outside, "pixel")} off the screen.`;
          expect(outside, frog.finding(saw, state, edge)).to.equal(0);
        }
        // Declining a step that would cross the edge is as good as clamping.
        const declined = room % distance(MIDDLE, open.flying[0].rect);
        const outOfReach = room - distance(MIDDLE, open.last.rect);
        const saw = `${hopping}, the frog ended at ${written(last.rect)}, not against the edge at ${written(edge)}.`;
        expect(distance(last.rect, edge), frog.finding(saw, last, edge)).to.be.at.most(
          Math.max(declined, outOfReach),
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
      needs: ["frog-jump-starts-hop", "frog-hops-in-direction", "frog-hop-counts-down"],
    },
    () => {
      for (const { frog, direction, open, takeOff, last } of hopsIntoEdges()) {
        const refused = `At ${written(takeOff.rect)}, jump("${direction}") left direction ${takeOff.direction} and jumpDistance ${takeOff.jumpDistance}.`;
        expect(takeOff.jumpDistance, frog.finding(refused, takeOff)).not.to.equal(0);
        expect(
          [takeOff.direction, takeOff.jumpDistance],
          frog.finding(refused, takeOff),
        ).to.deep.equal([open.takeOff.direction, open.takeOff.jumpDistance]);
        const saw = `${TICKS_PER_HOP} updates after a hop ${direction} into the edge, jumpDistance is ${last.jumpDistance}.`;
        expect(last.jumpDistance, frog.finding(saw, last)).to.equal(0);
      }
    },
  );
}

function hop(frog: TestFrog, start: Point, direction: Direction): Hop {
  frog.create(start);
  const takeOff = frog.tryJump(direction);
  frog.pose({ ...start, direction, jumpDistance: ROAD_WIDTH });
  const flying = frog.update(TICKS_PER_HOP);
  return { takeOff, flying, last: flying[TICKS_PER_HOP - 1] };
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
