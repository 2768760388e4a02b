import { readFileSync } from "node:fs";
import { messageOf } from "../../../engine/core/fault";
import type { TerminalEvent } from "../../../engine/terminal/events";
import { Grid } from "../../../engine/terminal/grid";
import { shorten } from "../../../engine/terminal/text-width";
import { drawMessage, STYLES } from "../../../engine/terminal/panels";
import { drawRows, type Row } from "../../../engine/terminal/rows";
import type { View, ViewHost } from "../../../engine/terminal/run-view";
import { drawHints, STATUS_ROWS, type KeyHint } from "../../../engine/terminal/status-bar";
import type { News } from "../../runner/verdicts";
import { packFile } from "../../catalog";
import { canStepThrough, type Explanation } from "../why-answer";
import type { AssignmentState } from "./assignment-state";
import { TEXT_STYLES } from "../rows";
import { markdownRows } from "./markdown";
import { drawOverview } from "./overview";
import { HELP, reportRows } from "./pages";
import { Reader } from "./reader";

/** Something that needs the whole terminal. The dashboard steps aside until it is over. */
export type OtherScreen = () => Promise<unknown>;

/** What the keys set going. */
export interface Services {
  checkAgain(state: AssignmentState): void;
  play(state: AssignmentState, whose: "mine" | "finished"): OtherScreen;
  /** Resolves once the clip is made. */
  clip(state: AssignmentState, checkId: string): Promise<OtherScreen>;
  /** Looks for the suspects of the failure on show, unless checks are running. */
  explain(state: AssignmentState): void;
  stepThrough(explanation: Explanation): OtherScreen;
  /** Resolves with the page's address. */
  openBrowser(state: AssignmentState): Promise<string>;
}

/** A page closes on the key that opened it, too. */
const CLOSING_KEYS = ["q", "escape", "enter", "backspace", "t", "a", "?"];
const SMALLEST = { width: 60, height: 20 };

/** What the keys do, and which page is on the screen. It outlives each opening of the screen. */
export class Dashboard implements View {
  host?: ViewHost;
  otherScreen?: OtherScreen;
  /** An answer to the last key. */
  notice?: News | string;
  private reader?: Reader;
  private readonly handouts = new Map<AssignmentState, Reader>();
  private presses = 0;
  /** The student pressed s before the suspects were known. */
  private wantsToStep = false;

  constructor(
    readonly states: readonly AssignmentState[],
    public state: AssignmentState,
    private readonly services: Services,
  ) {}

  handle(event: TerminalEvent): void {
    if (event.type !== "key" || this.otherScreen) return;
    this.presses++;
    [this.notice, this.wantsToStep] = [undefined, false];
    if (!this.reader) this.act(event.key);
    else if (CLOSING_KEYS.includes(event.key)) this.reader = undefined;
    else this.reader.scroll(event.key);
    this.update();
  }

  /** Call when an assignment's state has changed. */
  update(): void {
    if (this.wantsToStep) this.stepThrough();
    if (this.host && !this.otherScreen) this.services.explain(this.state);
    this.host?.redraw();
  }

  async start(): Promise<void> {
    this.update();
  }

  draw(): Grid {
    const grid = new Grid(this.host?.size ?? SMALLEST);
    if (grid.width < SMALLEST.width || grid.height < SMALLEST.height) {
      const needs = `The dashboard needs ${SMALLEST.width} columns and ${SMALLEST.height} rows.`;
      drawMessage(grid, `${needs}\nMake the window larger, or press q.`);
    } else if (this.reader) this.reader.draw(grid);
    else {
      drawOverview(grid, this.states, this.state);
      const y = grid.height - STATUS_ROWS;
      drawRows(grid, { x: 0, y: y - 1, width: grid.width, height: 1 }, [this.newsRow(grid.width)]);
      this.keyHints().forEach((hints, row) => drawHints(grid, y + row, hints));
    }
    return grid;
  }

  close(): void {
    this.host = undefined;
  }

  private act(key: string): void {
    const { state, states, services } = this;
    const choose = (step: number): void => {
      this.state = states[(states.indexOf(state) + step + states.length) % states.length];
    };
    const anywhere = new Map<string, () => unknown>([
      ["q", () => this.host?.quit()],
      ["up", () => choose(-1)],
      ["down", () => choose(1)],
      ["tab", () => choose(1)],
      ["enter", () => this.doDefaultAction()],
      ["f", () => this.playFinished()],
      ["t", () => this.openHandout()],
      ["w", () => this.openBrowser()],
      ["?", () => (this.reader = new Reader("Help", (width) => markdownRows(HELP, width)))],
    ]);
    const inWorkspace = new Map<string, () => unknown>([
      ["left", () => state.chooseFailure(-1)],
      ["right", () => state.chooseFailure(1)],
      ["h", () => (state.failure ? state.nextHint() : (this.notice = "No check needs a hint."))],
      ["c", () => this.showClip()],
      ["s", () => this.stepThrough()],
      ["p", () => this.leaveFor(services.play(state, "mine"))],
      ["r", () => services.checkAgain(state)],
      ["a", () => this.openReport()],
    ]);
    if (!inWorkspace.has(key)) anywhere.get(key)?.();
    else if (state.place) inWorkspace.get(key)?.();
    else this.notice = "That key needs a workspace. The command above makes one.";
  }

