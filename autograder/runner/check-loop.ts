import { messageOf, UserError } from "../../engine/core/fault";
import type { Grader } from "./grader";
import type { CheckResult } from "./result";
import type { GradeRequest } from "./run-checks";
import { gradeForStudent, newsBetween, type Graded, type News } from "./verdicts";

/** How one assignment stands. */
export interface Progress {
  /** The last whole run. It stays while the next is under way. */
  graded?: Graded;
  /** What that run graded. */
  request?: GradeRequest;
  /** Why the last run gave no result. */
  problem?: string;
  isChecking: boolean;
  /** While checking: the new verdict on the check that was asked for first. */
  early?: CheckResult;
  /** What the last run changed. */
  news?: News;
}

export interface CheckLoopOptions {
  grader: Grader;
  /** Reads an assignment's files as they are now. */
  load: (id: string) => GradeRequest | Promise<GradeRequest>;
  onChange: (id: string, progress: Progress) => void;
}

interface Run {
  id: string;
  first?: string;
}

/** Checks assignments again and again in one warm Worker. The newest wish is always served first. */
export class CheckLoop {
  private readonly progress = new Map<string, Progress>();
  private queue: Run[] = [];
  private running?: Run;

  constructor(private readonly options: CheckLoopOptions) {}

  progressOf(id: string): Progress {
    return this.progress.get(id) ?? { isChecking: false };
  }

  /** Gives up whatever is under way. `first` is a check whose verdict is wanted before the rest. */
  checkNow(id: string, first?: string): void {
    const waiting = [...(this.running ? [this.running] : []), ...this.queue];
    this.stop();
    this.queue = [{ id, first }, ...waiting.filter((run) => run.id !== id)];
    void this.work();
  }

  /** Checks it once all else is done. */
  checkLater(id: string): void {
    this.queue.push({ id });
    this.update(id, { isChecking: true });
    if (!this.running) void this.work();
  }

  close(): void {
    this.stop();
    this.options.grader.close();
  }

  private stop(): void {
    if (this.running) this.options.grader.close();
    [this.running, this.queue] = [undefined, []];
  }

  private async work(): Promise<void> {
    const run = (this.running = this.queue.shift());
    if (!run) return;
    this.update(run.id, { isChecking: true, early: undefined, news: undefined });
    const outcome = await this.outcomeOf(run).catch((error: unknown) => ({
      problem:
        error instanceof UserError
          ? error.message
          : `Nothing was checked, and it is not a fault in your code: ${messageOf(error)}`,
    }));
    if (this.running !== run) return;
    this.update(run.id, { ...outcome, isChecking: false, early: undefined });
    if (this.running === run) await this.work();
  }

  private async outcomeOf(run: Run): Promise<Partial<Progress>> {
    const { grader, load } = this.options;
    const request = await load(run.id);
    if (this.running !== run) return {};
    if (run.first !== undefined) {
      // A run of its own, so that the whole one that follows is just what `arcade check` gives.
      const { checks } = await grader.grade({ ...request, only: run.first });
      if (this.running === run) this.update(run.id, { early: checks.at(-1) });
      if (this.running !== run) return {};
    }
    const graded = await gradeForStudent(grader, request);
    const before = this.progressOf(run.id).graded?.result;
    const news = before && newsBetween(before, graded.result);
    return { graded, request, problem: undefined, news };
  }

  private update(id: string, changes: Partial<Progress>): void {
    const progress = { ...this.progressOf(id), ...changes };
    this.progress.set(id, progress);
    this.options.onChange(id, progress);
  }
}
