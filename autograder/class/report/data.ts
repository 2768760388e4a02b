// What report.html holds. The page reads the overview at once, and each other part when it is shown.
import type { Size } from "../../../engine/core/frame";
import type { Files, GameSetup, Pack } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../catalog/assignment";
import type { CheckResult, Level } from "../../runner/result";
import type { StudentRecord } from "../marks/results";
import type { Passages } from "../similarity/pairs";

export interface Overview {
  assignment: string;
  title: string;
  screen: Size;
  /** What the marks are counted in, best first: letters, or tenths of the points. */
  distribution: { label: string; students: number[] }[];
  checks: CheckTally[];
  groups: MistakeGroup[];
  students: StudentRow[];
  pairs: PairRow[];
  /** Pairs past the most that a report shows. */
  morePairs: number;
  /** The part that holds each of the assignment's own pictures, by name. */
  pictures: Record<string, string>;
}

export interface CheckTally extends Pick<CheckResult, "id" | "part" | "title"> {
  isHidden: boolean;
  passed: number;
  failed: number;
  blocked: number;
}

/** Students whose failure of one check reads alike. Students go by their place in the overview. */
export interface MistakeGroup {
  checkId: string;
  /** The first student's message. */
  message: string;
  students: number[];
  /** It gathers the rarer ways to fail the check. */
  isMixed: boolean;
}

export interface StudentRow extends Pick<
  StudentRecord,
  "name" | "id" | "status" | "mark" | "lateDays" | "problem" | "slug" | "isOnlyUnmarked"
> {
  level: Level | null;
  /** Why feedback.zip lacks their page. */
  notInZip?: string;
}

/** A student's place, or work from outside the class with the part that holds its files. */
export type PairSide = number | { name: string; from?: string; part: string };

export interface PairRow {
  /** The first is always a student. */
  between: [PairSide, PairSide];
  share: number;
  isShadersOnly: boolean;
  lines: number;
}

/** The parts, each under the name that its function gives. */
export const PARTS = {
  overview: "overview",
  grader: "grader",
  quickjs: "quickjs",
  student: (place: number) => `student-${place}`,
  outside: (place: number) => `outside-${place}`,
  pair: (place: number) => `pair-${place}`,
};

export interface StudentPart extends Pick<
  StudentRecord,
  "result" | "remarks" | "submittedAt" | "source"
> {
  files: Files;
  /** Files left out to keep the report small. */
  leftOut: string[];
  game: GamePart | NoClip;
}

/** With the student's files and the grader's pack, all that it takes to run their game. */
export interface GamePart extends Partial<Pick<GameSetup, "media" | "repository">> {
  seed: number;
  /** The part that holds each of their own pictures, by name. */
  pictures: Record<string, string>;
}

export interface NoClip {
  missing: string;
}

export interface GraderPart {
  assignment: Assignment;
  pack: Pack;
  /** The text of the built checks, and of the Worker's script. */
  checks: string;
  worker: string;
}

export type PairPart = [Passages, Passages][];

const MAX_CODE_EACH = 200_000;

export function withinRoom(all: Files): Pick<StudentPart, "files" | "leftOut"> {
  const [files, leftOut]: [Files, string[]] = [{}, []];
  let room = MAX_CODE_EACH;
  for (const [name, text] of Object.entries(all)) {
    if (text.length > room) leftOut.push(name);
    else [files[name], room] = [text, room - text.length];
  }
  return { files, leftOut };
}
