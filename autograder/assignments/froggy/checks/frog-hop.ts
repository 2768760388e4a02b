import type { Box, Point } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import {
  DIRECTIONS,
  HEIGHT,
  ROAD_WIDTH,
  STEP,
  TICKS_PER_HOP,
  TRAVEL_AMOUNT,
  WIDTH,
  type Direction,
} from "../rules";
import { MIDDLE, pointOf, TestFrog, written } from "./test-frog";

const OPPOSITE = {
  forward: "backward",
  backward: "forward",
  left: "right",
  right: "left",
} as const;
const TICKS_AT_REST = 4;

export function frogHopChecks({ it, expect, lab }: Grading): void {
  const hops = lab.once(() => {
    const frog = new TestFrog(lab);
    return DIRECTIONS.map((direction) => {
      frog.create(MIDDLE);
      const waiting = frog.update(TICKS_AT_REST);
      frog.create(MIDDLE);
      frog.jump(direction);
      const flying = frog.update(TICKS_PER_HOP);
      return { frog, direction, waiting, flying, landed: frog.update(TICKS_AT_REST) };
    });
  });

  const wallHops = lab.once(() => {
    const frog = new TestFrog(lab);
    return DIRECTIONS.flatMap((direction) =>
      [0, 21, ROAD_WIDTH].map((room) => {
        const wall = againstWall(direction);
        frog.create(along(wall, direction, -room));
        frog.jump(direction);
        return { frog, direction, wall, room, flying: frog.update(TICKS_PER_HOP) };
      }),
    );
  });

  it(
    "jump turns the frog and starts a hop",
    {
      id: "frog-jump-starts-hop",
      rule: `On a resting frog, jump sets direction, and sets jumpDistance to ROAD_WIDTH (${ROAD_WIDTH}). The moving is left to update.`,
      look: "Frog.jump",
      needs: ["frog-starts-resting"],
    },
    () => {
      const frog = new TestFrog(lab);
      for (const direction of DIRECTIONS) {
        frog.create(MIDDLE);
        const state = frog.jump(direction);
        const after = `After jump("${direction}")`;
        const moved = `${after}, and before any update, the frog had moved from ${written(MIDDLE)} to ${written(state.rect)}.`;
        expect(pointOf(state.rect), frog.finding(moved, state, MIDDLE)).to.deep.equal(MIDDLE);
        expect(
          state.jumpDistance,
          frog.finding(`${after}, jumpDistance is ${state.jumpDistance}.`, state),
        ).to.equal(ROAD_WIDTH);
        expect(
          state.direction,
          frog.finding(`${after}, direction is ${state.direction}.`, state),
        ).to.equal(`"${direction}"`);
      }
    },
  );

  it(
    "update moves the frog the way it faces",
    {
      id: "frog-hops-in-direction",
      rule: '"forward" is up the screen (y gets smaller), "backward" is down, "left" is left and "right" is right.',
      look: "Frog.update",
      needs: ["frog-jump-starts-hop"],
    },
    () => {
      for (const { frog, direction, flying } of hops()) {
        const [{ rect }] = flying;
        const heading = { x: Math.sign(rect.x - MIDDLE.x), y: Math.sign(rect.y - MIDDLE.y) };
        const what =
          heading.x || heading.y
            ? `moved the frog from ${written(MIDDLE)} to ${written(rect)}`
            : `left the frog at ${written(rect)}`;
        const saw = `After jump("${direction}"), the first update ${what}.`;
        expect(
          heading,
          frog.finding(saw, flying[0], along(MIDDLE, direction, TRAVEL_AMOUNT)),
        ).to.deep.equal(STEP[direction]);
      }
    },
  );

  it(
    "update counts jumpDistance down to 0",
    {
      id: "frog-hop-counts-down",
      rule: `Each update of a hop takes TRAVEL_AMOUNT (${TRAVEL_AMOUNT}) off jumpDistance.`,
      look: "Frog.update",
      needs: ["frog-hops-in-direction"],
    },
    () => {
      for (const { frog, direction, flying } of hops()) {
        flying.forEach((state, index) => {
          const left = ROAD_WIDTH - (index + 1) * TRAVEL_AMOUNT;
          const saw = `After jump("${direction}") and ${count(index + 1, "update")}, jumpDistance is ${state.jumpDistance}, not ${left}.`;
          expect(state.jumpDistance, frog.finding(saw, state)).to.equal(left);
        });
      }
    },
  );

  it(
    "a hop covers TRAVEL_AMOUNT on each tick",
    {
      id: "frog-hops-smoothly",
      rule: `Each update of a hop moves the frog by TRAVEL_AMOUNT (${TRAVEL_AMOUNT}), so ${TICKS_PER_HOP} of them cross one road.`,
      look: "Frog.update",
      needs: ["frog-hop-counts-down"],
    },
    () => {
      for (const { frog, direction, flying } of hops()) {
        flying.forEach((state, index) => {
          const place = along(MIDDLE, direction, (index + 1) * TRAVEL_AMOUNT);
          const saw = `From ${written(MIDDLE)}, after jump("${direction}") and ${count(index + 1, "update")}, the frog is at ${written(state.rect)}, not ${written(place)}.`;
          expect(pointOf(state.rect), frog.finding(saw, state, place)).to.deep.equal(place);
        });
      }
    },
  );

  it(
    "between hops the frog stays as it landed",
    {
      id: "frog-rests",
      rule: "While jumpDistance is 0, update changes nothing: the frog keeps its place and the direction of its last hop.",
      look: "Frog.update",
      needs: ["frog-hops-smoothly"],
    },
    () => {
      for (const { frog, direction, waiting, landed } of hops()) {
        const rests = [
          { when: "Before any jump", states: waiting, place: MIDDLE, facing: "forward" },
          {
            when: `After a hop ${direction}`,
            states: landed,
            place: along(MIDDLE, direction, ROAD_WIDTH),
            facing: direction,
          },
        ];
        for (const { when, states, place, facing } of rests) {
          for (const state of states) {
            const drifted = `${when}, the frog went on from ${written(place)} to ${written(state.rect)}.`;
            expect(pointOf(state.rect), frog.finding(drifted, state, place)).to.deep.equal(place);
            expect(
              state.jumpDistance,
              frog.finding(`${when}, jumpDistance became ${state.jumpDistance}.`, state),
            ).to.equal(0);
            expect(
              state.direction,
              frog.finding(`${when}, direction became ${state.direction}.`, state),
            ).to.equal(`"${facing}"`);
          }
        }
      }
    },
  );

  it(
    "jump is ignored in mid-air, and obeyed after landing",
    {
      id: "frog-ignores-jump-in-mid-air",
      rule: "jump does nothing at all while jumpDistance is above 0, and works again once it is 0.",
      look: "Frog.jump",
      needs: ["frog-rests"],
    },
    () => {
      const frog = new TestFrog(lab);
      for (const direction of DIRECTIONS) {
        frog.create(MIDDLE);
        let before = frog.jump(direction);
        for (let tick = 0; tick < TICKS_PER_HOP; tick++) {
          for (const other of DIRECTIONS) {
            const after = frog.jump(other);
            const saw = `With ${before.jumpDistance} pixels of a hop ${direction} to go, jump("${other}") made direction ${after.direction} and jumpDistance ${after.jumpDistance}.`;
            expect(after, frog.finding(saw, after)).to.deep.equal(before);
          }
          [before] = frog.update(1);
        }
        const back = OPPOSITE[direction];
        frog.jump(back);
        const home = frog.update(TICKS_PER_HOP + 1)[TICKS_PER_HOP];
        const saw = `After a hop ${direction} from ${written(MIDDLE)} and then a hop ${back}, the frog is at ${written(home.rect)}.`;
        expect(pointOf(home.rect), frog.finding(saw, home, MIDDLE)).to.deep.equal(MIDDLE);
      }
    },
  );

  it(
    "the frog stays on the screen",
    {
      id: "frog-stays-on-screen",
      rule: `The frog can go right up to each edge of the ${WIDTH} by ${HEIGHT} screen, but no part of its rect may cross one.`,
      look: "Frog.update",
      needs: ["frog-hops-smoothly"],
    },
    () => {
      for (const { frog, direction, wall, room, flying } of wallHops()) {
        const hop = `Hopping ${direction} from ${written(along(wall, direction, -room))}`;
        for (const state of flying) {
          const outside = pixelsOffScreen(state.rect);
          const saw = `${hop}, the frog reached ${written(state.rect)}, ${count(outside, "pixel")} off the screen.`;
          expect(outside, frog.finding(saw, state, wall)).to.equal(0);
        }
        // Declining a step that would cross the edge is as good as clamping.
        const last = flying[TICKS_PER_HOP - 1];
        const short = Math.abs(last.rect.x - wall.x) + Math.abs(last.rect.y - wall.y);
        const saw = `${hop}, the frog ended at ${written(last.rect)}, not against the edge at ${written(wall)}.`;
        expect(short, frog.finding(saw, last, wall)).to.be.at.most(room % TRAVEL_AMOUNT);
      }
    },
  );

  it(
    "a hop into the edge still ends",
    {
      id: "frog-hop-into-edge-ends",
      rule: "jumpDistance counts down even when the edge stops the frog, or the frog could never hop again.",
      look: "Frog.update",
      needs: ["frog-stays-on-screen"],
    },
    () => {
      for (const { frog, direction, flying } of wallHops()) {
        const last = flying[TICKS_PER_HOP - 1];
        const saw = `${TICKS_PER_HOP} updates after a hop ${direction} into the edge, jumpDistance is ${last.jumpDistance}.`;
        expect(last.jumpDistance, frog.finding(saw, last)).to.equal(0);
      }
    },
  );
}

function along({ x, y }: Point, direction: Direction, distance: number): Point {
  return { x: x + STEP[direction].x * distance, y: y + STEP[direction].y * distance };
}

function againstWall(direction: Direction): Point {
  const { x, y } = along(MIDDLE, direction, WIDTH);
  const within = (value: number, size: number): number =>
    Math.min(Math.max(value, 0), size - ROAD_WIDTH);
  return { x: within(x, WIDTH), y: within(y, HEIGHT) };
}

function pixelsOffScreen({ x, y, width, height }: Box): number {
  return Math.max(0, -x, -y, x + width - WIDTH, y + height - HEIGHT);
}
