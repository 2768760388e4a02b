import type { CheckResult } from "../../runner/result";
import type { Assignment } from "../assignment";
import { HEIGHT, OPTION_CHECK, WIDTH } from "./rules";

/** The least share of the unstarred points, in percent, that earns each grade. */
// prettier-ignore
const GRADES: [grade: string, percent: number][] = [
  ["A", 100], ["A-", 92], ["B+", 85], ["B", 78], ["B-", 70],
  ["C+", 62], ["C", 55], ["C-", 48], ["D+", 40], ["D", 30],
];

/**
 * What makes the game BeatHero. One that passes no check of a row lacks that altogether, and is not
 * nearly complete, however few checks that is.
 */
const CORE: Record<string, string[]> = {
  "the right key hits": ["hit-right-key"],
  "a wrong key misses": ["miss-wrong-key"],
  "the lowest beat counts": ["lowest-beat-only"],
  directions: ["beats-random-direction", "zone-turns"],
  streams: ["beats-three-streams", "beats-random-stream"],
  zones: ["zone-colors", "zone-speeds", "score-by-zone"],
  "a score": ["score-shown", "score-final"],
  "an end": ["timer-ends-game", "beats-gone-at-end"],
};
/** Unmet for want of turns, this is a small matter. Failed, the right key misses most beats. */
const MISJUDGES_TURNED_BEATS = "zone-turn-counts";
const BEST_WITHOUT_CORE = "B";

function letterGrade(checks: readonly CheckResult[]): string {
  const required = checks.filter(({ starred }) => !starred);
  const earned = required.reduce((sum, { points }) => sum + points, 0);
  const possible = required.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const isUnmet = (id: string): boolean =>
    checks.some((check) => check.id === id && check.status !== "passed");
  const lacksCore =
    Object.values(CORE).some((ids) => ids.every(isUnmet)) ||
    checks.some(({ id, status }) => id === MISJUDGES_TURNED_BEATS && status === "failed");
  const open = GRADES.slice(lacksCore ? GRADES.findIndex(([one]) => one === BEST_WITHOUT_CORE) : 0);
  const [grade] = open.find(([, percent]) => earned * 100 >= percent * possible) ?? ["F"];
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
