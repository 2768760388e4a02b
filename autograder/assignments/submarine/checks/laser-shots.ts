// The stubs' laser works, so these checks give no points. They wait for the work that can break it.
import { count, z, type Grading, type RectCommand } from "arcade-workbench/checks";
import { LASER_CHARGES, RECHARGE_SECONDS } from "../rules";
import { CENTRE, Dive, IMMORTAL, last, LATENCY, type Moment } from "./dive";
import { isExploding, sightings } from "./mine-explosions";
import { clickAt, rectIn } from "./sights";
import { seconds, ticksIn } from "./words";

const IN_LINE = { x: 750, y: CENTRE.y };
const OUT_OF_LINE = { x: 750, y: 750 };
/** The shot, the beam and the hit are an event each. */
const TICKS_TO_HIT = 2 * LATENCY;
const MAX_TICKS_TO_RECHARGE = ticksIn(2 * RECHARGE_SECONDS);

export function laserShotChecks({ it, expect, lab }: Grading): void {
  it(
    "a beam still blows up the mines that it reaches",
    {
      id: "beam-explodes-mine",
      rule: "As in the stub, a mine that a beam reaches plays EXPLODING. Other mines are not affected.",
      look: "MineBehavior.handleEvent",
      needsProgress: true,
      points: 0,
    },
    () => {
      const dive = new Dive(lab, IMMORTAL);
      const [target, bystander] = [IN_LINE, OUT_OF_LINE].map((at) => dive.place("mine", at));
      const moments = dive.run(TICKS_TO_HIT, clickAt(CENTRE));
      const expectMine = (id: number, where: string, explodes: boolean): void => {
        const seen = sightings(id, moments);
        const sighting = seen.find(isExploding) ?? seen.at(-1);
        const isGone = seen.length < moments.length && !seen.some(isExploding);
        const what = isGone ? "vanished with no explosion" : `showed ${sighting?.mine.animation}`;
        const saw = `In the ${TICKS_TO_HIT} ticks after a click to fire, a mine ${where} ${what}.`;
        const finding = dive.finding(saw, sighting ?? last(moments), sighting?.mine);
        expect(!isGone && seen.some(isExploding) === explodes, finding).to.equal(true);
      };
      expectMine(target, "in the beam's way", true);
      expectMine(bystander, "far from the beam", false);
    },
  );

  it(
    "the laser still spends a charge and wins it back",
    {
      id: "laser-recharges",
      rule: `As in the stub, a shot spends one of the ${LASER_CHARGES} charges in the HUD, which comes back ${RECHARGE_SECONDS} seconds later.`,
      look: "PlayerController.handleEvent",
      needsProgress: true,
      points: 0,
    },
    () => {
      const dive = new Dive(lab, IMMORTAL);
      const ids = dive.play.ask("chargeCellIds", z.array(z.number()));
      const litColor = rectIn(dive.opening, ids[0])?.color;
      const litCells = ({ frame }: Moment): RectCommand[] =>
        ids.flatMap((id) => rectIn(frame, id) ?? []).filter(({ color }) => color === litColor);
      const shot = dive.play.tick;
      const expectCharges = (wanted: number, moment: Moment): void => {
        const cells = litCells(moment);
        const saw = `${seconds(moment.tick - shot)} after a click to fire, the HUD showed ${count(cells.length, "charge")}.`;
        expect(cells, dive.finding(saw, moment, cells.at(-1))).to.have.lengthOf(wanted);
      };
      expectCharges(ids.length - 1, last(dive.run(LATENCY + 1, clickAt(CENTRE))));
      const isFull = (moment: Moment): boolean => litCells(moment).length === ids.length;
      expectCharges(ids.length, last(dive.runUntil(isFull, MAX_TICKS_TO_RECHARGE, 2 * LATENCY)));
    },
  );
}
