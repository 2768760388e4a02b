import type * as z from "zod";
import { StudentFault, type Forgiven } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import { didYouMean } from "../../engine/core/suggest";
import { tap, type Input, type TimedInput } from "../../engine/core/input";
import type { Session } from "../../engine/sandbox/session";
import type { Play as AuthorsPlay, PlayOptions } from "../checks/lab";

const TICKS_PER_HEARTBEAT = 30;
const MAX_SHOWN_LENGTH = 80;

export interface PlayHooks extends Pick<PlayOptions, "keep"> {
  heartbeat: () => void;
  /** The file that is run and what it exports, unless that file is the student's. */
  entry?: { name: string; exports: string[] };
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
    this.answerOf(name, values);
  }

  ask<T>(name: string, schema: z.ZodType<T>, ...values: unknown[]): T {
    const answer = schema.safeParse(this.answerOf(name, values), { reportInput: true });
    if (!answer.success) throw wrongKindOfAnswer(answer.error.issues[0]);
    return answer.data;
  }

  private answerOf(name: string, values: unknown[]): unknown {
    const { entry, heartbeat } = this.hooks;
    // In the sandbox this would be an error like any other, and be put down to the student.
    if (entry && !entry.exports.includes(name) && !entry.exports.includes("*")) {
      const advice = didYouMean(name, entry.exports) || " Export it from a rig, and play that rig.";
      throw new Error(`${entry.name} exports no function "${name}".${advice}`);
    }
    heartbeat();
    return this.enter(() => this.session.call(name, values));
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

/** An answer crosses as JSON, in which undefined, NaN and Infinity are all null. */
function wrongKindOfAnswer(issue: z.core.$ZodIssue): StudentFault {
  const { input } = issue;
  const shown =
    input === null || input === undefined
      ? "undefined, null, NaN or Infinity"
      : JSON.stringify(input).slice(0, MAX_SHOWN_LENGTH);
  const key = issue.path.findLast((step) => typeof step === "string");
  const wanted = issue.code === "invalid_type" ? `of type ${issue.expected}` : "of another kind";
  return new StudentFault({
    message: `Your code gave ${shown}${key ? ` for ${key}` : ""}, where a value ${wanted} was needed.`,
  });
}
