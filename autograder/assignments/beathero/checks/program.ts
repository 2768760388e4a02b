import {
  crowd,
  drummer,
  extremes,
  fidget,
  idle,
  interrupter,
  patient,
  perfect,
  stray,
  wrong,
} from "../robot/scripts";
import { missingCollections } from "./collections";
import type { Examiner } from "./examiner";

export function programChecks(examiner: Examiner): void {
  const { it, expect, lab, robot } = examiner;
  it(
    "the code uses arrays, objects and tuples",
    {
      id: "uses-collections",
      rule: "Use an array to hold several things, an object or a Map to hold named values, and a tuple such as [x, y].",
      look: "beatHero.ts",
    },
    () => {
      examiner.expectGameBegun();
      const { work } = lab;
      const missing = missingCollections(work.filesRunBy().map((path) => work.files[path]));
      expect(missing, `The code has no ${missing.join(" and no ")} of its own.`).to.have.lengthOf(
        0,
      );
    },
  );

  it(
    "the game runs without an error",
    {
      id: "never-crashes",
      rule: "The game runs to its end with no error, whatever the player does.",
    },
    () => {
      examiner.expectGameBegun();
      for (const script of [
        idle,
        patient,
        fidget,
        perfect,
        wrong,
        drummer,
        crowd,
        stray,
        interrupter,
        extremes,
      ]) {
        robot.whole(robot.game(script));
      }
      const slips = examiner.unchargedSlips;
      expect(slips, () => {
        const [{ mistake }] = slips;
        return {
          saw: `${mistake.message}\nThe game went on, so the rest of it has been judged.`,
          location: mistake.location,
        };
      }).to.have.lengthOf(0);
    },
  );
}
