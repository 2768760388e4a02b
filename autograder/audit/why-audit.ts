import { availableParallelism } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Location } from "../../engine/core/fault";
import type { Files, GameSetup } from "../../engine/sandbox/pack";
import { placeOf } from "../../engine/trace/site";
import type { Assignment } from "../catalog/assignment";
import { GraderFault } from "../runner/grader-fault";
import { GraderPool } from "../runner/node-grader";
import { DEFAULT_SEED } from "../runner/result";
import { answerOf } from "../why/answer";
import type { Recorded } from "../why/compare-traced";
import { compareTracedWith } from "../why/worker-tasks";
import { nodeTypeChecker } from "../why/node-type-checker";
import { loadSubmission } from "../submission/load-submission";
import { applyEdits, loadPlan, variantFolder, type Edits } from "./plan";

/** An edit that so many mistakes share only sets the scene, as by shortening the game. */
const SHARERS_OF_A_SCENE = 5;

interface Trial {
  name: string;
  setup: GameSetup;
  /** The lines that a planted mistake wrote. None if it only deletes, and none for a variant. */
  written: Location[];
  recorded: Recorded;
}

interface Outcome extends Trial {
  /** From 1, or 0 where no written line is a suspect. */
  rank: number;
  change?: string;
}

/** Measures where `arcade why` ranks each planted mistake, and that tracing changes nothing. */
export async function auditWhy(
  assignment: Assignment,
  { match = /./, verbose = false }: { match?: RegExp; verbose?: boolean },
): Promise<{ report: string; isSound: boolean }> {
  const types = nodeTypeChecker();
  const pool = new GraderPool(availableParallelism(), "why-worker");
  const outcomes = await pool
    .map(trialsOf(assignment, match), async (trial, grader): Promise<Outcome> => {
      const { setup, written, recorded } = trial;
      const request = { assignment, setup, notes: [], seed: DEFAULT_SEED };
      try {
        const { change, investigation } = await compareTracedWith(grader, request, recorded);
        if (written.length === 0) return { ...trial, change, rank: 0 };
        const { suspects } = answerOf(investigation, setup.files, types.errorsIn(setup));
        const isWritten = (one: Location): boolean =>
          written.some((line) => placeOf(line) === placeOf(one));
        return { ...trial, change, rank: suspects.findIndex(isWritten) + 1 };
      } catch (error) {
        if (!(error instanceof GraderFault)) throw error;
        return { ...trial, change: error.message, rank: 0 };
      }
    })
    .finally(() => pool.close());

  const ranked = outcomes.filter(({ written }) => written.length > 0);
  const changed = outcomes.filter(({ change }) => change !== undefined);
  const share = (holds: (rank: number) => boolean): string =>
    `${ranked.filter(({ rank }) => holds(rank)).length}/${ranked.length}`;
  const report = [
    assignment.game.title,
    `  ${changed.length > 0 ? "✗" : "✓"} ${outcomes.length - changed.length}/${outcomes.length} mistakes and variants have the same frames and verdicts when traced`,
    ...changed.map(({ name, change }) => `    ✗ ${name}: ${change}`),
    `    ${share((rank) => rank === 1)} planted mistakes have a line that they wrote as the first suspect`,
    `    ${share((rank) => rank > 0)} have one among the five`,
    ...(verbose ? ranked.map(({ name, rank }) => `      ${rank || "-"} ${name}`) : []),
  ];
  return { report: report.join("\n"), isSound: changed.length === 0 };
}

function trialsOf(assignment: Assignment, match: RegExp): Trial[] {
  const { id } = assignment.game;
  const { mistakes, variantFolders } = loadPlan(id);
  const load = (dir?: string): GameSetup =>
    loadSubmission(assignment, dir ? { dir } : { solution: true }).setup;
  const planted = mistakes
    .filter(({ name, caughtBy }) => match.test(name) || match.test(caughtBy))
    .map(({ name, base, edits }): Trial => {
      const setup = load(base && variantFolder(id, base));
      const files = applyEdits(setup.files, name, edits);
      const scene = applyEdits(setup.files, name, sceneEdits(edits, mistakes));
      const written = linesWritten(scene, files);
      return { name, setup: { ...setup, files }, written, recorded: "failure" };
    });
  const variants = variantFolders
    .filter((dir) => match.test(path.basename(dir)))
    .map((dir): Trial => ({
      name: path.basename(dir),
      setup: load(dir),
      written: [],
      recorded: "all",
    }));
  return [...planted, ...variants];
}

export function sceneEdits(edits: Edits, mistakes: { edits: Edits }[]): Edits {
  return edits.filter((edit) => {
    const sharers = mistakes.filter((it) => it.edits.some((one) => isDeepStrictEqual(one, edit)));
    return sharers.length >= SHARERS_OF_A_SCENE;
  });
}

/** Between the first and the last change of each file, the lines whose text was not there before. */
export function linesWritten(before: Files, after: Files): Location[] {
  return Object.entries(after).flatMap(([file, text]) => {
    const [old, now] = [before[file] ?? "", text].map((one) =>
      one.split("\n").map((line) => line.trim()),
    );
    const first = now.findIndex((line, at) => line !== old[at]);
    const last = now.findLastIndex((line, at) => line !== old[at + old.length - now.length]);
    const replaced = new Set(old.slice(first, last + 1 + old.length - now.length));
    const isWritten = (line: string, at: number): boolean =>
      first >= 0 && at >= first && at <= last && /\w/.test(line) && !replaced.has(line);
    return now.flatMap((line, at) => (isWritten(line, at) ? { file, line: at + 1 } : []));
  });
}
