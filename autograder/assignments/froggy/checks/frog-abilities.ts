import type { Grading } from "arcade-workbench/checks";
import { DIRECTIONS, ROAD_WIDTH, TICKS_PER_HOP } from "../rules";
import { distance, MIDDLE, TestFrog } from "./test-frog";

const LACKING = {
  jumps: "jump never starts a hop, so this cannot be seen.",
  moves: "No hop moves the frog, so this cannot be seen.",
  lands: "No hop ever comes nearer to its end, so this cannot be seen.",
};

export type ExpectAbilities = (...wanted: (keyof typeof LACKING)[]) => void;

/**
 * The rig makes up for a method that is faulty, but not for one that does nothing: what can never
 * happen in the student's game earns no point.
 */
export function frogAbilities({ expect, lab }: Grading): ExpectAbilities {
  const timesSeen = lab.once(() => {
    const frog = new TestFrog(lab);
    const times = { jumps: 0, moves: 0, lands: 0 };
    for (const direction of DIRECTIONS) {
      frog.create(MIDDLE);
      if (frog.tryJump(direction).jumpDistance !== 0) times.jumps++;
      frog.pose({ ...MIDDLE, direction, jumpDistance: ROAD_WIDTH });
      const [last] = Array.from({ length: TICKS_PER_HOP }, () => frog.updateTo({})).slice(-1);
      if (distance(last.rect, MIDDLE) > 0) times.moves++;
      if (Number(last.jumpDistance) < ROAD_WIDTH) times.lands++;
    }
    return times;
  });
  return (...wanted) => {
    for (const ability of wanted) expect(timesSeen()[ability], LACKING[ability]).to.be.above(0);
  };
}
