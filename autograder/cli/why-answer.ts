import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { GameSetup } from "../../engine/sandbox/pack";
import { GraderFault } from "../runner/grader-fault";
import { nodeGrader } from "../runner/node-grader";
import type { CheckResult, Result } from "../runner/result";
import type { GradeRequest } from "../runner/run-checks";
import { failuresOf } from "../runner/verdicts";
import { answerOf, type Answer, type TypeProblem } from "../why/answer";
import { investigateWith } from "../why/worker-tasks";
import type { Investigation } from "../why/investigate";
import { builtFile } from "../system/installation";

export interface Explanation {
  answer: Answer;
  result: Result;
  check?: CheckResult;
  investigation: Investigation;
  /** The code that was explained. */
  setup: GameSetup;
}

interface Question {
  /** The first failure if left out. */
  checkId?: string;
  /** The request's result, where that is known already. */
  graded?: Result;
  /** The request's type errors, where they are known already. */
  typeErrors?: TypeProblem[];
  /** Ends the work, which then rejects. */
  signal?: AbortSignal;
}

const TYPE_CHECK_LIMITS = { seconds: 30, megabytes: 120 };

/** A fault in how a line is written has no run behind it. */
export function canStepThrough({ investigation }: Explanation): boolean {
  return investigation.script !== undefined;
}

/** As `explainFailure`, but where nothing fails and nothing was printed, no check runs again. */
export async function explainResult(
  request: GradeRequest,
  question: Question & { graded: Result; signal: AbortSignal },
): Promise<Explanation> {
  const { graded: result, signal } = question;
  if (result.output || failuresOf(result).length > 0) return explainFailure(request, question);
  const investigation = { result, clues: [], printed: [] };
  const typeErrors = await typeErrorsIn(request.setup, signal);
  signal.throwIfAborted();
  const { setup } = request;
  return { answer: answerOf(investigation, setup.files, typeErrors), result, investigation, setup };
}

/** Traces in one Worker, while another checks the types. */
export async function explainFailure(
  request: GradeRequest,
  question: Question,
): Promise<Explanation> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(question.signal ? [question.signal] : [])]);
  try {
    const [investigation, typeErrors] = await Promise.all([
      investigateInWorker(request, { ...question, signal }),
      question.typeErrors ?? typeErrorsIn(request.setup, signal),
    ]);
    signal.throwIfAborted();
    const { result, check } = investigation;
    const answer = answerOf(investigation, request.setup.files, typeErrors);
    return { answer, result, check, investigation, setup: request.setup };
  } finally {
    stop.abort();
  }
}

async function investigateInWorker(
  request: GradeRequest,
  { checkId, graded, signal }: Question,
): Promise<Investigation> {
  const grader = nodeGrader("why-worker");
  signal?.addEventListener("abort", () => grader.close());
  try {
    return await investigateWith(grader, request, checkId);
  } catch (error) {
    if (!(error instanceof GraderFault) || signal?.aborted) throw error;
    // Code that hangs its Worker cannot be traced, but grading gets past it and says what it can.
    const result = graded ?? (await grader.grade(request));
    const check = result.checks.find(({ id }) => id === checkId) ?? failuresOf(result).at(0);
    return { result, check, clues: [], printed: [] };
  } finally {
    grader.close();
  }
}

/** None, for types so tangled that they are past the limits: they never cost a point. */
async function typeErrorsIn(setup: GameSetup, stop: AbortSignal): Promise<TypeProblem[]> {
  const { seconds, megabytes } = TYPE_CHECK_LIMITS;
  const worker = new Worker(builtFile("node", "why-type-worker.js"), {
    workerData: setup,
    resourceLimits: { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: 16 },
    execArgv: [],
  });
  try {
    const signal = AbortSignal.any([stop, AbortSignal.timeout(1000 * seconds)]);
    return ((await once(worker, "message", { signal })) as [TypeProblem[]])[0];
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === "ABORT_ERR" || code === "ERR_WORKER_OUT_OF_MEMORY" || name === "RangeError")
      return [];
    throw error;
  } finally {
    void worker.terminate();
  }
}
