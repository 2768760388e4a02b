import type { Frame } from "../core/frame";
import type { Script } from "../trace/script";
import type { Trace } from "../trace/trace";
import { Replay, type ReplayTools } from "./replay";

/** Objects show their contents this far to each side of a tick that is looked at. */
const NEARBY_TICKS = 60;

/**
 * The traces of one play. The whole one has every number, but the contents of objects only at its
 * end, and a long one has dropped its middle. So a look further back gets a second, nearby one.
 */
export class Replays {
  private nearby?: Replay;
  private coming?: { tick: number; replay: Promise<Replay>; done: Promise<void> };

  private constructor(
    readonly whole: Replay,
    private script: Script,
    private readonly tools: ReplayTools,
    private readonly onBetterTrace: () => void,
  ) {}

  static async start(
    { script, lastTick }: { script: Script; lastTick: number },
    tools: ReplayTools,
    onBetterTrace: () => void,
  ): Promise<Replays> {
    const whole = await Replay.start(script, tools, lastTick - NEARBY_TICKS);
    await whole.runTo(lastTick, script);
    return new Replays(whole, script, tools, onBetterTrace);
  }

  get lastTick(): number {
    return this.whole.trace.lastTick;
  }

  get traces(): Trace[] {
    return [this.whole, this.nearby].flatMap((replay) => replay?.trace ?? []);
  }

  frameOf(tick: number): Frame | undefined {
    return this.whole.frames.get(tick) ?? this.nearby?.frames.get(tick);
  }

  extend(script: Script, lastTick: number): Promise<void> {
    return this.whole.runTo(lastTick, (this.script = script));
  }

  /** The best trace of a tick that is at hand. It waits only if there is none. */
  async traceOf(wanted: number): Promise<Trace> {
    const tick = Math.min(Math.max(wanted, 0), this.lastTick);
    const { whole, nearby } = this;
    if (nearby && tick > nearby.trace.lastTick && tick <= nearby.trace.lastTick + NEARBY_TICKS) {
      if (tick < whole.previewFrom || !whole.holds(tick)) await nearby.runTo(tick, this.script);
    }
    const holders = [whole, nearby].filter((replay) => replay?.holds(tick)) as Replay[];
    const best = holders.find(({ previewFrom }) => previewFrom <= tick);
    if (best) return best.trace;
    const tracing = this.traceNear(tick, holders.length > 0 ? NEARBY_TICKS : 0);
    if (holders.length > 0) return holders[0].trace;
    await tracing;
    return (this.nearby ?? whole).trace;
  }

  /** A run that is under way will do, if it stops at most `slack` ticks later. */
  private traceNear(tick: number, slack: number): Promise<void> {
    const { coming } = this;
    if (coming && tick <= coming.tick && coming.tick - tick <= slack) return coming.done;
    void coming?.replay.then((old) => (old.isAbandoned = true));
    const replay = Replay.start(this.script, this.tools, tick - NEARBY_TICKS);
    const done = replay.then(async (fresh) => {
      await fresh.runTo(tick, this.script);
      if (fresh.isAbandoned || this.coming?.replay !== replay) return;
      [this.nearby, this.coming] = [fresh, undefined];
      this.onBetterTrace();
    });
    this.coming = { tick, replay, done };
    return done;
  }
}
