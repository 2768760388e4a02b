import {
  culprit,
  expected,
  StudentFault,
  z,
  type Box,
  type Finding,
  type Frame,
  type Lab,
  type Play,
  type Point,
} from "arcade-workbench/checks";
import { ROAD_WIDTH, STEP, type Direction } from "../rules";

/** The frog's properties at one moment. A value of the wrong type is as the student would print it. */
export interface FrogState {
  /** The latest tick. */
  tick: number;
  rect: Box;
  /** In quotes, if it is a string. */
  direction: string;
  jumpDistance: number | string;
  hasPictures: boolean;
}

/** What the rig makes of the frog, whatever its methods did. */
interface Pose extends Partial<Point> {
  direction?: Direction;
  jumpDistance?: number;
}

/** Far enough from every edge for two hops. */
export const MIDDLE: Point = { x: 432, y: 240 };

const MAX_COMMANDS = 40;
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const stateSchema = z.object({
  rect: z.union([box, z.string()]),
  direction: z.string(),
  jumpDistance: z.union([z.number(), z.string()]),
  hasPictures: z.boolean(),
});

/** The student's Frog, alone on the screen. */
export class TestFrog {
  readonly play: Play;
  /** The first tick of each frog, so that a clip shows just one. */
  private readonly births: number[] = [];

  constructor(lab: Lab) {
    const keep = (frame: Frame): Frame => ({
      ...frame,
      commands: frame.commands.slice(0, MAX_COMMANDS),
    });
    this.play = lab.play({ rig: "frog", keep });
  }

  /** Makes a new Frog, and leaves it as its constructor did. */
  construct({ x, y }: Point): void {
    this.births.push(this.play.tick + 1);
    this.play.call("create", x, y);
  }

  /** Makes a new Frog that rests at this place and faces forward, and draws it once. */
  create(place: Point): FrogState {
    this.construct(place);
    this.pose({ ...pointOf(place), direction: "forward", jumpDistance: 0 });
    return this.show();
  }

  pose(pose: Pose): FrogState {
    return this.state("pose", pose);
  }

  /** Draws the frog without calling its update. */
  show(): FrogState {
    this.play.call("useUpdate", false);
    this.play.step();
    this.play.call("useUpdate", true);
    return this.state();
  }

  /** Like `jump`, where an error in it is another check's to report. */
  tryJump(direction: Direction): FrogState {
    return this.state("tryJump", direction);
  }

  /** Calls jump, for whatever else it notes down, and then starts a right hop whether it did or not. */
  launch(direction: Direction): FrogState {
    const { rect } = this.state();
    this.tryJump(direction);
    return this.pose({ ...pointOf(rect), direction, jumpDistance: ROAD_WIDTH });
  }

  /** Runs one update, after which the frog is in this pose whatever update does. */
  updateTo(pose: Pose): FrogState {
    this.play.call("overruleUpdate", pose);
    return this.update(1)[0];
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

/** Which way a frog has gone from the middle. */
export function headingOf({ x, y }: Point): Point {
  return { x: Math.sign(x - MIDDLE.x), y: Math.sign(y - MIDDLE.y) };
}

/** Across plus down, which for a straight hop is its length. */
export function distance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}
