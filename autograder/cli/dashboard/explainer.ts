import type { AssignmentState } from "./assignment-state";
import { explainResult } from "../why-answer";

/** Finds the suspects, printed lines and type errors for the failure on show, one at a time. */
export class Explainer {
  private running?: { state: AssignmentState; checkId?: string; stop: AbortController };

  constructor(private readonly onAnswer: () => void) {}

  /** Gives up any other work. Call `stop` when the state's files change. */
  explain(state: AssignmentState): void {
    const { progress, result, explanations } = state;
    const checkId = state.failure?.id;
    if (this.running?.state === state && this.running.checkId === checkId) return;
    this.stop();
    if (!progress.request || !result || !state.awaitsExplanation) return;
    const { signal } = (this.running = { state, checkId, stop: new AbortController() }).stop;
    const typeErrors = [...explanations.values()].find(Boolean)?.answer.typeErrors;
    void explainResult(progress.request, { checkId, graded: result, typeErrors, signal })
      // The verdicts stand without it, and `arcade why` tells of the error.
      .catch(() => undefined)
      .then((explanation) => {
        if (signal.aborted) return;
        this.running = undefined;
        explanations.set(checkId, explanation);
        this.onAnswer();
      });
  }

  stop(): void {
    this.running?.stop.abort();
    this.running = undefined;
  }
}
