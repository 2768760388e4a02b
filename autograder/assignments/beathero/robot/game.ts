import {
  audio,
  culprit,
  readouts,
  Visibility,
  z,
  type DrawCommand,
  type Evidence,
  type Frame,
  type Lab,
  type Luck,
  type Mark,
  type Play,
  type StudentFault,
} from "arcade-workbench/checks";
import { isArrow, MAX_GAME_SECONDS } from "../rules";
import type { Beat } from "./beat";
import { BeatTracker } from "./beat-tracker";
import { Footage } from "./footage";
import type { Legend } from "./legend";
import { LATENCY, MAX_LEAD_IN, QUIET, ticksIn } from "./limits";
import type { Press } from "./press";
import { judgeBeats } from "./referee";
import { indexOfBackdrop, textsAmong } from "./screen";
import { Sight } from "./sight";
import { timersAmong } from "./timer";

/** How long a game is played if its end is unknown, or too far off. */
export const TICKS_WITHOUT_END = ticksIn(30);
const MAX_TICKS = ticksIn(MAX_GAME_SECONDS) + MAX_LEAD_IN;
const RECENT_SCREENS = 16;
const TICKS_BEFORE_A_KEY = 10;
/** A screen may take this long to come, and to heed a key. */
const TICKS_PER_SCREEN = ticksIn(4);

const drawReport = z.object({
  /** Through the kit. */
  changedSomething: z.boolean(),
  randoms: z.record(z.string(), z.number()),
});

/** What the robot has found out about the student's game before it plays one. */
export interface Knowledge {
  legend: Legend;
  /** The keys that lead from the start screen into the game. */
  opening: string[];
  /** How long a game lasts, for one that has no timer to tell. */
  ticks: number;
  hasBeats: boolean;
  /** The heights at which beats have been seen to change. */
  turningPoints: number[];
}

/** A finding that can be watched. */
export interface Shown {
  saw: string;
  evidence: Evidence;
}

/** One game, and all that the robot made of what it saw. */
export class Game {
  readonly play: Play;
  readonly sight: Sight;
  readonly presses: Press[] = [];
  /** The tick of the key that started it. */
  start = Infinity;
  tracker: BeatTracker;
  /** What went on before that. */
  prelude: { beats: Beat[]; timers: readouts.Countdown[] } = { beats: [], timers: [] };
  /** Whole frames that a script wants to be looked at later, by tick. */
  readonly snapshots = new Map<number, Frame>();
  /** What cut the game short. All that came before it still counts. */
  fault?: StudentFault;
  /** What `draw` did besides drawing. A game that crashed cannot say. */
  drawing?: z.infer<typeof drawReport>;
  private readonly footage = new Footage();
  private readonly hearing = new audio.Hearing();
  private readonly recent = new Map<number, { frame: Frame; screen: DrawCommand[] }>();
  /** Those on top, and those under a background. */
  private numbers = [new readouts.CounterTracker(), new readouts.CounterTracker()];
  private known?: { tick: number; timers: readouts.Countdown[] };

  /** Its chance is fixed by `take` and `luck` alone, so that no verdict depends on the seed. */
  constructor(
    lab: Lab,
    public knowledge: Knowledge,
    take: number,
    luck: Luck = {},
  ) {
    this.sight = new Sight(new Visibility(lab));
    this.tracker = this.newTracker();
    this.play = lab.play({ rig: "game", take, luck, keep: (frame) => this.see(frame) });
  }

  get legend(): Legend {
    return this.knowledge.legend;
  }

  get tick(): number {
    return this.play.tick;
  }

  get beats(): Beat[] {
    return this.tracker.beats;
  }

  /** Every number that was drawn, whether or not a player could read it. */
  get counters(): readouts.Counter[] {
    return this.numbers.flatMap(({ counters }) => counters);
  }

  /** The likeliest first. */
  get timers(): readouts.Countdown[] {
    if (this.known?.tick !== this.tick) {
      const early = this.counters.filter(({ first }) => first.tick <= this.start + MAX_LEAD_IN);
      this.known = { tick: this.tick, timers: timersAmong(early, this.beats[0]?.born) };
    }
    return this.known.timers;
  }

  get timer(): readouts.Countdown | undefined {
    return this.timers[0];
  }

  /** When the timer or the beats got going, after any lead-in. */
  get underWay(): number {
    const firstSecond = (this.timer?.run[1].tick ?? Infinity) - ticksIn(1);
    return Math.max(
      this.start,
      Math.min(this.beats[0]?.born ?? Infinity, firstSecond, this.start + MAX_LEAD_IN),
    );
  }

  get lastMove(): number {
    return this.beats.reduce((last, { lastMoved }) => Math.max(last, lastMoved), this.start);
  }

  get isTooLong(): boolean {
    return (
      this.timer !== undefined && readouts.endOf(this.timer, this.tick) > this.start + MAX_TICKS
    );
  }

