import { describeProblem, messageOf, StudentFault } from "../../engine/core/fault";
import { notesOnEncoding } from "../../engine/core/stray-text";
import { Codebase } from "../../engine/sandbox/codebase";
import type { GameSetup } from "../../engine/sandbox/pack";
import { parseFiles, type Parsing } from "../../engine/sandbox/parse-files";
import { isTimeout, STUCK } from "../../engine/sandbox/timeouts";
import type { Assignment } from "../catalog/assignment";
import { locationOf } from "../catalog/check-modules";
import { defineChecks, requireNoPromise, type DefinedCheck } from "../catalog/define-checks";
import { unknownCheck } from "./check-names";
import { BrokenRule, expect } from "./expect";
import { explainFault, explainFinding } from "./failure";
import { notesOnForgiven } from "./forgiven";
import { GraderFault } from "./grader-fault";
import { type Evidence } from "../checks/grading";
import { Lab, type WorkerTools } from "./lab";
import { loadChecks } from "./load-checks";
import { runWithMocha, type MochaTest } from "./mocha";
import { verdictsOutOfTime, type OutOfTime } from "./out-of-time";
import { resultOf, withChecksHidden, type CheckResult, type Result } from "./result";
import { Scorecard, type Check } from "./scorecard";
import { notesOnUnawaited, withUnawaited } from "./unawaited";

export interface GradeRequest {
  assignment: Assignment;
  setup: GameSetup;
  seed: number;
  /** What had to be assumed while reading the submission. */
  notes: string[];
  /** Checks whose Worker the watchdog ended on an earlier try. They fail without running. */
  stuck?: string[];
  /** Files whose parsing the watchdog ended on an earlier try. */
  tooSlowToParse?: string[];
  /** Nothing more is parsed or run: the result is made from the verdicts so far. */
  outOfTime?: OutOfTime;
  /** Runs just this check and those that it needs. Such a result is no grade. */
  only?: string;
  /** Blocks every check after the first failure. Such a result is no grade. */
  stopsAtFailure?: boolean;
  /** With `only`: cuts that check's clip, if it fails. */
  wantsClip?: boolean;
  /** Sends the frame of each failure with its verdict, where it can be kept. */
  wantsFailureFrames?: boolean;
  /** Other work to do on the submission instead, for a Worker that runs tasks. */
  task?: object;
}

export interface RunHooks extends WorkerTools {
  onParsing: (parsing: Parsing) => void;
  onStart: (checkId: string) => void;
  /** `crashed`: the code stopped with an error, and no rule was judged. */
  onVerdict: (check: CheckResult, cause?: { evidence?: Evidence; crashed?: boolean }) => void;
}

/** Grades one submission, on this thread. `Grader` runs it in a Worker, under a watchdog. */
export async function runChecks(request: GradeRequest, hooks: RunHooks): Promise<Result> {
  const { assignment, seed, outOfTime } = request;
  const timedOut = new Set(request.stuck);
  const codebase = new Codebase(request.setup);
  const lab = new Lab({ ...hooks, codebase, seed, screen: assignment.game.screen });
  const card = new Scorecard();
  let graderFault: GraderFault | undefined;

  const modules = await loadChecks(assignment, hooks.readText);
  const defined = defineChecks(modules, assignment, { lab, expect });
  const checks = request.only === undefined ? defined : leadingTo(request.only, defined);

  function judge(check: Check, error: unknown): void {
    if (!error) return hooks.onVerdict(card.pass(check));
    if (error instanceof StudentFault) {
      const play = lab.playOf(error);
      const evidence = play?.tick ? { play, tick: play.tick, marks: [] } : undefined;
      const { problem } = error;
      if (isTimeout(problem)) timedOut.add(check.id);
      const explained = withUnawaited(explainFault(problem, check, codebase), lab.unawaitedInCheck);
      const verdict = card.crash(check, problem, explained);
      return hooks.onVerdict(verdict, { evidence, crashed: true });
    }
    if (!(error instanceof BrokenRule)) throw error;
    const { finding } = error;
    const { evidence, unsure, blockedBy = [] } = typeof finding === "string" ? {} : finding;
    const problem = { ...explainFinding(finding, check, codebase), unsure };
    const needs = [...(check.needs ?? []), ...blockedBy];
    const verdict = card.fail({ ...check, needs }, withUnawaited(problem, lab.unawaitedInCheck));
    hooks.onVerdict(verdict, { evidence });
  }

  function asTest(check: DefinedCheck): MochaTest {
    let blocked: CheckResult | undefined;
    return {
      ...check,
      body: async () => {
        blocked = card.blockIfUnready(check, request.stopsAtFailure);
        if (blocked) return;
        // Running into the same slow code again would take the time that other parts need.
        const ids = [check.id, ...(check.needs ?? [])];
        if (ids.some((id) => timedOut.has(id))) throw new StudentFault(STUCK);
        await lab.reset();
        hooks.onStart(check.id);
        requireNoPromise(check.body());
      },
      onEnd: (error) => {
        try {
          if (blocked) hooks.onVerdict(blocked);
          else judge(check, error);
        } catch (cause) {
          const said = describeProblem({ message: messageOf(cause), location: locationOf(cause) });
          graderFault ??= new GraderFault(`The check "${check.id}" broke: ${said}`);
        }
      },
    };
  }

  function resultFrom(results: CheckResult[], notes: string[], unsure?: string): Result {
    const { output } = lab;
    const result = resultOf(assignment, { seed, checks: results, notes, output, unsure });
    const { hiddenChecks } = request.setup.pack;
    return hiddenChecks ? withChecksHidden(result, hiddenChecks) : result;
  }

  if (outOfTime) {
    return resultFrom(verdictsOutOfTime(checks, outOfTime), request.notes, outOfTime.cause.unsure);
  }
  parseFiles(codebase, hooks.onParsing, request.tooSlowToParse);
  await runWithMocha(checks.map(asTest));
  if (graderFault) throw graderFault;
  if (card.results.length !== checks.length) throw new GraderFault("Some checks did not run.");
  const notes = [
    ...request.notes,
    ...codebase.idleForbiddenImports().map(describeProblem),
    ...notesOnEncoding(request.setup.files),
    ...notesOnUnawaited(lab.unawaited),
    ...notesOnForgiven(lab.forgiven, card.results),
  ];
  return resultFrom(
    card.results,
    notes,
    card.unsure ?? doubtAboutSetup(request.setup, card.results),
  );
}

function doubtAboutSetup(
  { unsureIfUnmet = [] }: GameSetup,
  results: CheckResult[],
): string | undefined {
  const unmet = results.filter(({ status }) => status !== "passed");
  return unsureIfUnmet.find(({ checks }) => unmet.some(({ id }) => checks?.includes(id) ?? true))
    ?.reason;
}

/** The check, after all that decide whether its failure is its own. */
function leadingTo(id: string, checks: DefinedCheck[]): DefinedCheck[] {
  const ids = checks.map((check) => check.id);
  if (!ids.includes(id)) throw unknownCheck(id, ids);
  const wanted = new Set([id]);
  for (const [at, check] of [...checks.entries()].reverse()) {
    if (!wanted.has(check.id)) continue;
    const needs = check.needsProgress ? ids.slice(0, at) : (check.needs ?? []);
    for (const needed of needs) wanted.add(needed);
  }
  return checks.filter((check) => wanted.has(check.id));
}
