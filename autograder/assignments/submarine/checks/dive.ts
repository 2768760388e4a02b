import {
  culprit,
  z,
  type Box,
  type Finding,
  type Frame,
  type Input,
  type Lab,
  type Mark,
  type Play,
  type Point,
  type SpriteCommand,
} from "arcade-workbench/checks";
import { SCREEN } from "../rules";
import { isOriginal } from "./layout";
import { openMenu, startGame, type RigOptions } from "./menu";
import { playerIn } from "./sights";
import { findStores, maximums, USUAL_MAXIMUMS, type Vital } from "./stores";

/** One tick of a dive. Once the game's scene has ended, `health` and `air` are NaN. */
export interface Moment {
  tick: number;
  frame: Frame;
  player?: SpriteCommand;
  health: number;
  air: number;
  /** Whether the game's scene has ended. */
  isOver: boolean;
}

export const CENTRE: Point = { x: SCREEN / 2, y: SCREEN / 2 };
/** On top of a submarine that has not moved. */
export const HEAD_ON: Point = { x: CENTRE.x + 30, y: CENTRE.y };
/** An event takes a tick, and a student may pass it on in another. */
export const LATENCY = 5;
/** JSON has no NaN. */
export const anyNumber = z
  .number()
  .nullable()
  .transform((value) => value ?? NaN);

const OUT_OF_THE_WAY: Point = { x: 800, y: 130 };

export interface DiveOptions extends RigOptions {
  /** What is filled up again when it runs low, so that a fault in its use cannot end the dive. */
  keepsUp?: Vital[];
}

/** For a dive that is about something other than staying alive. */
export const IMMORTAL: DiveOptions = { keepsUp: ["health", "air"] };

/** A game in an empty sea, for a check to stage scenes in. Starting one ends the one before. */
export class Dive {
  readonly play: Play;
  /** This submarine's maximums, whatever the handout's are. */
  readonly max: Record<Vital, number>;
  /** The game's first frame. */
  readonly opening: Frame;
  /** Why what this dive sets may not have taken effect. */
  readonly doubt?: string;
  /** The first tick of the game, or of the scene that is being staged. */
  private from: number;

  constructor(lab: Lab, options: DiveOptions = {}) {
    const stores = isOriginal(lab) ? findStores(lab) : undefined;
    const play = (this.play = openMenu(lab, options));
    this.from = startGame(lab, play);
    this.opening = play.at(this.from);
    this.max = play.ask("findMaximums", maximums, USUAL_MAXIMUMS);
    if (stores) play.call("useStores", stores.keys);
    this.doubt = stores?.doubt;
    play.call("startReadings");
    this.keepUp(options.keepsUp ?? []);
  }

  /** Runs some ticks, with these inputs on the first. */
  run(ticks: number, inputs: Input[] = []): Moment[] {
    const { play } = this;
    const frames = [play.step(inputs), ...play.run(ticks - 1)];
    const readings = play.ask("takeReadings", z.array(z.tuple([anyNumber, anyNumber])));
    return frames.map((frame, index) => {
      const [health, air] = readings[index] ?? [NaN, NaN];
      const isOver = index >= readings.length;
      return { tick: frame.tick, frame, player: playerIn(frame), health, air, isOver };
    });
  }

  /** Runs `stride` ticks at a time, until a moment has passed the test or the ticks are used up. */
  runUntil(test: (moment: Moment) => unknown, maxTicks: number, stride = 1): Moment[] {
    const moments: Moment[] = [];
    while (moments.length < maxTicks && !moments.slice(-stride).some(test)) {
      moments.push(...this.run(Math.min(stride, maxTicks - moments.length)));
    }
    return moments;
  }

  set(player: Partial<Point> & { health?: number; air?: number }): void {
    this.play.call("setPlayer", player);
  }

  keepUp(vitals: Vital[]): void {
    this.play.call("keepUp", vitals);
  }

  /** Brings a node out of its pool, the one with this id if told. Returns its id. */
  place(kind: "mine" | "bubble", { x, y }: Point = HEAD_ON, id: number | null = null): number {
    return this.play.ask("place", z.number(), kind, x, y, id);
  }

  move(id: number, { x, y }: Point = OUT_OF_THE_WAY): void {
    this.play.call("move", id, x, y);
  }

  /** Returns a node to its pool, whether or not the student's code would. */
  putAway(id: number): void {
    this.move(id);
    this.play.call("hide", id);
  }

  /** A node touches the submarine for some ticks. It is then moved, in case nothing hides it. */
  touch(kind: "mine" | "bubble", ticks: number): Moment[] {
    const id = this.place(kind);
    const moments = this.run(ticks);
    this.move(id);
    return moments;
  }

  /** Keeps what came before out of any clip. */
  cut(): void {
    this.from = this.play.tick + 1;
  }

  /** What went wrong at a moment. The culprit is the submarine unless told. */
  finding(
    saw: string,
    { tick, player }: Pick<Moment, "tick" | "player">,
    thing: (Box & { id: number }) | undefined = player,
    ...more: Mark[]
  ): Exclude<Finding, string> {
    const marks = [...(thing ? [culprit(thing)] : []), ...more];
    const from = tick >= this.from ? this.from : undefined;
    const evidence = { play: this.play, tick, from, marks };
    // No rule that a dive judges rests on a sound.
    const slip = this.play.forgiven.find((one) => one.topic !== "sound" && one.tick <= tick);
    const finding = { saw, evidence, unsure: this.doubt };
    return slip ? { ...finding, saw: `${saw}\n${slip.message}`, location: slip.location } : finding;
  }
}

export function last<T>(items: T[]): T {
  return items[items.length - 1];
}
