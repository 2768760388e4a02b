import type { GradeReply } from "../../autograder/runner/check-service";
import { Grader, TOO_SLOW } from "../../autograder/runner/grader";
import type { GradeRequest } from "../../autograder/runner/run-checks";
import type { TypeProblem } from "../../autograder/why/answer";
import type { Investigation } from "../../autograder/why/investigate";
import { messageOf, UserError } from "../../engine/core/fault";
import type { LanguageClient } from "../editor/language-client";
import { Spawner } from "../workers/spawner";

const OUT_OF_TIME = "Tracing this failure ran out of time, as it can on a busy computer.";

/** `arcade why` in a Worker of its own, so that no verdict waits for it. */
export class Explainer {
  private readonly grader = new Grader(
    new Spawner<GradeRequest, GradeReply>(
      () => new Worker(new URL("../workers/check-worker.ts", import.meta.url), { type: "module" }),
    ).spawn,
  );
  private known = new Map<string, Promise<Investigation>>();
  private knownTypeErrors?: Promise<TypeProblem[]>;
  private request?: GradeRequest;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly language: LanguageClient) {}

  investigate(request: GradeRequest, checkId: string): Promise<Investigation> {
    this.turnTo(request);
    const { known } = this;
    const investigation =
      known.get(checkId) ??
      this.queue
        .then(() => {
          if (known !== this.known) throw new Error("The code has changed since.");
          // Importing `investigateWith` would bring a copy of the Worker's code into the page's build.
          return this.grader.runTask(request, { checkId }) as Promise<Investigation>;
        })
        .catch((error: unknown) => {
          known.delete(checkId);
          throw messageOf(error) === TOO_SLOW ? new UserError(OUT_OF_TIME) : error;
        });
    known.set(checkId, investigation);
    this.queue = Promise.allSettled([this.queue, investigation]);
    return investigation;
  }

  typeErrors(request: GradeRequest): Promise<TypeProblem[]> {
    this.turnTo(request);
    this.knownTypeErrors ??= this.language
      .ask("plainErrors", request.setup)
      .then((errors) => errors ?? []);
    return this.knownTypeErrors;
  }

  /** Gives up what is under way, which leaves the processor to the next verdicts. */
  forget(): void {
    [this.known, this.knownTypeErrors, this.request] = [new Map(), undefined, undefined];
    if (this.grader.isBusy) this.grader.close();
  }

  close(): void {
    this.forget();
    this.grader.close();
  }

  private turnTo(request: GradeRequest): void {
    if (request !== this.request) this.forget();
    this.request = request;
  }
}
