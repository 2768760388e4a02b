import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Investigation } from "../../autograder/why/investigate";
import type { GameSetup } from "../../engine/sandbox/pack";
import type { LiveGame } from "../player/live-game";
import { Player } from "../player/player";
import { playOfFailure, playOfGame } from "./stepped-play";
import { Stepper } from "./stepper";
import type { PickedCommand } from "../../engine/debugger/traced-play";

/** A game, or a failed check by its id. */
export type Subject = LiveGame | { id: string };

interface DebuggingOptions {
  /** What the game's pane shows. Undefined where that is not the student's code. */
  subject: ReadonlySignal<Subject | undefined>;
  readSetup: () => GameSetup;
  investigate: (checkId: string) => Promise<Investigation>;
  /** Shows a file in the editor. */
  onFile: (file: string) => void;
  /** Brings the editor's pane into view. */
  onStart: () => void;
}

/** A workbench's stepper, which exists, with its Worker, only from a student's first question on. */
export class Debugging {
  readonly stepper = signal<Stepper>();
  readonly clipPlayer = signal<Player>();
  /** Goes up whenever the stepper's keys are to take the focus. */
  readonly focusRequests = signal(0);

  private stopWatching?: () => void;

  constructor(private readonly options: DebuggingOptions) {}

  /** The stepper of what is showing, brought into view with the focus. */
  start(): Stepper {
    this.options.onStart();
    this.focusRequests.value++;
    return this.open();
  }

  /** The focus stays in the picture or its list, where the student is choosing. */
  askCommand(picked: PickedCommand): void {
    this.open().askCommand(picked);
  }

  stop(): void {
    this.stopWatching?.();
    this.stepper.peek()?.close();
    this.stepper.value = undefined;
    this.focusRequests.value = 0;
  }

  private open(): Stepper {
    const { readSetup, investigate, onFile } = this.options;
    const [existing, subject] = [this.stepper.peek(), this.options.subject.peek()];
    if (existing) return existing;
    if (!subject) throw new Error("None of the student's code is showing.");
    const setup = readSetup();
    const isGame = subject instanceof Player;
    const play = isGame
      ? playOfGame(subject, setup.pack.entry)
      : playOfFailure(() => investigate(subject.id));
    const player = computed(() => {
      const clipPlayer = this.clipPlayer.value;
      if (isGame) return subject;
      return clipPlayer &&
        "clip" in clipPlayer.frameSource &&
        clipPlayer.frameSource.clip.checkId === subject.id
        ? clipPlayer
        : undefined;
    });
    const history = isGame ? subject.frameSource.history : undefined;
    this.stopWatching = effect(() => {
      const hasRestarted = isGame && subject.followed().history !== history;
      if (hasRestarted || this.options.subject.value !== subject) this.stop();
    });
    return (this.stepper.value = new Stepper({ play, setup, player, onFile }));
  }
}
