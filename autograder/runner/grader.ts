import { Watchdog, type SpawnWorker, type WorkerLink } from "../../engine/sandbox/worker-link";
import type { GradeReply } from "./check-service";
import { GraderFault } from "./grading";
import type { CheckResult, Result } from "./result";
import type { GradeRequest } from "./run-checks";

interface Job {
  request: GradeRequest;
  onVerdict?: (check: CheckResult) => void;
  resolve: (result: Result) => void;
  reject: (fault: GraderFault) => void;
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
  grade(request: GradeRequest, onVerdict?: Job["onVerdict"]): Promise<Result> {
    if (this.job) throw new GraderFault("This grader is busy with another submission.");
    return new Promise((resolve, reject) => this.start({ request, onVerdict, resolve, reject }));
  }

  /** Ends the Worker, and any grading under way. The next `grade` starts another. */
  close(): void {
    this.abandon("Grading was stopped.");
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
      job.onVerdict?.(reply.check);
    }
    if (reply.type === "done") this.finish()?.resolve(reply.result);
  }

  private goOnWithoutStuckCheck(): void {
    const { job } = this;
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
