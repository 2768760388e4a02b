import type { ServerResponse } from "node:http";
import { stringifyClip } from "../../../engine/core/clip-file";
import { GraderFault } from "../../runner/grader-fault";
import { nodeGrader } from "../../runner/node-grader";
import type { GradeRequest } from "../../runner/run-checks";
import { answerOf, type Suspect } from "../../why/answer";
import { investigateWith } from "../../why/worker-tasks";
import { Turns } from "./turns";

/** One student's endless loop must not keep the next student's clip waiting for long. */
const CLIP_SECONDS = 10;

/** Makes failures' clips and suspect lines in one Worker. Whatever nobody still waits for is skipped. */
export class Explainer {
  private readonly grader = nodeGrader("why-worker");
  private readonly turns = new Turns();

  /** The text of its file, if there is anything to watch. */
  clip(request: GradeRequest, checkId: string, asker: ServerResponse): Promise<string | undefined> {
    return this.forAsker(asker, async () => {
      const { clip } = await this.grader.clip(request, checkId, { seconds: CLIP_SECONDS });
      return clip && stringifyClip(clip);
    });
  }

  suspects(
    request: GradeRequest,
    checkId: string,
    asker: ServerResponse,
  ): Promise<Suspect[] | undefined> {
    return this.forAsker(asker, async () => {
      const investigation = await investigateWith(this.grader, request, checkId);
      return answerOf(investigation, request.setup.files, []).suspects;
    });
  }

  close(): void {
    this.grader.close();
  }

  private forAsker<T>(asker: ServerResponse, make: () => Promise<T>): Promise<T | undefined> {
    return this.turns.take(async () => {
      if (asker.destroyed) return undefined;
      // A new Worker takes a while to start, so one that is about to finish is left alone.
      let stopping: NodeJS.Timeout | undefined;
      const onLeft = (): void => void (stopping = setTimeout(() => this.grader.close(), 2000));
      asker.once("close", onLeft);
      try {
        return await make();
      } catch (error) {
        if (error instanceof GraderFault) return undefined;
        throw error;
      } finally {
        asker.off("close", onLeft);
        clearTimeout(stopping);
      }
    });
  }
}