  private doDefaultAction(): void {
    const { state } = this;
    if (state.isUntouched && !state.hasBegun) this.act(state.hasSolution ? "f" : "t");
    else this.act(state.hasClip ? "c" : "p");
  }

  private playFinished(): void {
    if (this.state.hasSolution) this.leaveFor(this.services.play(this.state, "finished"));
    else this.notice = "This copy has no finished games. p plays yours.";
  }

  private showClip(): void {
    const { state } = this;
    const { failure } = state;
    if (!failure) this.notice = "No check fails, so there is nothing to watch.";
    else if (!state.hasClip) this.notice = "This failure has nothing to watch. h gives a hint.";
    else {
      state.hasBegun = true;
      const clip = this.services.clip(state, failure.id);
      this.waitFor("Making the clip...", clip, (otherScreen) => this.leaveFor(otherScreen));
    }
  }

  private stepThrough(): void {
    const { state } = this;
    const { explanation, failure, progress } = state;
    this.wantsToStep = progress.isChecking || (failure !== undefined && state.awaitsExplanation);
    this.notice = undefined;
    if (this.wantsToStep) this.notice = "Tracing the failure...";
    else if (!failure) this.notice = "No check fails, so there is nothing to step through.";
    else if (state.isUntouched) this.notice = "There is no code of yours to step through yet.";
    else if (!explanation || !canStepThrough(explanation)) {
      this.notice = "This failure has no run to step through. h gives a hint.";
    } else this.leaveFor(this.services.stepThrough(explanation));
  }

  private openBrowser(): void {
    const opening = this.services.openBrowser(this.state);
    this.waitFor("Opening the browser...", opening, (url) => (this.notice = `It is at ${url}`));
  }

  /** A key that is pressed meanwhile means that the student has moved on. */
  private waitFor<T>(doing: string, work: Promise<T>, then: (answer: T) => void): void {
    const { presses } = this;
    this.notice = doing;
    const settle = (finish: () => void): void => {
      if (presses !== this.presses) return;
      this.notice = undefined;
      finish();
      this.host?.redraw();
    };
    work.then(
      (answer) => settle(() => then(answer)),
      (error) => settle(() => (this.notice = { isGood: false, text: messageOf(error) })),
    );
  }

  private leaveFor(otherScreen: OtherScreen): void {
    this.otherScreen = otherScreen;
    this.host?.quit();
  }

  private openHandout(): void {
    const { state } = this;
    const { id, title } = state.assignment.game;
    const file = packFile(id, "README.md");
    this.reader =
      this.handouts.get(state) ??
      new Reader(`${title} handout`, (width) => markdownRows(readFileSync(file, "utf8"), width));
    this.handouts.set(state, this.reader);
  }

  private openReport(): void {
    const { state } = this;
    const rows = (width: number): Row[] => reportRows(state, width);
    this.reader = new Reader(`${state.assignment.game.title} checks`, rows);
  }

  private newsRow(width: number): Row {
    const { progress, place, shownPlace } = this.state;
    const { isChecking, early, news } = progress;
    const checking =
      early?.status === "passed" ? `✓ ${early.title}. Checking the rest...` : "Checking...";
    const said = this.notice ?? (isChecking ? checking : news);
    if (said === undefined) {
      return place
        ? [[shorten(`Watching ${shownPlace} for saves.`, width - 2), TEXT_STYLES.faint]]
        : [];
    }
    if (typeof said === "string") return [[shorten(said, width - 2), TEXT_STYLES.hint]];
    return [
      [` ${shorten(said.text, width - 4)} `, said.isGood ? STYLES.title : STYLES.faultHeading],
    ];
  }

  private keyHints(): [KeyHint[], KeyHint[]] {
    const { place, hasSolution } = this.state;
    // prettier-ignore
    const own: KeyHint[] = [["h", "hint"], ["c", "clip"], ["s", "step"], ["p", "play mine"]];
    const finished: KeyHint[] = hasSolution ? [["f", "play finished"]] : [];
    // prettier-ignore
    const checks: KeyHint[] = [["a", "all checks"], ["r", "re-run"]];
    const choose: KeyHint[] = this.states.length > 1 ? [["Up/Down", "choose a game"]] : [];
    return [
      [...(place ? own : []), ...finished, ["t", "handout"], ["w", "browser"]],
      [["q", "quit"], ["?", "help"], ...(place ? checks : []), ...choose],
    ];
  }
}
