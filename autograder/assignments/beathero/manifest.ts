import type { CheckResult } from "../../runner/result";
import type { Assignment } from "../assignment";
import { HEIGHT, OPTION_CHECK, WIDTH } from "./rules";

/** The least share of the unstarred points, in percent, that earns each grade. */
// prettier-ignore
const GRADES: [grade: string, percent: number][] = [
  ["A", 100], ["A-", 92], ["B+", 85], ["B", 78], ["B-", 70],
  ["C+", 62], ["C", 55], ["C-", 48], ["D+", 40], ["D", 30],
];

function letterGrade(checks: readonly CheckResult[]): string {
  const required = checks.filter(({ starred }) => !starred);
  const earned = required.reduce((sum, { points }) => sum + points, 0);
  const possible = required.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const [grade] = GRADES.find(([, percent]) => earned * 100 >= percent * possible) ?? ["F"];
  const hasOption = checks.some(({ id, status }) => id === OPTION_CHECK && status === "passed");
  return grade === "A" && hasOption ? "A+" : grade;
}

export const beathero: Assignment = {
  game: {
    id: "beathero",
    title: "BeatHero",
    screen: { width: WIDTH, height: HEIGHT },
    controls: "space starts, arrows hit",
    heldKeys: [],
    usesPointer: false,
  },
  summary: "Arrays, objects and tuples: design a rhythm game of falling arrows.",
  kit: "simplegame",
  entry: "beatHero.ts",
  ownMedia: true,
  letterGrade,
  loadChecks: () => import("./checks"),
  loadHints: () => import("./hints"),
  loadDemo: () => import("./demo"),
};
