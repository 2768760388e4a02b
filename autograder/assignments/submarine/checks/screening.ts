// Plays whole games from the menu, and watches their replays.
import * as z from "zod";
import { StudentFault } from "../../../../engine/core/fault";
import type { Frame } from "../../../../engine/core/frame";
import { tap, type Input } from "../../../../engine/core/input";
import type { Lab } from "../../../runner/lab";
import type { Play } from "../../../runner/play";
import { CENTRE, openMenu, startFromMenu, startGame } from "./dive";
import { clickAt, findText, playerIn } from "./sights";

/** Every game is made to end at this age: long enough for two mines and three bubbles. */
export const LAST_AGE = 150;
/** From the death to the menu: a DEATH animation, the wait, and some time on the last screen. */
export const MOST_TICKS_TO_MENU = 330;
const STRIDE = 6;

type Script = Record<number, Input[]>;

const down = (key: string): Input => ({ type: "keydown", key });
const up = (key: string): Input => ({ type: "keyup", key });

/** Inputs by the game's age. Both end with a key held, which a replay must not leave held. */
export const SCRIPTS: Script[] = [
  {
    2: [down("down")],
    30: [down("left"), ...clickAt(CENTRE)],
    55: [up("down")],
    70: [up("left"), down("w")],
    100: [up("w"), ...tap("space")],
    120: [down("right")],
  },
  { 10: [down("up")], 45: [up("up"), ...clickAt(CENTRE)], 100: [down("a")] },
];

/** A game or a replay. */
export interface Showing {
  /** Its frames, for as long as the submarine is in them. Empty if it never began. */
  frames: Frame[];
  /** The tick on which the main menu was back, if it came. */
  menuTick?: number;
  /** The tick on which watching ended. */
  lastTick: number;
}

export class Screening {
  readonly play: Play;

  constructor(lab: Lab) {
    this.play = openMenu(lab, { using: ["spawnMine", "spawnBubble"] });
    this.play.call("doomAt", LAST_AGE);
  }

  /** Plays a game to its end, and clicks back to the main menu. */
  playGame(script: Script): Showing {
    const { play } = this;
    const start = startGame(play);
    for (const [age, inputs] of Object.entries(script)) {
      play.run(start + Number(age) - 2 - play.tick);
      play.step(inputs);
    }
    const showing = this.watch(start, (frame) => {
      const button = findText(frame, "Main Menu");
      if (button) play.step(clickAt(button));
    });
    if (showing.menuTick !== undefined) return showing;
    throw new StudentFault({
      message:
        "No replay could be tried: after the submarine died, the game never reached the game-over screen and the main menu.",
      location: { file: "scenes/HW2Scene.ts", line: 1 },
    });
  }

  /** Clicks Play Recording, and touches nothing more. */
  replay(): Showing {
    const start = startFromMenu(this.play, "Play Recording");
    return start === undefined ? { frames: [], lastTick: this.play.tick } : this.watch(start);
  }

  firedEvents(): string[] {
    return this.play.ask("firedPlaybackEvents", z.array(z.string()));
  }

  private watch(start: number, onFrame?: (frame: Frame) => void): Showing {
    const { play } = this;
    const isMenu = (frame: Frame): boolean => findText(frame, "Play Recording") !== undefined;
    while (play.tick < start + LAST_AGE + MOST_TICKS_TO_MENU && !isMenu(play.at(play.tick))) {
      onFrame?.(play.at(play.tick));
      play.run(STRIDE);
    }
    const frames = play.frames.slice(start - 1);
    const menuTick = frames.find(isMenu)?.tick;
    const end = frames.findLastIndex((frame) => playerIn(frame));
    return { frames: frames.slice(0, end + 1), menuTick, lastTick: play.tick };
  }
}
