import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { ClipPlayer } from "../../engine/core/clip-player";
import { describeProblem, type Problem } from "../../engine/core/fault";
import type { DrawCommand, Frame, Point, SoundCue } from "../../engine/core/frame";
import { steersByLetters, type GameInfo } from "../../engine/core/game";
import type { VIEW_KEYS } from "../../engine/core/input";
import type { Playback } from "../../engine/core/playback";
import type { Art } from "../stage/art";
import { recall, remember } from "../ui/preferences";
import { Speaker } from "./speaker";

export type ViewAction = (typeof VIEW_KEYS)[keyof typeof VIEW_KEYS];

/** Where the frames come from. */
type FrameSource = Playback | ClipPlayer;

export interface PlayerOptions<Its extends FrameSource = FrameSource> {
  game: GameInfo;
  frameSource: Its;
  mute?: boolean;
  onQuit?: () => void;
}

const MAX_PROBLEMS = 50;

/** A game or clip being played in a page: its pace, its sound, and what the view's keys do. */
export class Player<Its extends FrameSource = FrameSource> {
  readonly game: GameInfo;
  readonly frameSource: Its;
  readonly art = signal<Art>();
  readonly muted = signal(false);
  readonly showsBoxes = signal(false);
  /** What went wrong without stopping the game, such as a shader that does not compile. */
  readonly problems = signal<Problem[]>([]);

  /** The thing that is being inspected, and where it was clicked, if it was. */
  readonly picked = signal<{ command?: DrawCommand; point?: Point }>({});
  /** Shown in place of the frameSource's frame, for a tick that is earlier than any of those. */
  readonly earlierFrame = signal<Frame>();
  /** Laid over the slider. */
  readonly timelineMarks = signal<ComponentChildren>();

  private readonly speaker = new Speaker((message) => this.report({ message }));
  private readonly changes = signal(0);
  private isWatched = false;

  constructor(private readonly options: PlayerOptions<Its>) {
    this.game = options.game;
    this.frameSource = options.frameSource;
    this.frameSource.onChange = (cues) => this.changed(cues);
  }

  /** The frameSource. A component that gets it this way is drawn again whenever it changes. */
  followed(): Its {
    void this.changes.value;
    return this.frameSource;
  }

  /** A component that gets it is drawn again whenever it changes. */
  get frame(): Frame | undefined {
    return this.earlierFrame.value ?? this.followed().frame;
  }

  /** The frames that can be gone back to. */
  get frames(): readonly Frame[] {
    return "clip" in this.frameSource ? this.frameSource.clip.frames : this.frameSource.history;
  }

  useArt(art: Art): void {
    this.art.value = art;
    this.speaker.use(art);
  }

  /** Runs the game for as long as it is on screen. Returns the way to stop. */
  run(): () => void {
    const pump = (now: number): void => {
      request = requestAnimationFrame(pump);
      if (this.art.peek()) this.frameSource.pump(now);
    };
    let request = requestAnimationFrame(pump);
    const follow = (isWatched: boolean): void => {
      this.isWatched = isWatched;
      this.changed();
    };
    const onVisibility = (): void => follow(!document.hidden);
    document.addEventListener("visibilitychange", onVisibility);
    this.mute(this.options.mute || recall("sound") === "off");
    onVisibility();
    this.allowSound();
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", onVisibility);
      follow(false);
    };
  }

  allowSound(): void {
    this.speaker.unlock();
  }

  /** As `act`, for the action's key, which may have been brushed by mistake. */
  press(action: ViewAction): void {
    const { frameSource, game, options } = this;
    const endsGame = action === "restart" || (action === "quit" && options.onQuit !== undefined);
    const mayBeSlip = endsGame && "confirms" in frameSource && steersByLetters(game);
    if (!mayBeSlip || frameSource.confirms(action)) this.act(action);
  }

  act(action: ViewAction): void {
    const { frameSource, muted, showsBoxes } = this;
    const actions: Record<ViewAction, () => unknown> = {
      quit: () => this.options.onQuit?.(),
      pause: () =>
        ["ended", "failed"].includes(frameSource.state)
          ? this.restart()
          : frameSource.togglePause(),
      step: () => Promise.resolve(frameSource.step()).then(() => this.changed()),
      back: () => frameSource.stepBack(),
      restart: () => this.restart(),
      mute: () => {
        this.mute(!muted.peek());
        remember("sound", muted.peek() ? "off" : "on");
      },
      boxes: () => (showsBoxes.value = !showsBoxes.peek()),
    };
    actions[action]();
  }

  readonly report = (problem: Problem): void => {
    const known = this.problems.peek();
    if (known.length >= MAX_PROBLEMS) return;
    if (known.some((other) => describeProblem(other) === describeProblem(problem))) return;
    this.problems.value = [...known, problem];
  };

  close(): void {
    if ("close" in this.frameSource) this.frameSource.close();
    this.speaker.close();
  }

  private mute(muted: boolean): void {
    this.muted.value = muted;
    this.speaker.mute(muted);
  }

  private restart(): void {
    this.speaker.reset();
    this.problems.value = [];
    void this.frameSource.restart();
  }

  private changed(cues: SoundCue[] = []): void {
    this.speaker.suspend(this.frameSource.state !== "playing" || !this.isWatched);
    for (const cue of cues) this.speaker.play(cue);
    this.changes.value = this.changes.peek() + 1;
  }
}
