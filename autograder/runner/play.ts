import type * as z from "zod";
import { StudentFault } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import { tap, type Input, type TimedInput } from "../../engine/core/input";
import { garbledOutput, type Forgiven, type Session } from "../../engine/sandbox/session";
import type { Play as AuthorsPlay, PlayOptions } from "../checks/lab";

const TICKS_PER_HEARTBEAT = 30;

export interface PlayHooks extends Pick<PlayOptions, "keep"> {
  heartbeat: () => void;
  onFault?: (fault: StudentFault, play: Play) => void;
}

export class Play implements AuthorsPlay {
  readonly frames: Frame[] = [];
  readonly inputs: TimedInput[] = [];

  constructor(
    private readonly session: Session,
    private readonly hooks: PlayHooks,
  ) {}

  get tick(): number {
    return this.frames.length;
  }

  get forgiven(): readonly Forgiven[] {
    return this.session.forgiven;
  }

  at(tick: number): Frame {
    return this.frames[tick - 1];
  }

  step(inputs: Input[] = []): Frame {
    this.inputs.push(...inputs.map((input) => ({ tick: this.tick + 1, ...input })));
    this.advance([inputs]);
    return this.at(this.tick);
  }

  press(key: string): Frame {
    return this.step(tap(key));
  }

  run(ticks: number): Frame[] {
    const from = this.tick;
    for (let left = ticks; left > 0; left -= TICKS_PER_HEARTBEAT) {
      this.advance(Array.from({ length: Math.min(left, TICKS_PER_HEARTBEAT) }, () => []));
    }
    return this.frames.slice(from);
  }

  call(name: string, ...values: unknown[]): void {
    this.hooks.heartbeat();
    this.enter(() => this.session.call(name, values));
  }

  ask<T>(name: string, schema: z.ZodType<T>, ...values: unknown[]): T {
    this.hooks.heartbeat();
    const answer = schema.safeParse(this.enter(() => this.session.call(name, values)));
    if (!answer.success) throw garbledOutput();
    return answer.data;
  }

  private enter<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (error instanceof StudentFault) this.hooks.onFault?.(error, this);
      throw error;
    }
  }

  private advance(inputsByTick: Input[][]): void {
    const { keep, heartbeat } = this.hooks;
    const fresh: Frame[] = [];
    heartbeat();
    try {
      this.enter(() => this.session.advance(inputsByTick, fresh));
    } finally {
      this.frames.push(...(keep ? fresh.map(keep) : fresh));
    }
  }
}
