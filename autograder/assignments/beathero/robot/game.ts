import * as z from "zod";
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { StudentFault } from "../../../../engine/core/fault";
import type { DrawCommand, Frame, SpriteCommand } from "../../../../engine/core/frame";
import { culprit, type Mark } from "../../../../engine/core/marks";
import type { Evidence } from "../../../runner/grading";
import type { Lab } from "../../../runner/lab";
import type { Play } from "../../../runner/play";
import { LONGEST_GAME_SECONDS } from "../rules";
import type { Beat } from "./beat";
import { BeatTracker } from "./beat-tracker";
import { CounterTracker, type Counter } from "./counters";
import { Footage } from "./footage";
import { numbersIn } from "./numbers";
import type { Press } from "./press";
import { distance, hasAppeared, placeOf, visibleIn } from "./screen";
import { endOf, findTimer, LAST_SECOND_TICKS, LEAD_IN_TICKS, type Timer } from "./timer";

/** How long a game may take to react to a key. */
export const LATENCY = 3;
/** The handout's 150 pixels, and a little more. */
const BESIDE = 160;
const MOST_BESIDE = 20;
/** How long a game with no timer, or far too long a one, is watched. */
const TICKS_WITHOUT_TIMER = 30 * TICKS_PER_SECOND;
const LONGEST_TICKS = (LONGEST_GAME_SECONDS + 15) * TICKS_PER_SECOND + LEAD_IN_TICKS;

const drawReport = z.object({
  /** Through the kit. */
  changedSomething: z.boolean(),
  randoms: z.record(z.string(), z.number()),
});

/** A finding that can be watched. */
interface Shown {
  saw: string;
  evidence: Evidence;
}

/** One game, and all that the robot made of what it saw. */
export class Game {
  readonly play: Play;
  readonly presses: Press[] = [];
  /** The tick of the Space that started it. */
  start = Infinity;
  tracker = new BeatTracker();
  /** What went on before Space. */
  prelude: { beats: Beat[]; timer?: Timer } = { beats: [] };
  /** What is on the screen now. */
  screen: DrawCommand[] = [];
  /** The screen as it was once a second, by tick. */
  readonly stills = new Map<number, DrawCommand[]>();
  /** What cut the game short. All that came before it still counts. */
  fault?: StudentFault;
  /** What `draw` did besides drawing. A game that crashed cannot say. */
  drawing?: z.infer<typeof drawReport>;
  private readonly footage = new Footage();
  /** The screen just before the latest press. */
  private beforePress: DrawCommand[] = [];
  private numbers = new CounterTracker();
  private known?: { tick: number; timer?: Timer };

  constructor(lab: Lab, take: number) {
    this.play = lab.play({
      rig: "game",
      take,
      keep: (frame) => {
        this.see(frame);
        return this.footage.keep(frame);
      },
    });
  }

  get tick(): number {
    return this.play.tick;
  }

  get beats(): Beat[] {
    return this.tracker.beats;
  }

  get counters(): Counter[] {
    return this.numbers.counters;
  }

  get timer(): Timer | undefined {
    if (this.known?.tick !== this.tick) {
      const early = this.counters.filter(({ first }) => first.tick <= this.start + LEAD_IN_TICKS);
      this.known = { tick: this.tick, timer: findTimer(early) };
    }
    return this.known.timer;
  }

  /** When the game ended or is expected to, or else when the robot gives up on it. */
  get end(): number {
    const { timer, start } = this;
    const end = timer ? endOf(timer, this.tick) : Infinity;
    return end <= start + LONGEST_TICKS ? end : start + TICKS_WITHOUT_TIMER;
  }

  /** The last tick on which the game was surely still under way. */
  get lastLive(): number {
    const moves = this.timer ? [this.end] : this.beats.map(({ lastMoved }) => lastMoved);
    return Math.min(this.tick, Math.max(this.start, ...moves) - 2 * LATENCY);
  }

