import type * as z from "zod";
import type { Frame } from "../../engine/core/frame";
import { tap, type Input, type TimedInput } from "../../engine/core/input";
import { garbledOutput, type Forgiven, type Session } from "../../engine/sandbox/session";

const TICKS_PER_HEARTBEAT = 30;

export interface PlayHooks {
  /** Cuts each frame down to what the checks read, since a play keeps them all. */
  keep?: (frame: Frame) => Frame;
  heartbeat: () => void;
}

/** One game as a check plays it. It can run only during that check; its frames stay readable. */
export class Play {
  readonly frames: Frame[] = [];
  readonly inputs: TimedInput[] = [];

  constructor(
    private readonly session: Session,
    private readonly hooks: PlayHooks,
  ) {}

  /** The latest frame's tick, or 0 before the first. */
  get tick(): number {
    return this.frames.length;
  }

  /** Mistakes that the kit let the game go on from. The check that one spoils should fail for it. */
  get forgiven(): readonly Forgiven[] {
    return this.session.forgiven;
  }

  at(tick: number): Frame {
    return this.frames[tick - 1];
  }

  /** Runs one tick with these inputs. */
  step(inputs: Input[] = []): Frame {
    this.inputs.push(...inputs.map((input) => ({ tick: this.tick + 1, ...input })));
    this.advance([inputs]);
    return this.at(this.tick);
  }

  /** Runs one tick in which a key goes down and comes up. */
  press(key: string): Frame {
    return this.step(tap(key));
  }

  /** Runs ticks with no input, which is quicker than stepping, and returns their frames. */
  run(ticks: number): Frame[] {
    const from = this.tick;
    for (let left = ticks; left > 0; left -= TICKS_PER_HEARTBEAT) {
      this.advance(Array.from({ length: Math.min(left, TICKS_PER_HEARTBEAT) }, () => []));
    }
    return this.frames.slice(from);
  }

  /** Calls a function that the rig exports, with JSON values. */
  call(name: string, ...values: unknown[]): void {
    this.hooks.heartbeat();
    this.session.call(name, values);
  }

  /** Like `call`, for an answer. The rig shares a realm with the student, so it is validated. */
  ask<T>(name: string, schema: z.ZodType<T>, ...values: unknown[]): T {
    this.hooks.heartbeat();
    const answer = schema.safeParse(this.session.call(name, values));
    if (!answer.success) throw garbledOutput();
    return answer.data;
  }

  private advance(inputsByTick: Input[][]): void {
    const { keep, heartbeat } = this.hooks;
    const fresh: Frame[] = [];
    heartbeat();
    try {
      this.session.advance(inputsByTick, fresh);
    } finally {
      this.frames.push(...(keep ? fresh.map(keep) : fresh));
    }
  }
}
