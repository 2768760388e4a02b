import type { Grading } from "../../../runner/grading";
import type { Robot } from "../robot/robot";
import { crowd, drummer, fidget, idle, patient, perfect, stray, wrong } from "../robot/scripts";
import { missingCollections } from "./collections";

const needs = ["beats-keep-coming"];

export function programChecks({ it, expect, lab }: Grading, robot: Robot): void {
  it(
    "the code uses arrays, objects and tuples",
    {
      id: "uses-collections",
      rule: "Use an array to hold several things, an object or a Map to hold named values, and a tuple such as [x, y].",
      look: "beatHero.ts",
      needs,
    },
    () => {
      const { codebase } = lab;
      const { files, pack } = codebase.setup;
      const missing = missingCollections(codebase.link(pack.entry).map(({ path }) => files[path]));
      expect(missing, `The code has no ${missing.join(" and no ")} of its own.`).to.have.lengthOf(
        0,
      );
    },
  );

  it(
    "the game never stops with an error",
    {
      id: "never-crashes",
      rule: "The game runs to its end whatever the player does.",
      needs,
    },
    () => {
      for (const script of [idle, patient, fidget, perfect, wrong, drummer, crowd, stray]) {
        robot.whole(robot.game(script));
      }
    },
  );
}