  /** The first tick on which the game must surely be over. */
  get overBy(): number {
    return (this.timer?.zeroTick ?? this.end) + LAST_SECOND_TICKS;
  }

  /** Looks at the start screen for a moment, presses these keys, and then Space. */
  begin(...keys: string[]): void {
    this.play.run(10);
    for (const key of keys) {
      this.play.press(key);
      this.play.run(10);
    }
    this.prelude = { beats: this.beats, timer: findTimer(this.counters) };
    this.tracker = new BeatTracker();
    this.numbers = new CounterTracker();
    this.start = this.tick + 1;
    this.play.press("space");
  }

  /** Presses nothing until so many seconds after the end, or until tick `limit`. */
  sitOut(seconds: number, limit: number = Infinity): void {
    for (;;) {
      const last = this.end + LAST_SECOND_TICKS + seconds * TICKS_PER_SECOND;
      const left = Math.min(last, limit) - this.tick;
      if (left <= 0) return;
      this.play.run(Math.min(left, TICKS_PER_SECOND));
    }
  }

  askAboutDrawing(): void {
    this.drawing = this.play.ask("reportOnDraw", drawReport);
  }

  /** All that was drawn on a tick, unless the screen was too busy for every frame to be kept. */
  drawnAt(tick: number): DrawCommand[] | undefined {
    return this.footage.dropped.has(tick) ? undefined : this.play.at(tick)?.commands;
  }

  /** The latest still up to this tick. */
  stillAt(tick: number): DrawCommand[] {
    const last = Math.min(tick, this.tick);
    return this.stills.get(last - (last % TICKS_PER_SECOND)) ?? [];
  }

  /** The names of the sounds that began on this tick, or just after it. */
  soundsAt(tick: number): string[] {
    return this.play.frames
      .slice(tick - 1, tick + LATENCY)
      .flatMap(({ cues }) => cues.filter(({ action }) => action === "sound"))
      .map(({ name }) => name);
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

  private see(frame: Frame): void {
    const { tick } = frame;
    const [before, now] = [this.screen, visibleIn(frame)];
    this.screen = now;
    if (tick % TICKS_PER_SECOND === 0) this.stills.set(tick, now.slice(-100));
    this.tracker.see(
      now.filter((command) => command.kind === "sprite"),
      tick,
    );
    this.numbers.see(
      now.filter((command) => command.kind === "text"),
      tick,
    );
    for (const { verdict, sprite, isReal } of this.tracker.current) {
      if (!isReal || !verdict || tick - verdict.tick > LATENCY) continue;
      verdict.beside.push(...this.newBeside(sprite, before));
    }
    const press = this.presses.at(-1);
    if (press?.tick === tick) this.beforePress = before;
    if (press && tick >= press.tick + LATENCY) this.inferVerdict(press);
  }

  /**
   * A beat that an arrow key stops, with a sound or with points, has been judged even if it keeps
   * its picture. The picture is then one check's business, and the others can go on.
   */
  private inferVerdict({ beat, tick, isArrow, isRight }: Press): void {
    if (beat.verdict || beat.lastSeen < this.tick || !isArrow || !beat.stoppedAt(tick)) return;
    const beside = this.newBeside(beat.sprite, this.beforePress);
    const hasPoints = beside.some((one) => one.kind === "text" && numbersIn(one.text).length > 0);
    if (!hasPoints && this.soundsAt(tick).length === 0) return;
    beat.verdict = { kind: isRight || hasPoints ? "hit" : "miss", tick, beside };
  }

  /** What has appeared next to a beat since the screen was as `before`. */
  private newBeside(beat: SpriteCommand, before: DrawCommand[]): DrawCommand[] {
    return this.screen
      .filter((one) => distance(placeOf(one), placeOf(beat)) <= BESIDE)
      .slice(-MOST_BESIDE)
      .filter((one) => !this.isArrow(one) && hasAppeared(one, this.screen, before));
  }

  private isArrow(command: DrawCommand): boolean {
    return this.tracker.current.some(({ sprite }) => sprite === command);
  }
}
