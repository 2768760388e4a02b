import type { Clip } from "../../engine/core/clip";
import { UserError } from "../../engine/core/fault";
import {
  STUCK,
  Watchdog,
  type SpawnWorker,
  type WorkerLink,
} from "../../engine/sandbox/worker-link";
import type { GradeReply } from "./check-service";
import { GraderFault } from "./grading";
import type { CheckResult, Result } from "./result";
import type { GradeRequest } from "./run-checks";

/** `hasClip`: the check failed in a way that `Grader.clip` can show. */
export type VerdictListener = (check: CheckResult, hasClip: boolean, crashed: boolean) => void;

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
  onVerdict?: VerdictListener;
  resolve: (last: Done | Answer) => void;
  reject: (fault: GraderFault | UserError) => void;
  runningCheck?: string;
}

/** Grades one submission at a time in a Worker that it keeps warm, and ends when it is stuck. */
export class Grader {
  private worker?: WorkerLink<GradeRequest>;
  private job?: Job;
  private readonly watchdog = new Watchdog(() => this.goOnWithoutStuckCheck());

  /** `spawn` starts a Worker that runs `checkService`. */
  constructor(private readonly spawn: SpawnWorker<GradeRequest, GradeReply>) {}

  /** Rejects only with a `GraderFault`. After a stuck check, `onVerdict` hears earlier ones again. */
  async grade(request: GradeRequest, onVerdict?: VerdictListener): Promise<Result> {
    return (await this.run<Done>(request, onVerdict)).result;
  }

  /** Runs one check again, with what it needs. A check that does not exist is a `UserError`. */
  async clip(request: GradeRequest, checkId: string): Promise<ClipAnswer> {
    let crashed = false;
    const { result, clip } = await this.run<Done>(
      { ...request, only: checkId, wantsClip: true },
      (_check, _hasClip, didCrash) => (crashed = didCrash),
    );
    return { check: result.checks[result.checks.length - 1], clip, crashed };
  }

  /** Has the Worker do other work on a submission, under the same watchdog. */
  async errand(request: GradeRequest, errand: object): Promise<unknown> {
    return (await this.run<Answer>({ ...request, errand })).answer;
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
    onVerdict?: VerdictListener,
  ): Promise<Last> {
    if (this.job) throw new GraderFault("This grader is busy with another submission.");
    const last = new Promise((resolve, reject) =>
      this.start({ request, onVerdict, resolve, reject }),
    );
    return last as Promise<Last>;
  }

  private start(job: Job): void {
    this.job = job;
    this.worker ??= this.spawn({
      onReply: (reply) => this.hear(reply),
      onCrash: (error) => this.abandon(error.message),
    });
    this.worker.post(job.request);
  }

  private hear(reply: GradeReply): void {
    const { job } = this;
    if (!job) return;
    // The watchdog starts with the first reply: a slow start is never the student's doing.
    this.watchdog.feed();
    if (reply.type === "started") job.runningCheck = reply.checkId;
    if (reply.type === "verdict") {
      job.runningCheck = undefined;
      job.onVerdict?.(reply.check, reply.hasClip, reply.crashed);
    }
    if (reply.type === "done" || reply.type === "answer") this.finish()?.resolve(reply);
    if (reply.type === "refused") this.finish()?.reject(new UserError(reply.message));
  }

  private goOnWithoutStuckCheck(): void {
    const { job } = this;
    if (job?.request.errand) return this.abandon(STUCK.message);
    if (!job?.runningCheck) return this.abandon("The grader stopped answering between checks.");
    this.endWorker();
    const stuck = [...(job.request.stuck ?? []), job.runningCheck];
    this.start({ ...job, request: { ...job.request, stuck }, runningCheck: undefined });
  }

  private abandon(reason: string): void {
    this.endWorker();
    this.finish()?.reject(new GraderFault(reason));
  }

  private endWorker(): void {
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
