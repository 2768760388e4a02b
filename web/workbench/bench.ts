import { batch, signal } from "@preact/signals";
import type { CheckResult } from "../../autograder/runner/result";
import type { SiteInfo } from "../../autograder/server/protocol";
import type { Location } from "../../engine/core/fault";
import type { Recording } from "../../engine/core/recording";
import { Checker } from "../checks/checker";
import type { EditorProps } from "../editor/editor";
import { startLiveGame, type LiveGame } from "../player/live-game";
import type { Code, Library } from "../site/library";
import { recall, remember } from "../ui/preferences";
import type { WorkingCopy } from "../work/working-copy";

export type Pane = "handout" | "code" | "game" | "results";
/** Three columns, two, or one pane at a time. */
export type Layout = "wide" | "medium" | "narrow";
/** What the game's pane shows. */
export type Showing = "mine" | "finished" | "clip" | "recording";

export function layoutFor(width: number): Layout {
  return width >= 1400 ? "wide" : width >= 820 ? "medium" : "narrow";
}

/** What the panes of one workbench share, and how each can send the student to another. */
export class Bench {
  readonly site: SiteInfo;
  readonly library: Library;
  readonly work: WorkingCopy;
  readonly checker: Checker;
  readonly game: LiveGame;

  readonly path = signal("");
  readonly jump = signal<EditorProps["jump"]>();
  readonly showing = signal<Showing>("mine");
  /** The failure whose clip is shown. Each new object plays it afresh. */
  readonly watched = signal<{ id: string }>();
  readonly replay = signal<LiveGame>();
  readonly dialog = signal<"files" | "versions">();
  readonly isHandoutBeside = signal(recall("handout") !== "closed");

  /** Whether the student was sent to what is showing, and did not get there along the tabs. */
  wasSent = false;

  private readonly pane = signal<Pane>("handout");
  private readonly isReading = signal(true);
  private readonly stops: (() => void)[];

  constructor({ site, library, work }: Pick<Bench, "site" | "library" | "work">) {
    [this.site, this.library, this.work] = [site, library, work];
    this.checker = new Checker(work);
    this.game = this.startGame();
    const lastOpen = recall(`open:${library.id}`) ?? "";
    this.path.value = work.paths.includes(lastOpen) ? lastOpen : work.paths[0];
    if (lastOpen) this.turnTo("code");

    let running = work.saved.peek();
    const followSaves = work.saved.subscribe((code) => {
      this.checker.run();
      if (code === running) return;
      running = code;
      this.game.act("restart");
      this.replay.peek()?.act("restart");
      this.wasSent = false;
      // The clip was of the code as it was.
      this.watched.value = undefined;
      if (this.showing.peek() !== "recording") this.showing.value = "mine";
    });
    this.stops = [followSaves, work.follow()];
  }

  panesIn(layout: Layout): Pane[] {
    if (layout === "narrow") return [this.pane.value];
    if (layout === "medium") return [this.isReading.value ? "handout" : "code", "game", "results"];
    return [...(this.isHandoutBeside.value ? ["handout" as const] : []), "code", "game", "results"];
  }

  turnTo(pane: Pane): void {
    this.pane.value = pane;
    if (pane === "handout" || pane === "code") this.isReading.value = pane === "handout";
  }

  toggleHandout(): void {
    this.isHandoutBeside.value = !this.isHandoutBeside.value;
    remember("handout", this.isHandoutBeside.value ? "open" : "closed");
  }

  open(path: string): void {
    this.path.value = path;
    this.turnTo("code");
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

  playRecording(recording: Recording): void {
    this.replay.peek()?.close();
    this.replay.value = this.startGame(recording);
    this.show("recording");
  }

  close(): void {
    for (const stop of this.stops) stop();
    for (const part of [this.checker, this.game, this.replay.peek()]) part?.close();
  }

  private show(showing: Showing): void {
    this.wasSent = true;
    this.showing.value = showing;
    this.turnTo("game");
  }

  private startGame(replay?: Recording): LiveGame {
    const { library, work } = this;
    const loadCode = (): Code => work.saved.peek();
    return startLiveGame({ game: work.assignment.game, library, loadCode, replay });
  }
}
