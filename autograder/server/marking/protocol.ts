// What the marking page and its server say to each other. Both come from one build.
import type { Files } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../catalog/assignment";
import type { StudentRef } from "../../class/marking/decision";
import type { Topic } from "../../class/marking/topics";
import type { Assessment } from "../../class/marks/record";
import type { FinalMark } from "../../class/marks/results";

/** In the order of the queue. */
export const STAGES = [
  "needs a look",
  "to mark",
  "graded",
  "nothing handed in",
  "set aside",
] as const;

export type Stage = (typeof STAGES)[number];

export interface Row {
  /** Tells nothing of who this is. */
  key: string;
  student: StudentRef;
  isEnrolled: boolean;
  stage: Stage;
  mark: FinalMark | null;
  section: string | null;
  /** Who is to mark this, and the decisions that say so. */
  assigned: { markers: string[]; decisions: string[] };
  /** Who has decided anything about it. */
  markers: string[];
  /** The ids of the checks that failed. */
  failed: string[];
}

/** What stays the same for as long as the server runs. */
export interface MarkingInfo {
  /** No page sends it, so a later owner of the port cannot know it. */
  identity: string;
  assignment: Assignment;
  marker: string;
  out: string;
}

export interface ClassView {
  /** Changes whenever anything does. */
  version: number;
  rows: Row[];
  checks: { id: string; title: string }[];
  /** What markers have said so far, the commonest first. */
  comments: string[];
  /** Whether grades.csv has every decision. */
  isWritten: boolean;
  /** What keeps the grades from being written. */
  errors: string[];
}

export interface StudentView extends Assessment {
  row: Row;
  /** Of the checks and the marks by eye together, before any scaling to the roster. */
  maxScore: number;
  /** The digests that a decision records. */
  work: { graded: string; all: string };
  /** The submissions as the download has them. There are several if a marker has joined them. */
  handIns: { student: StudentRef; work: string; topic?: Topic }[];
  attempts: { source: string; submittedAt: string | null; isGraded: boolean }[];
  /** As graded. */
  files: Files;
  stubs: Files;
  /** By check id: how many students have failed it in this way. */
  sameMistake: Record<string, number>;
}

/** A file of the download, by its place in the list of its attempt's files. */
export interface HandedInFile {
  attempt: number;
  place: number;
  path: string;
  size: number;
}

export interface Written {
  /** What `arcade grade` printed. */
  output: string;
  isOk: boolean;
  /** Those that can be downloaded. */
  files: string[];
}
