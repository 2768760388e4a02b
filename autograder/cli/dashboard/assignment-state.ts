import type { Assignment } from "../../catalog/assignment";
import { hasSolution } from "../../catalog";
import { taskOf, type Task } from "../../catalog/tasks";
import type { Progress } from "../../runner/check-loop";
import type { CheckResult, Result } from "../../runner/result";
import { explained, failuresOf } from "../../runner/verdicts";
import { lastEdit } from "../../workspace/current";
import { findExerciseFolder } from "../../submission/disk";
import { codePlace } from "../../submission/load-submission";
import { shownPath } from "../command-line";
import { isUntouched } from "../grading";
import type { CodeOptions } from "../options";
import type { Explanation } from "../why-answer";

/** One assignment on the dashboard: how it stands, and where the student is in it. */
export class AssignmentState {
  progress: Progress = { isChecking: false };
  /** Of the last run, by the id of the failure, if any. Undefined where none could be made. */
  readonly explanations = new Map<string | undefined, Explanation | undefined>();
  /** The folder or zip of the code. There is none outside a workspace. */
  readonly place?: string;
  readonly hasSolution: boolean;
  /** The student has asked about the checks, so the welcome is over. */
  hasBegun = false;
  /** Stands in until the first run has read the files. */
  private readonly wasEdited: boolean;
  private chosenId?: string;
  private shownHint?: { task: Task; index: number };

  constructor(
    readonly assignment: Assignment,
    readonly code: CodeOptions,
    private readonly tasks: readonly Task[],
  ) {
    const { id } = assignment.game;
    const isChosen = code.solution || code.dir !== undefined;
    this.place = isChosen ? codePlace(assignment, code) : findExerciseFolder(id);
    this.wasEdited = isChosen || (this.place !== undefined && lastEdit(id, this.place) > 0);
    this.hasSolution = hasSolution(id);
  }

  get shownPlace(): string {
    const shown = shownPath(this.place ?? ".");
    return shown === "." ? "this folder" : shown;
  }

  get result(): Result | undefined {
    return this.progress.problem ? undefined : this.progress.graded?.result;
  }

  get isUntouched(): boolean {
    const { request } = this.progress;
    return request ? isUntouched(request) : !this.wasEdited;
  }

  get explanation(): Explanation | undefined {
    return this.explanations.get(this.failure?.id);
  }

  /** The stubs have no line to blame. */
  get awaitsExplanation(): boolean {
    return !this.isUntouched && !this.explanations.has(this.failure?.id);
  }

  /** The failing check on show, with its newest message. */
  get failure(): CheckResult | undefined {
    const failures = this.result ? failuresOf(this.result) : [];
    const failure = failures.find(({ id }) => id === this.chosenId) ?? failures.at(0);
    const { early, graded } = this.progress;
    if (early?.id === failure?.id && early?.status === "failed") return early;
    return failure && graded && explained(failure, graded);
  }

  get hasClip(): boolean {
    return this.progress.graded?.clips.includes(this.failure?.id ?? "") ?? false;
  }

  /** A hint stays for as long as the failure on show belongs to its task. */
  get hint(): { task: Task; index: number } | undefined {
    return this.shownHint?.task === this.task ? this.shownHint : undefined;
  }

  nextHint(): void {
    const { task, hint } = this;
    this.hasBegun = true;
    if (task) this.shownHint = { task, index: hint ? (hint.index + 1) % task.hints.length : 0 };
  }

  chooseFailure(step: 1 | -1): void {
    const ids = this.result ? failuresOf(this.result).map(({ id }) => id) : [];
    const isWelcome = this.isUntouched && !this.hasBegun;
    this.hasBegun = true;
    if (isWelcome) return;
    const next = (ids.indexOf(this.failure?.id ?? "") + step + ids.length) % ids.length;
    // At the first, the choice is given up, so that it follows whatever is first after a save.
    this.chosenId = next === 0 ? undefined : ids[next];
  }

  private get task(): Task | undefined {
    return this.failure && taskOf(this.tasks, this.failure.id);
  }
}
