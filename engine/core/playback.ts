import { Pacer, TICKS_PER_SECOND } from "./clock";
import { messageOf, UserError, type Location, type Problem } from "./fault";
import type { Frame, SoundCue } from "./frame";
import type { Input, TimedInput } from "./input";
import type { Recording } from "./recording";

/** When a line was printed, and by which line of code. Tick 0 is while the files load. */
export interface LogOrigin {
  tick: number;
  location?: Location;
}

/** What came of running some ticks. After a fault the game goes no further. */
export interface Advance {
  frames: Frame[];
  /** Lines that the student's code printed, and warnings about it. */
  logs: string[];
  /** One for each of `logs`, where it is known. */
  origins?: (LogOrigin | undefined)[];
  fault?: Problem;
}

/** Where frames come from. A fault of the student's code is an answer, never a rejection. */
export interface FrameSource {
  /** Begins anew, giving up whatever is under way. */
  start(seed: number): Promise<Advance>;
  /** Runs one tick for each list of inputs. */
  advance(inputsByTick: Input[][]): Promise<Advance>;
  close(): void;
}

interface PlaybackOptions {
  assignment: string;
  source: FrameSource;
  /** Asked at every start and restart. */
  nextSeed: () => number;
  /** Plays these inputs in place of the player's. */
  replay?: Recording;
}

type PlaybackState = "starting" | "playing" | "paused" | "ended" | "failed";

/** What would throw away the game that is being played. */
type Ending = "quit" | "restart";

const HISTORY_TICKS = 120 * TICKS_PER_SECOND;
const KEPT_LOG_LINES = 500;

/**
 * What both views share: pacing, pause, stepping, going back, restart and recording.
 * A view calls `pump` as often as it can draw, and shows the fields.
 */
export class Playback {
  seed = 0;
  fault?: Problem;
  logs: string[] = [];
  /** One for each of `logs`. */
  logOrigins: (LogOrigin | undefined)[] = [];
  /** The latest frames, oldest first. */
  history: Frame[] = [];
  /** Set while the game waits to hear whether the player meant this. */
  question?: Ending;
  /** Called when anything that a view shows has changed, with the sounds that are now due. */
  onChange: (cues: SoundCue[]) => void = () => {};
  /** Called when the game begins anew, so that a view can stop its music. */
  onRestart: () => void = () => {};

  private readonly pacer = new Pacer();
  private inputs: TimedInput[] = [];
  private waiting: Input[] = [];
  /** The keys, and the pointer, whose press was dropped. Their release will be too. */
  private readonly dropped = new Set<string>();
  private script = new Map<number, Input[]>();
  private shownTick = 0;
  private started = false;
  private paused = false;
  private running?: Promise<void>;
  /** Tells an answer from before a restart from a current one. */
  private generation = 0;

  constructor(private readonly options: PlaybackOptions) {
    for (const { tick, ...input } of options.replay?.inputs ?? []) {
      this.script.set(tick, [...(this.script.get(tick) ?? []), input]);
    }
  }

  get frame(): Frame | undefined {
    return this.history.at(this.shownTick - this.latestTick - 1);
  }

  get isReplay(): boolean {
    return this.options.replay !== undefined;
  }

  /** Whether the frame is an earlier one than the latest. Nothing that is pressed can change it. */
  get isInPast(): boolean {
    return this.shownTick < this.latestTick;
  }

  get state(): PlaybackState {
    if (!this.started) return "starting";
    if (!this.isInPast) {
      if (this.fault) return "failed";
      if (this.ticksLeft === 0) return "ended";
    }
    return this.paused ? "paused" : "playing";
  }

  /** The game since its last start. It includes the tick of a fault, so that a replay shows it. */
  get recording(): Recording {
    const { assignment } = this.options;
    const ticks = this.latestTick + (this.fault ? 1 : 0);
    const inputs = this.inputs.filter((input) => input.tick <= ticks);
    return { kind: "recording", format: 1, assignment, seed: this.seed, ticks, inputs };
  }

  /** Starts the game, or starts it again. */
  restart(): Promise<void> {
    this.generation++;
    this.seed = this.options.replay?.seed ?? this.options.nextSeed();
    this.fault = this.question = undefined;
    [this.logs, this.logOrigins, this.history, this.inputs, this.waiting] = [[], [], [], [], []];
    this.shownTick = 0;
    this.started = this.paused = false;
    this.pacer.reset();
    this.onRestart();
    this.onChange([]);
    return this.receive(this.options.source.start(this.seed));
  }

  /** Queues the player's input for the next tick. */
  send(input: Input): void {
    if (this.isReplay) return;
    if (this.question && input.type === "keydown") this.togglePause();
    if (this.drops(input)) return;
    if (input.type === "pointermove" && this.waiting.at(-1)?.type === "pointermove") {
      this.waiting.pop();
    }
    this.waiting.push(input);
  }

