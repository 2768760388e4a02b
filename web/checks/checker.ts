import { signal } from "@preact/signals";
import { CheckLoop, type Progress } from "../../autograder/runner/check-loop";
import type { GradeReply } from "../../autograder/runner/check-service";
import { Grader } from "../../autograder/runner/grader";
import { DEFAULT_SEED } from "../../autograder/runner/result";
import type { GradeRequest } from "../../autograder/runner/run-checks";
import type { Clip } from "../../engine/core/clip";
import { UserError } from "../../engine/core/fault";
import { indexMedia } from "../../engine/core/media-index";
import { setupOf } from "../site/library";
import { rememberProgress } from "../site/progress";
import type { WorkingCopy } from "../work/working-copy";
import { Spawner } from "../workers/spawner";

/** The command line's grader, in Workers of the page. It grades what the work has saved. */
export class Checker {
  readonly progress = signal<Progress>({ isChecking: true });

  private readonly workers = new Spawner<GradeRequest, GradeReply>(
    () => new Worker(new URL("../workers/check-worker.ts", import.meta.url), { type: "module" }),
  );
  private readonly clipMaker = new Grader(this.workers.spawn);
  private readonly loop = new CheckLoop({
    grader: new Grader(this.workers.spawn),
    load: () => {
      const code = this.work.saved.peek();
      const setup = setupOf(this.work.pack, code, indexMedia);
      return { assignment: this.work.assignment, setup, notes: code.notes, seed: DEFAULT_SEED };
    },
    onChange: (id, progress) => {
      this.progress.value = progress;
      if (progress.graded) rememberProgress(id, progress.graded.result);
    },
  });

  constructor(private readonly work: WorkingCopy) {}

  /** A newer run takes the place of an older one. */
  run(): void {
    this.loop.checkNow(this.work.assignment.game.id);
  }

  /** The clip of a failure in the result that is shown. */
  async clip(checkId: string): Promise<Clip> {
    if (this.clipMaker.isBusy) this.clipMaker.close();
    const { request } = this.progress.peek();
    const clip = request && (await this.clipMaker.clip(request, checkId)).clip;
    if (!clip) throw new UserError("This check has nothing to show.");
    return clip;
  }

  close(): void {
    this.loop.close();
    this.clipMaker.close();
  }
}
