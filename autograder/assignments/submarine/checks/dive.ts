import * as z from "zod";
import { StudentFault } from "../../../../engine/core/fault";
import type { Box, Frame, Point, SpriteCommand } from "../../../../engine/core/frame";
import type { Input } from "../../../../engine/core/input";
import { culprit, type Mark } from "../../../../engine/core/marks";
import type { Finding } from "../../../runner/grading";
import type { Lab } from "../../../runner/lab";
import type { Play } from "../../../runner/play";
import { SCREEN } from "../rules";
import { clickAt, findText, playerIn } from "./sights";

/** One tick of a dive. Once the game is over, `health` and `air` are NaN. */
export interface Moment {
  tick: number;
  frame: Frame;
  player?: SpriteCommand;
  health: number;
  air: number;
}

export const CENTRE: Point = { x: SCREEN / 2, y: SCREEN / 2 };
/** An event takes a tick, and a student may pass it on in another. */
export const LATENCY = 5;
/** JSON has no NaN. */
export const anyNumber = z
  .number()
  .nullable()
  .transform((value) => value ?? NaN);

/** With these off the sea is empty, and a mistake in Part 4 or 5 cannot spoil another part. */
const QUIET = ["spawnMine", "spawnBubble", "handleScreenDespawn", "wrapPlayer", "lockPlayer"];
const MOST_TICKS_TO_START = 120;
const OUT_OF_THE_WAY: Point = { x: 800, y: 130 };

interface DiveOptions {
  rig?: "dive" | "laser";
  /** Methods of the scene, among the quiet ones, that are to run. */
  using?: string[];
  /** More methods to switch off. */
  without?: string[];
}

/** The game at its main menu. */
export function openMenu(lab: Lab, { rig = "dive", using = [], without = [] }: DiveOptions): Play {
  const play = lab.play({ rig });
  play.call("switchOff", [...QUIET.filter((name) => !using.includes(name)), ...without]);
  play.step();
  return play;
}

/** Clicks a button, and returns the first tick with the submarine in it, if one comes. */
export function startFromMenu(play: Play, button: string): number | undefined {
  const place = findText(play.at(play.tick), button);
  if (!place) throw menuFault(`The main menu must have a button that says "${button}".`);
  play.step(clickAt(place));
  for (let waited = 0; waited < MOST_TICKS_TO_START; waited++) {
    if (playerIn(play.step())) return play.tick;
  }
  return undefined;
}

export function startGame(play: Play): number {
  const start = startFromMenu(play, "Play");
  if (start !== undefined) return start;
  throw menuFault("Two seconds after a click on Play, there was no submarine on the screen.");
}

function menuFault(message: string): StudentFault {
  return new StudentFault({ message, location: { file: "scenes/MainMenu.ts", line: 1 } });
}

/** A game in an empty sea, for a check to stage scenes in. */
export class Dive {
  readonly play: Play;
  /** The first tick of the game, or of the scene that is being staged. */
  private from: number;

  constructor(lab: Lab, options: DiveOptions = {}) {
    this.play = openMenu(lab, options);
    this.from = startGame(this.play);
    this.play.call("startReadings");
  }

  /** Runs some ticks, with these inputs on the first. */
  run(ticks: number, inputs: Input[] = []): Moment[] {
    const { play } = this;
    const frames = [play.step(inputs), ...play.run(ticks - 1)];
    const readings = play.ask("takeReadings", z.array(z.tuple([anyNumber, anyNumber])));
    return frames.map((frame, index) => {
      const [health, air] = readings[index] ?? [NaN, NaN];
      return { tick: frame.tick, frame, player: playerIn(frame), health, air };
    });
  }

  set(player: Partial<Point> & { health?: number; air?: number }): void {
    this.play.call("setPlayer", player);
  }

  /** Brings a node out of its pool, on top of the submarine unless told. Returns its id. */
  place(kind: "mine" | "bubble", { x, y }: Point = { x: CENTRE.x + 30, y: CENTRE.y }): number {
    return this.play.ask("place", z.number(), kind, x, y);
  }

  /** A mine touches the submarine for some ticks. It is then moved, in case it cannot explode. */
  ram(ticks: number): Moment[] {
    const id = this.place("mine");
    const moments = this.run(ticks);
    this.play.call("move", id, OUT_OF_THE_WAY.x, OUT_OF_THE_WAY.y);
    return moments;
  }

  /** Keeps what came before out of any clip. */
  cut(): void {
    this.from = this.play.tick + 1;
  }

  /** What went wrong at a moment. The culprit is the submarine unless told. */
  finding(
    saw: string,
    { tick, player }: Moment,
    thing: (Box & { id: number }) | undefined = player,
    ...more: Mark[]
  ): Exclude<Finding, string> {
    const marks = [...(thing ? [culprit(thing)] : []), ...more];
    const from = tick >= this.from ? this.from : undefined;
    return { saw, evidence: { play: this.play, tick, from, marks } };
  }
}

export function last<T extends Moment>(moments: T[]): T {
  return moments[moments.length - 1];
}