  /**
   * For a key that is easy to brush: whether to act on it. In the middle of play it only pauses and
   * asks. The same key again is a yes, and any of the game's keys plays on.
   */
  confirms(ending: Ending): boolean {
    const isAtStake = this.question ? this.question !== ending : this.state === "playing";
    if (this.isReplay || !isAtStake) return true;
    [this.question, this.paused] = [ending, true];
    this.onChange([]);
    return false;
  }

  /** Runs the ticks that are due at `now`, in milliseconds. */
  pump(now: number): void {
    if (this.state !== "playing") this.pacer.reset();
    else if (!this.running) void this.forward(this.ticksDue(now));
  }

  togglePause(): void {
    [this.paused, this.question] = [!this.paused, undefined];
    this.onChange([]);
  }

  /** Pauses, and moves on by whole ticks. */
  async step(ticks = 1): Promise<void> {
    [this.paused, this.question] = [true, undefined];
    while (this.running) await this.running;
    await this.forward(ticks);
  }

  /** Pauses on a frame of the history. Playing on shows the rest of the history first. */
  seek(tick: number): void {
    [this.paused, this.question] = [true, undefined];
    this.shownTick = Math.min(Math.max(tick, this.history[0]?.tick ?? 0), this.latestTick);
    this.onChange([]);
  }

  stepBack(): void {
    this.seek(this.shownTick - 1);
  }

  close(): void {
    this.generation++;
    this.running = undefined;
    this.started = false;
    this.options.source.close();
  }

  private get latestTick(): number {
    return this.history.at(-1)?.tick ?? 0;
  }

  private get ticksLeft(): number {
    return (this.options.replay?.ticks ?? Infinity) - this.latestTick;
  }

  /** Showing the first frame loads its pictures, and the game must not rush to make up for that. */
  private ticksDue(now: number): number {
    const due = this.pacer.due(now);
    return this.latestTick === 1 ? Math.min(due, 1) : due;
  }

  private async forward(ticks: number): Promise<void> {
    const behind = this.latestTick - this.shownTick;
    if (behind > 0) {
      const from = this.history.length - behind;
      const passed = this.history.slice(from, from + ticks);
      this.shownTick += passed.length;
      this.onChange(passed.flatMap((frame) => frame.cues));
    } else if (this.started && ticks > 0 && this.ticksLeft > 0 && !this.fault) {
      const batch = Array.from({ length: Math.min(ticks, this.ticksLeft) }, (_, index) =>
        this.takeInputs(this.latestTick + 1 + index),
      );
      await this.receive(this.options.source.advance(batch));
    }
  }

  /** A key that went down before the past was visited must still come up. */
  private drops(input: Input): boolean {
    const name = "key" in input ? input.key : "pointer";
    if (input.type === "pointermove") return this.isInPast;
    if (input.type === "keyup" || input.type === "pointerup") return this.dropped.delete(name);
    if (this.isInPast) this.dropped.add(name);
    else this.dropped.delete(name);
    return this.isInPast;
  }

  private takeInputs(tick: number): Input[] {
    const ignored = this.history.at(-1)?.ignoredKey;
    const isHeard = (input: Input): boolean => input.type !== "keydown" || input.key !== ignored;
    const inputs = this.script.get(tick) ?? this.waiting.splice(0).filter(isHeard);
    this.inputs.push(...inputs.map((input) => ({ tick, ...input })));
    return inputs;
  }

  private receive(answer: Promise<Advance>): Promise<void> {
    const { generation } = this;
    this.running = answer
      .catch((error: unknown): Advance => {
        const blame =
          error instanceof UserError ? "" : "Arcade Workbench itself failed, not your code: ";
        const message = blame + messageOf(error);
        return { frames: [], logs: [], fault: { message } };
      })
      .then((advance) => {
        if (generation === this.generation) this.accept(advance);
      });
    return this.running;
  }

  private accept({ frames, logs, origins, fault }: Advance): void {
    const following = this.shownTick === this.latestTick;
    this.running = undefined;
    this.started = true;
    this.fault = fault;
    this.history.push(...frames);
    this.history.splice(0, this.history.length - HISTORY_TICKS);
    this.shownTick = following ? this.latestTick : Math.max(this.shownTick, this.history[0].tick);
    if (logs.length > 0) {
      this.logs = [...this.logs, ...logs].slice(-KEPT_LOG_LINES);
      const added = logs.map((_, at) => origins?.[at]);
      this.logOrigins = [...this.logOrigins, ...added].slice(-KEPT_LOG_LINES);
    }
    this.onChange(following ? frames.flatMap((frame) => frame.cues) : []);
  }
}
