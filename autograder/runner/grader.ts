import type { Clip } from "../../engine/core/clip";
import { UserError } from "../../engine/core/fault";
import {
  CHECKING_SECONDS,
  PARSE_SECONDS,
  REPEATED_WATCHDOG_SECONDS,
  WATCHDOG_SECONDS,
} from "../../engine/sandbox/limits";
import { OUT_OF_TIME, tooSlowToParse } from "../../engine/sandbox/timeouts";
import { Watchdog, type TimeBudget } from "../../engine/sandbox/watchdog";
import type { SpawnWorker, WorkerLink } from "../../engine/sandbox/worker-link";
import type { GradeReply } from "./check-service";
import type { FailureFrame } from "./failure-frame";
import { GraderFault } from "./grader-fault";
import type { CheckResult, Result } from "./result";
import type { GradeRequest } from "./run-checks";

/** `hasClip`: the check failed in a way that `Grader.clip` can show. */
export type VerdictListener = (
  check: CheckResult,
  hasClip: boolean,
  crashed: boolean,
  frame?: FailureFrame,
) => void;

/** One check's verdict, and its clip if it failed with something to see. */
export interface ClipAnswer {
  check: CheckResult;
  clip?: Clip;
  /** The code stopped with an error. Its clip, if it drew anything first, has no marks. */
  crashed: boolean;
}

type Done = Extract<GradeReply, { type: "done" }>;
type Answer = Extract<GradeReply, { type: "answer" }>;

interface Job {
  request: GradeRequest;
  budget: TimeBudget;
  onVerdict?: VerdictListener;
  resolve: (last: Done | Answer) => void;
  reject: (fault: GraderFault | UserError) => void;
  /** By id, over all tries. */
  judged: Map<string, CheckResult>;
  parsingFile?: string;
  runningCheck?: string;
}

export const TOO_SLOW = "The code is too slow, and the time for this has run out.";

/** The time that one submission has for its checks. */
export function checkingBudget(): TimeBudget {
  return { seconds: CHECKING_SECONDS };
}

/** Grades one submission at a time in a Worker that it keeps warm, and ends when it is stuck. */
export class Grader {
  private worker?: WorkerLink<GradeRequest>;
  private job?: Job;
  private readonly watchdog = new Watchdog(() => this.goOnWithoutSlowPart());

  /** `spawn` starts a Worker that runs `checkService`. */
  constructor(private readonly spawn: SpawnWorker<GradeRequest, GradeReply>) {}

  /** Rejects only with a `GraderFault`. After a stuck check, `onVerdict` hears earlier ones again. */
  async grade(
    request: GradeRequest,
    onVerdict?: VerdictListener,
    budget: TimeBudget = checkingBudget(),
  ): Promise<Result> {
    return (await this.run<Done>(request, budget, onVerdict)).result;
  }

  /** Runs one check again, with what it needs. A check that does not exist is a `UserError`. */
  async clip(
    request: GradeRequest,
    checkId: string,
    budget: TimeBudget = checkingBudget(),
  ): Promise<ClipAnswer> {
    let crashed = false;
    const { result, clip } = await this.run<Done>(
      { ...request, only: checkId, wantsClip: true },
      budget,
      (_check, _hasClip, didCrash) => (crashed = didCrash),
    );
    return { check: result.checks[result.checks.length - 1], clip, crashed };
  }

  /** Has the Worker do other work on a submission, under the same watchdog. */
  async runTask(
    request: GradeRequest,
    task: object,
    budget: TimeBudget = checkingBudget(),
  ): Promise<unknown> {
    return (await this.run<Answer>({ ...request, task }, budget)).answer;
  }

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  /** Ends the Worker, and any grading under way. The next `grade` starts another. */
  close(): void {
    this.abandon("Grading was stopped.");
  }

  private run<Last extends Done | Answer>(
    request: GradeRequest,
    budget: TimeBudget,
    onVerdict?: VerdictListener,
  ): Promise<Last> {
    if (this.job) throw new GraderFault("This grader is busy with another submission.");
    const last = new Promise((resolve, reject) =>
      this.start({ request, budget, onVerdict, resolve, reject, judged: new Map() }),
    );
    return last as Promise<Last>;
  }

  private start(job: Job): void {
    this.job = job;
    this.worker ??= this.spawn({
      onReply: (reply) => this.hear(reply),
      // A parser that fills the Worker's memory is as stuck as one that takes too long.
      onCrash: ({ code, message }) =>
        code === "ERR_WORKER_OUT_OF_MEMORY" && this.job?.parsingFile
          ? this.goOnWithoutSlowPart()
          : this.abandon(message),
    });
    this.worker.post(job.request);
  }

  private hear(reply: GradeReply): void {
    const { job } = this;
    if (!job) return;
    if (reply.type === "parsing") job.parsingFile = reply.file;
    if (reply.type === "started") job.runningCheck = reply.checkId;
    if (reply.type === "verdict") {
      job.runningCheck = undefined;
      job.judged.set(reply.check.id, reply.check);
      job.onVerdict?.(reply.check, reply.hasClip, reply.crashed, reply.frame);
    }
    // The watchdog starts with the first reply: a slow start is never the student's doing.
    this.watchdog.feed(secondsOfSilenceFor(job), job.budget);
    if (reply.type === "done" || reply.type === "answer") this.finish()?.resolve(reply);
    if (reply.type === "refused") this.finish()?.reject(new UserError(reply.message));
  }

  /** Ends the Worker, and has a new one grade what can still be graded. */
  private goOnWithoutSlowPart(): void {
    const { job } = this;
    if (!job || job.request.task) return this.abandon(TOO_SLOW);
    const request = nextTry(job);
    if (!request) return this.abandon("The grader stopped answering between checks.");
    this.endWorker();
    this.start({ ...job, request, parsingFile: undefined, runningCheck: undefined });
  }

  private abandon(reason: string): void {
    this.endWorker();
    this.finish()?.reject(new GraderFault(reason));
  }

  private endWorker(): void {
    this.watchdog.stop();
    this.worker?.terminate();
    this.worker = undefined;
  }

  private finish(): Job | undefined {
    const { job } = this;
    this.job = undefined;
    this.watchdog.stop();
    return job;
  }
}

function secondsOfSilenceFor({ request, parsingFile, runningCheck }: Job): number {
  const wasEndedBefore = parsingFile ? request.tooSlowToParse : runningCheck && request.stuck;
  if (wasEndedBefore) return REPEATED_WATCHDOG_SECONDS;
  return parsingFile ? PARSE_SECONDS : WATCHDOG_SECONDS;
}

function nextTry(job: Job): GradeRequest | undefined {
  const { request, budget, judged, parsingFile: file, runningCheck } = job;
  const { stuck = [], tooSlowToParse: files = [], setup } = request;
  if (budget.seconds <= 0) {
    const cause = file ? tooSlowToParse(file, setup.files[file]) : OUT_OF_TIME;
    return { ...request, outOfTime: { judged: [...judged.values()], cause } };
  }
  if (file) return { ...request, tooSlowToParse: [...files, file] };
  return runningCheck ? { ...request, stuck: [...stuck, runningCheck] } : undefined;
}
