// The stubs' laser works, so these checks give no points. They wait for the work that can break it.
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { RectCommand } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { LASER_CHARGES } from "../rules";
import { CENTRE, Dive, last, LATENCY, type Moment } from "./dive";
import { clickAt, minesIn } from "./sights";
import { seconds } from "./words";

const IN_LINE = { x: 750, y: CENTRE.y };
const OUT_OF_LINE = { x: 750, y: 750 };
/** The shot, the beam and the hit are an event each. */
const TICKS_TO_HIT = 2 * LATENCY;
const CELL_COLOR = 0xff00ff;
/** Twice the handout's wait. */
const MOST_TICKS_TO_RECHARGE = 5 * TICKS_PER_SECOND;

export function laserShotChecks({ it, expect, lab }: Grading): void {
  it(
    "a beam still blows up the mines that it reaches",
    {
      id: "beam-explodes-mine",
      rule: "As in the stub, a mine that a beam reaches plays EXPLODING. Other mines are not affected.",
      look: "MineBehavior.handleEvent",
      needs: ["mine-explodes"],
      points: 0,
    },
    () => {
      const dive = new Dive(lab);
      const mines = [
        { id: dive.place("mine", IN_LINE), where: "in the beam's way", wanted: "EXPLODING" },
        { id: dive.place("mine", OUT_OF_LINE), where: "far from the beam", wanted: "IDLE" },
      ];
      const moment = last(dive.run(TICKS_TO_HIT, clickAt(CENTRE)));
      for (const { id, where, wanted } of mines) {
        const mine = minesIn(moment.frame).find((one) => one.id === id);
        const what = mine ? `showed ${mine.animation}` : "had vanished";
        const saw = `${TICKS_TO_HIT} ticks after a click to fire, a mine ${where} ${what}.`;
        expect(mine?.animation, dive.finding(saw, moment, mine)).to.equal(wanted);
      }
    },
  );

  it(
    "the laser still spends a charge and wins it back",
    {
      id: "laser-recharges",
      rule: `As in the stub, a shot spends one of the ${LASER_CHARGES} charges in the HUD, which comes back 2.5 seconds later.`,
      look: "PlayerController.handleEvent",
      needs: ["mine-costs-one"],
      points: 0,
    },
    () => {
      const dive = new Dive(lab);
      const expectCharges = (wanted: number, ticks: number, moment: Moment): void => {
        const cells = litCells(moment);
        const saw = `${seconds(ticks)} after a click to fire, the HUD showed ${count(cells.length, "charge")}.`;
        expect(cells, dive.finding(saw, moment, cells.at(-1))).to.have.lengthOf(wanted);
      };
      const shot = dive.play.tick;
      let moment = last(dive.run(LATENCY + 1, clickAt(CENTRE)));
      expectCharges(LASER_CHARGES - 1, LATENCY + 1, moment);
      while (
        litCells(moment).length < LASER_CHARGES &&
        moment.tick < shot + MOST_TICKS_TO_RECHARGE
      ) {
        moment = last(dive.run(LATENCY + 1));
      }
      expectCharges(LASER_CHARGES, moment.tick - shot, moment);
    },
  );
}

function litCells({ frame }: Moment): RectCommand[] {
  return frame.commands.filter(
    (one): one is RectCommand => one.kind === "rect" && one.color === CELL_COLOR,
  );
}
