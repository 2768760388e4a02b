import * as z from "zod";
import { StudentFault } from "../../../../engine/core/fault";
import type { Box, Frame, Point } from "../../../../engine/core/frame";
import { culprit, expected } from "../../../../engine/core/marks";
import type { Finding } from "../../../runner/grading";
import type { Lab } from "../../../runner/lab";
import type { Play } from "../../../runner/play";
import { ROAD_WIDTH, STEP, type Direction } from "../rules";

/** The frog's properties at one moment. A value of the wrong type is as the student would print it. */
export interface FrogState {
  /** The latest tick. */
  tick: number;
  rect: Box;
  /** In quotes, if it is a string. */
  direction: string;
  jumpDistance: number | string;
}

/** Far enough from every edge for two hops. */
export const MIDDLE: Point = { x: 432, y: 240 };

const MOST_COMMANDS = 20;
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const stateSchema = z.object({
  rect: z.union([box, z.string()]),
  direction: z.string(),
  jumpDistance: z.union([z.number(), z.string()]),
});

/** The student's Frog, alone on the screen. */
export class TestFrog {
  readonly play: Play;
  /** The first tick of each frog, so that a clip shows just one. */
  private readonly births: number[] = [];

  constructor(lab: Lab) {
    const keep = (frame: Frame): Frame => ({
      ...frame,
      commands: frame.commands.slice(0, MOST_COMMANDS),
    });
    this.play = lab.play({ rig: "frog", keep });
  }

  /** Makes a new Frog, puts it at this place if its constructor did not, and draws it once. */
  create({ x, y }: Point): FrogState {
    this.births.push(this.play.tick + 1);
    this.play.call("create", x, y);
    this.play.call("moveTo", x, y);
    return this.show();
  }

  /** Draws the frog without calling its update. */
  show(): FrogState {
    this.play.call("useUpdate", false);
    this.play.step();
    this.play.call("useUpdate", true);
    return this.state();
  }

  jump(direction: Direction): FrogState {
    return this.state("jump", direction);
  }

  /** The state after each of these updates. */
  update(ticks: number): FrogState[] {
    return Array.from({ length: ticks }, () => {
      this.play.step();
      return this.state();
    });
  }

  /** A finding whose clip outlines the frog, and the place where it should be. */
  finding(saw: string, { tick, rect }: FrogState, place?: Point): Finding {
    const size = { width: ROAD_WIDTH, height: ROAD_WIDTH };
    const marks = [culprit(rect), ...(place ? [expected({ ...place, ...size })] : [])];
    const from = this.births.findLast((birth) => birth <= tick);
    return { saw, evidence: { play: this.play, tick, from, marks } };
  }

  private state(call = "state", ...values: unknown[]): FrogState {
    const { rect, ...rest } = this.play.ask(call, stateSchema, ...values);
    if (typeof rect !== "string") return { ...rest, rect, tick: this.play.tick };
    throw new StudentFault({ message: `A Frog's rect must be a Rect, but it is ${rect}.` });
  }
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function written({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function along({ x, y }: Point, direction: Direction, pixels: number): Point {
  return { x: x + STEP[direction].x * pixels, y: y + STEP[direction].y * pixels };
}

/** Across plus down, which for a straight hop is its length. */
export function distance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}
