import type { Clip, ClipFrame } from "./clip";
import { Pacer } from "./clock";
import type { DrawCommand, Frame, Point, SoundCue } from "./frame";
import type { Mark } from "./marks";

/** A failure's last ticks play in slow motion, or a hop of eight would be over in a blink. */
const SLOW_TICKS = 16;
const SLOW_SPEED = 0.2;
/** A tap lasts one tick, and is shown for long enough to read. */
const TAP_SHOWN_TICKS = 15;

/** What both views share when they show a clip. A view calls `pump` often, and shows the fields. */
export class ClipPlayer {
  /** Called when anything that a view shows has changed, with the sounds that are now due. */
  onChange: (cues: SoundCue[]) => void = () => {};

  private index = 0;
  private paused = false;
  private readonly pacer = new Pacer();
  private lastPump?: number;
  /** The clip's own clock, in milliseconds, which slow motion holds back. */
  private elapsed = 0;

  constructor(readonly clip: Clip) {}

  get frame(): ClipFrame {
    return this.clip.frames[this.index];
  }

  /** "ended": it has stopped on its last frame, which for a failure is the first wrong one. */
  get state(): "playing" | "paused" | "ended" {
    if (this.ticksLeft === 0) return "ended";
    return this.paused ? "paused" : "playing";
  }

  get ticksLeft(): number {
    return this.clip.frames.length - 1 - this.index;
  }

  get isSlow(): boolean {
    return this.clip.checkId !== undefined && this.ticksLeft <= SLOW_TICKS;
  }

  /** All the marks on the last frame. Before it, those that can follow something by its id. */
  get marks(): Mark[] {
    const { marks, frames } = this.clip;
    if (this.ticksLeft === 0) return marks;
    return marks.flatMap((mark) => followed(mark, this.frame, frames[frames.length - 1]));
  }

  /** The keys that are down on this frame, or were tapped a moment ago. */
  get keys(): string[] {
    const { tick: now } = this.frame;
    const [held, tapped] = [new Set<string>(), new Set<string>()];
    for (const input of this.clip.inputs.filter(({ tick }) => tick <= now)) {
      const isRecent = now - input.tick < TAP_SHOWN_TICKS;
      if (input.type === "keydown") held.add(input.key);
      if (input.type === "keyup") held.delete(input.key);
      if (input.type === "keydown" && isRecent) tapped.add(input.key);
      if (input.type === "pointerdown" && isRecent) tapped.add("click");
    }
    return [...new Set([...held, ...tapped])];
  }

  /** Where the pointer last was, if the clip uses it. */
  get pointer(): Point | undefined {
    const input = this.clip.inputs.findLast((one) => "x" in one && one.tick <= this.frame.tick);
    return input && "x" in input ? { x: input.x, y: input.y } : undefined;
  }

  /** Shows the frames that are due at `now`, in milliseconds. */
  pump(now: number): void {
    const passed = now - (this.lastPump ?? now);
    const isFirst = this.lastPump === undefined;
    this.lastPump = now;
    if (this.state !== "playing") return;
    this.elapsed += passed * (this.isSlow ? SLOW_SPEED : 1);
    // A pacer owes a tick at once, and the first frame must be seen too.
    const due = this.pacer.due(this.elapsed);
    if (due > 0 && !isFirst) this.forward(due);
  }

  /** At the end, plays it again. */
  togglePause(): void {
    if (this.state === "ended") return this.restart();
    this.paused = !this.paused;
    this.onChange([]);
  }

  restart(): void {
    [this.index, this.paused] = [0, false];
    this.onChange([]);
  }

  /** Pauses, and moves on by whole ticks. */
  step(ticks = 1): void {
    this.paused = true;
    this.forward(ticks);
  }

  stepBack(): void {
    this.seek(this.frame.tick - 1);
  }

  /** Pauses on the clip's frame that is nearest to this tick. */
  seek(tick: number): void {
    const { frames } = this.clip;
    this.paused = true;
    this.index = Math.min(Math.max(tick - frames[0].tick, 0), frames.length - 1);
    this.onChange([]);
  }

  private forward(ticks: number): void {
    const passed = this.clip.frames.slice(this.index + 1, this.index + 1 + ticks);
    this.index += passed.length;
    this.onChange(passed.flatMap(({ cues }) => cues));
  }
}

/** The mark as it lies on an earlier frame: it keeps its place on the thing that it marks. */
export function followed(mark: Mark, frame: Frame, last: Frame): Mark[] {
  if (!mark.id) return [];
  const then = last.commands.find(({ id }) => id === mark.id);
  const now = frame.commands.find(
    ({ id, kind }) => id === mark.id && (then?.kind ?? kind) === kind,
  );
  if (!now) return [];
  // A label speaks of the fault, which has not happened yet.
  const bare = { ...mark, label: undefined };
  if (bare.shape === "box" && now.kind !== "text" && (!then || hasBoxOf(bare, then))) {
    return [{ ...bare, x: now.x, y: now.y, width: now.width, height: now.height }];
  }
  return then ? [{ ...bare, x: mark.x + now.x - then.x, y: mark.y + now.y - then.y }] : [];
}

function hasBoxOf(mark: Mark, command: DrawCommand): boolean {
  if (mark.shape !== "box" || command.kind === "text") return false;
  return mark.width === command.width && mark.height === command.height;
}