  /** When the game ended or is expected to, or else when the robot gives up on it. */
  get end(): number {
    const { timer, start, tick, lastMove } = this;
    if (timer) return this.isTooLong ? start + TICKS_WITHOUT_END : readouts.endOf(timer, tick);
    if (this.beats.length === 0) return start + MAX_LEAD_IN + ticksIn(5);
    return tick - lastMove >= QUIET ? lastMove : start + this.knowledge.ticks;
  }

  /** The last tick on which the game was surely still under way. */
  get lastLive(): number {
    const last =
      this.timer || this.beats.length === 0 ? this.end : Math.min(this.end, this.lastMove);
    return Math.min(this.tick, last - 2 * LATENCY);
  }

  /** The first tick on which the game must surely be over. */
  get overBy(): number {
    const { timer } = this;
    return (
      (timer?.ranOut ? timer.zeroTick : this.lastLive + 2 * LATENCY) + readouts.LAST_SECOND_TICKS
    );
  }

  /** Looks at the start screen for a moment, presses these keys, and then starts the game. */
  begin(...choices: string[]): void {
    const { opening } = this.knowledge;
    for (const [at, key] of [...choices, ...opening].entries()) {
      this.play.run(at > choices.length ? TICKS_PER_SCREEN : TICKS_BEFORE_A_KEY);
      if (at === choices.length + opening.length - 1) this.forgetPrelude();
      this.play.press(key);
    }
  }

  /** Presses nothing until so many seconds after the end, or until `isEnough`. */
  sitOut(seconds: number, isEnough: () => boolean = () => false): void {
    while (!isEnough()) {
      const last =
        Math.min(this.end, this.start + MAX_TICKS) + readouts.LAST_SECOND_TICKS + ticksIn(seconds);
      if (last <= this.tick) return;
      this.play.run(Math.min(last - this.tick, ticksIn(1)));
    }
  }

  askAboutDrawing(): void {
    this.drawing = this.play.ask("reportOnDraw", drawReport);
  }

  /** All that was drawn on a tick, unless the screen was too busy for every frame to be kept. */
  frameAt(tick: number): Frame | undefined {
    return (
      this.snapshots.get(tick) ?? (this.footage.dropped.has(tick) ? undefined : this.play.at(tick))
    );
  }

  /** What lay over the background on one of the last few ticks. */
  recentScreen(tick: number): DrawCommand[] | undefined {
    return this.recent.get(tick)?.screen;
  }

  /** Keeps the whole of one of the last few frames. */
  snapshot(tick: number): void {
    const frame = this.recent.get(tick)?.frame;
    if (frame) this.snapshots.set(tick, frame);
  }

  /** Whether an arrow key went down on this tick, or just before. */
  isAtKey(tick: number): boolean {
    const input = this.play.inputs.findLast((one) => one.tick <= tick);
    return (
      input !== undefined && "key" in input && isArrow(input.key) && tick - input.tick <= LATENCY
    );
  }

  /** The sounds that were started on this tick, or just after it. */
  soundsAt(tick: number): audio.Sound[] {
    return this.hearing.between(tick, tick + LATENCY);
  }

  finding(saw: string, tick: number, ...marks: Mark[]): Shown {
    const shown = Math.max(1, Math.min(Math.round(tick), this.tick));
    return { saw, evidence: { play: this.play, tick: shown, marks } };
  }

  /** A finding that points at a beat, as it last was if it has gone. */
  blame(beat: Beat, tick: number, saw: string, ...marks: Mark[]): Shown {
    const shown = Math.max(beat.born, Math.min(tick, beat.lastSeen));
    return this.finding(saw, shown, culprit(beat.boxAt(shown)), ...marks);
  }

  private newTracker(): BeatTracker {
    return new BeatTracker(this.legend, (tick) => this.isAtKey(tick));
  }

  private forgetPrelude(): void {
    this.prelude = { beats: this.beats, timers: timersAmong(this.counters) };
    this.tracker = this.newTracker();
    this.numbers = [new readouts.CounterTracker(), new readouts.CounterTracker()];
    this.start = this.tick + 1;
  }

  private see(frame: Frame): Frame {
    const { tick, commands } = frame;
    const backdrop = indexOfBackdrop(commands, this.legend);
    const screen = commands.slice(backdrop);
    this.recent.set(tick, { frame, screen }).delete(tick - RECENT_SCREENS);
    this.sight.see(frame);
    this.hearing.hear(frame);
    this.tracker.see(
      screen.filter((command) => command.kind === "sprite"),
      tick,
    );
    this.numbers[0].see(textsAmong(screen), tick);
    if (backdrop > 1) this.numbers[1].see(textsAmong(commands.slice(0, backdrop)), tick);
    judgeBeats(this, tick);
    return this.footage.keep(frame);
  }
}
