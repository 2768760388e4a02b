import { count, type Grading } from "arcade-workbench/checks";
import { DIRECTIONS, ROAD_WIDTH, STEP, TICKS_PER_HOP, TRAVEL_AMOUNT } from "../rules";
import type { ExpectAbilities } from "./frog-abilities";
import {
  along,
  distance,
  headingOf,
  MIDDLE,
  pointOf,
  TestFrog,
  written,
  type FrogState,
} from "./test-frog";

const OPPOSITE = {
  forward: "backward",
  backward: "forward",
  left: "right",
  right: "left",
} as const;
const TICKS_AT_REST = 4;

export function frogHopChecks(
  { it, expect, lab }: Grading,
  expectAbilities: ExpectAbilities,
): void {
  const hops = lab.once(() => {
    expectAbilities("jumps");
    lab.endPlays();
    const frog = new TestFrog(lab);
    return DIRECTIONS.map((direction) => {
      const waiting = [frog.create(MIDDLE), ...frog.update(TICKS_AT_REST)];
      frog.create(MIDDLE);
      const takeOff = frog.launch(direction);
      const flying = frog.update(TICKS_PER_HOP);
      const landed = [frog.pose({ jumpDistance: 0 }), ...frog.update(TICKS_AT_REST)];
      return { frog, direction, waiting, takeOff, flying, landed };
    });
  });

  it(
    "jump turns the frog and starts a hop",
    {
      id: "frog-jump-starts-hop",
      rule: `On a resting frog, jump sets direction, and sets jumpDistance to ROAD_WIDTH (${ROAD_WIDTH}). The moving is left to update.`,
      look: "Frog.jump",
    },
    () => {
      const frog = new TestFrog(lab);
      for (const direction of DIRECTIONS) {
        frog.create(MIDDLE);
        frog.jump(direction);
        const state = frog.show();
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
    "update moves a hopping frog",
    {
      id: "frog-hops",
      rule: "While jumpDistance is above 0, update moves the frog's rect. (rect.move makes a new rect; moveIp changes this one.)",
      look: "Frog.update",
      needs: ["frog-jump-starts-hop"],
    },
    () => {
      const [{ frog, direction, flying }] = hops();
      const moving = hops().filter((hop) => distance(hop.flying[0].rect, MIDDLE) > 0);
      const saw = `After a jump in any direction, the first update left the frog at ${written(MIDDLE)}.`;
      expect(
        moving.length,
        frog.finding(saw, flying[0], along(MIDDLE, direction, TRAVEL_AMOUNT)),
      ).to.be.above(0);
    },
  );

  it(
    "the frog hops the way it faces",
    {
      id: "frog-hops-in-direction",
      rule: '"forward" is up the screen (y gets smaller), "backward" is down, "left" is left and "right" is right.',
      look: "Frog.update",
      needs: ["frog-hops"],
    },
    () => {
      for (const { frog, direction, flying } of hops()) {
        for (const [index, state] of flying.entries()) {
          const what =
            distance(state.rect, MIDDLE) > 0
              ? `had gone from ${written(MIDDLE)} to ${written(state.rect)}`
              : `was still at ${written(MIDDLE)}`;
          const saw = `After jump("${direction}") and ${count(index + 1, "update")}, the frog ${what}.`;
          const place = along(MIDDLE, direction, (index + 1) * TRAVEL_AMOUNT);
          expect(headingOf(state.rect), frog.finding(saw, state, place)).to.deep.equal(
            STEP[direction],
          );
        }
      }
    },
  );

  it(
    "a hop covers TRAVEL_AMOUNT on each tick",
    {
      id: "frog-hops-smoothly",
      rule: `Each update of a hop moves the frog by TRAVEL_AMOUNT (${TRAVEL_AMOUNT}), so ${TICKS_PER_HOP} of them cross one road.`,
      look: "Frog.update",
      needs: ["frog-hops", "frog-hops-in-direction"],
    },
    () => {
      // A direction that does nothing, or goes slantwise, has failed the check above.
      const straight = hops().filter(
        ({ flying }) => distance({ x: 0, y: 0 }, headingOf(flying[0].rect)) === 1,
      );
      expect(straight, "No hop went straight, so none could be measured.").to.have.lengthOf.above(
        0,
      );
      for (const { frog, direction, takeOff, flying } of straight) {
        [takeOff, ...flying].slice(0, -1).forEach((before, index) => {
          if (!isInTheAir(before)) return;
          const moved = distance(before.rect, flying[index].rect);
          const saw = `Update number ${index + 1} of a hop ${direction} moved the frog by ${count(moved, "pixel")}.`;
          const place = along(before.rect, direction, TRAVEL_AMOUNT);
          expect(moved, frog.finding(saw, flying[index], place)).to.equal(TRAVEL_AMOUNT);
        });
      }
    },
  );

  it(
    "update counts jumpDistance down to 0",
    {
      id: "frog-hop-counts-down",
      rule: `Each update of a hop takes TRAVEL_AMOUNT (${TRAVEL_AMOUNT}) off jumpDistance.`,
      look: "Frog.update",
      needs: ["frog-hops"],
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
    "between hops the frog stays as it landed",
    {
      id: "frog-rests",
      rule: "While jumpDistance is 0, update changes nothing: the frog keeps its place and the direction of its last hop.",
      look: "Frog.update",
      needs: ["frog-hops", "frog-hop-counts-down"],
    },
    () => {
      expectAbilities("moves", "lands");
      for (const { frog, direction, waiting, takeOff, landed } of hops()) {
        const rests = [
          { when: "Before any jump", states: waiting, facing: waiting[0].direction },
          { when: `After a hop ${direction}`, states: landed, facing: takeOff.direction },
        ];
        for (const { when, states, facing } of rests) {
          const place = pointOf(states[0].rect);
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
            ).to.equal(facing);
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
      needs: ["frog-jump-starts-hop", "frog-hop-counts-down"],
    },
    () => {
      expectAbilities("jumps", "lands");
      const frog = new TestFrog(lab);
      for (const direction of DIRECTIONS) {
        // Faults of a first hop belong to other checks, so a second is held against a first.
        const back = OPPOSITE[direction];
        frog.create(MIDDLE);
        frog.pose({ direction });
        const first = frog.jump(back);
        const idle = `On a resting frog, jump("${back}") left jumpDistance at ${first.jumpDistance}.`;
        expect(first.jumpDistance, frog.finding(idle, first)).not.to.equal(0);
        const firstStep = frog.updateTo({});

        frog.create(MIDDLE);
        let before = frog.launch(direction);
        for (let tick = 1; tick <= TICKS_PER_HOP; tick++) {
          for (const other of DIRECTIONS) {
            const after = frog.jump(other);
            const saw = `With ${before.jumpDistance} pixels of a hop ${direction} to go, jump("${other}") made direction ${after.direction} and jumpDistance ${after.jumpDistance}.`;
            expect(after, frog.finding(saw, after)).to.deep.equal(before);
          }
          before = frog.updateTo({ direction, jumpDistance: ROAD_WIDTH - tick * TRAVEL_AMOUNT });
        }
        const again = frog.jump(back);
        const saw = `After a whole hop ${direction}, jump("${back}") left direction ${again.direction} and jumpDistance ${again.jumpDistance}.`;
        expect([again.direction, again.jumpDistance], frog.finding(saw, again)).to.deep.equal([
          first.direction,
          first.jumpDistance,
        ]);
        const next = frog.updateTo({});
        const stuck = `In a second hop, the first update left jumpDistance at ${next.jumpDistance}.`;
        expect(next.jumpDistance, frog.finding(stuck, next)).to.equal(firstStep.jumpDistance);
      }
    },
  );
}

function isInTheAir({ jumpDistance }: FrogState): boolean {
  return typeof jumpDistance === "number" && jumpDistance > 0;
}
