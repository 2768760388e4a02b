import { batch, computed, signal } from "@preact/signals";
import type { CheckResult } from "../../autograder/runner/result";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import type { Suspect } from "../../autograder/why/answer";
import type { Position } from "../../engine/trace/step";
import { UserError, type Location } from "../../engine/core/fault";
import { indexMedia } from "../../engine/core/media-index";
import type { Recording } from "../../engine/core/recording";
import { Checker } from "../checks/checker";
import { Explainer } from "../checks/explainer";
import { Debugging, type Subject } from "../debugger/debugging";
import type { EditorProps } from "../editor/editor";
import { LanguageClient } from "../editor/language-client";
import { startLiveGame, type LiveGame } from "../player/live-game";
import { setupOf, type Code, type Library } from "../site/library";
import { recall, remember } from "../ui/preferences";
import type { WorkingCopy } from "../work/working-copy";
import { Panes } from "./panes";

/** What the game's pane shows. */
export type Showing = "mine" | "finished" | "clip" | "recording";

/** What the panes of one workbench share, and how each can send the student to another. */
export class Bench {
  readonly site: SiteInfo;
  readonly library: Library;
  readonly work: WorkingCopy;
  readonly checker: Checker;
  readonly game: LiveGame;
  readonly language = new LanguageClient(() => {
    const { work } = this;
    return {
      ...Object.fromEntries(work.paths.map((one) => [one, work.textOf(one)])),
      ...work.pack.given,
    };
  });
  readonly explainer = new Explainer(this.language);
  readonly debugging = new Debugging({
    subject: computed(() => this.subject()),
    readSetup: () => setupOf(this.work.pack, this.work.saved.peek(), indexMedia),
    investigate: async (id) => {
      const { request, isChecking } = this.checker.progress.peek();
      if (request && !isChecking) return this.explainer.investigate(request, id);
      throw new UserError("The checks are still running. Try again when they have finished.");
    },
    onFile: (file) => {
      this.path.value = file;
      this.panes.stopReading();
    },
    onStart: () => this.panes.turnTo("code"),
  });

  readonly path = signal("");
  readonly jump = signal<EditorProps["jump"]>();
  readonly showing = signal<Showing>("mine");
  /** The failure whose clip is shown. Each new object plays it afresh. */
  readonly watched = signal<{ id: string }>();
  readonly replay = signal<LiveGame>();
  readonly dialog = signal<"files" | "versions">();
  readonly panes = new Panes();

  /** Whether the student was sent to what is showing, and has pressed nothing since. */
  wasSent = false;

  private readonly stops: (() => void)[];

  constructor({ site, library, work }: Pick<Bench, "site" | "library" | "work">) {
    [this.site, this.library, this.work] = [site, library, work];
    this.checker = new Checker(work);
    this.game = this.startGame();
    const lastOpen = recall(`open:${library.id}`) ?? "";
    this.path.value = work.paths.includes(lastOpen) ? lastOpen : work.paths[0];
    if (lastOpen) this.panes.turnTo("code");

    let running = work.saved.peek();
    const followSaves = work.saved.subscribe((code) => {
      this.explainer.forget();
      this.checker.run();
      if (code === running) return;
      this.debugging.stop();
      running = code;
      this.game.act("restart");
      this.replay.peek()?.act("restart");
      this.wasSent = false;
      // The clip was of the code as it was.
      this.watched.value = undefined;
      if (this.showing.peek() !== "recording") this.showing.value = "mine";
    });
    // A clip takes a while to make, and must not take the focus from what the student has turned to.
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"]) {
      const options = { capture: true, signal: listening.signal };
      addEventListener(type, () => (this.wasSent = false), options);
    }
    this.stops = [followSaves, work.follow(), () => listening.abort()];
  }

  /** The student's files, and then the given ones. */
  get paths(): string[] {
    return [...this.work.paths, ...Object.keys(this.work.pack.given)];
  }

  /** The file that was opened last may have been deleted since. */
  get openPath(): string {
    return this.paths.includes(this.path.value) ? this.path.value : this.paths[0];
  }

  open(path: string): void {
    this.path.value = path;
    this.panes.turnTo("code");
    remember(`open:${this.library.id}`, path);
  }

  readonly goTo = (location: Location, takesFocus = true): void => {
    const { work } = this;
    if (!work.paths.includes(location.file) && !work.isGiven(location.file)) return;
    batch(() => {
      this.open(location.file);
      this.jump.value = { ...location, takesFocus };
    });
  };

  /** Plays a failure's clip beside the line that it is about. */
  readonly watch = ({ id, location }: CheckResult): void => {
    batch(() => {
      if (location) this.goTo(location, false);
      this.watched.value = { id };
      this.show("clip");
    });
  };

  /** Shows a failure's clip and its code, both stopped at one step. */
  readonly stepThrough = ({ id }: CheckResult, at: Position, suspect?: Suspect): void => {
    batch(() => {
      if (this.watched.value?.id !== id) this.watched.value = { id };
      this.showQuietly("clip");
      // Tracing takes a while, and the line is known already.
      if (suspect) this.goTo(suspect, false);
    });
    const stepper = this.debugging.start();
    if (suspect) stepper.goToSuspect(suspect, at);
    else stepper.goTo(at);
  };

  readonly askLine = (location: Location): void => {
    // With unsaved text, the line may be another than the one that ran.
    const { work } = this;
    if (location.file in work.drafts.peek())
      return void (work.notice.value = { text: "Save first, to see when that line runs." });
    if (this.showing.peek() === "finished") this.showQuietly("mine");
    this.debugging.start().askLine(location);
  };

  /** Goes to the moment at which the game in the console printed a line. */
  readonly goToPrinted = (location: Location, tick: number, text: string): void => {
    if (this.showing.peek() !== "recording") this.showQuietly("mine");
    this.debugging.start().goToTick(tick, location, text);
  };

  /** The focus stays where it is. */
  showQuietly(showing: Showing): void {
    this.wasSent = false;
    this.showing.value = showing;
  }

  playRecording(recording: Recording): void {
    this.replay.peek()?.close();
    this.replay.value = this.startGame(recording);
    this.show("recording");
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.debugging.stop();
    for (const part of [this.checker, this.explainer, this.language, this.game, this.replay.peek()])
      part?.close();
  }

  private subject(): Subject | undefined {
    const subjects = {
      mine: this.game,
      recording: this.replay.value,
      clip: this.watched.value,
      finished: undefined,
    };
    return subjects[this.showing.value];
  }

  private show(showing: Showing): void {
    this.wasSent = true;
    this.showing.value = showing;
    this.panes.turnTo("game");
  }

  private startGame(replay?: Recording): LiveGame {
    const { library, work } = this;
    const loadCode = (): Code => work.saved.peek();
    return startLiveGame({ game: work.assignment.game, library, loadCode, replay });
  }
}
