// Plays whole games from the menu, and watches their replays.
import {
  StudentFault,
  z,
  type Frame,
  type Input,
  type Lab,
  type Play,
} from "arcade-workbench/checks";
import { CENTRE } from "./dive";
import { byLayout, isOriginal } from "./layout";
import { COLLISIONS, openMenu, startFromMenu, startGame } from "./menu";
import { clickAt, findText, playerIn } from "./sights";
import { findStores, USUAL_MAXIMUMS } from "./stores";

/** Every game is made to end at this age: long enough for some mines and a bubble. */
const LAST_AGE = { ours: 150, original: 200 };
/** From the death to the menu: a DEATH animation, the wait, and some time on the last screen. */
export const MAX_TICKS_TO_MENU = 420;
const STRIDE = 6;
/** The original's last screen leaves on any click. */
const NO_BUTTON = { x: 5, y: 5 };

type Script = Record<number, Input[]>;

const down = (key: string): Input => ({ type: "keydown", key });
const up = (key: string): Input => ({ type: "keyup", key });

/** Inputs by the game's age. Both end with a key held, which a replay must not leave held. */
export const SCRIPTS: Script[] = [
  {
    2: [down("s")],
    30: [down("a"), ...clickAt(CENTRE)],
    55: [up("s")],
    70: [up("a"), down("w")],
    100: [up("w"), ...clickAt(CENTRE)],
    120: [down("d")],
  },
  { 10: [down("w")], 45: [up("w"), ...clickAt(CENTRE)], 100: [down("a")] },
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

function isMenu(frame: Frame): boolean {
  return !playerIn(frame) && findText(frame, "Play Recording") !== undefined;
}

export class Screening {
  readonly play: Play;
  readonly lastAge: number;

  constructor(private readonly lab: Lab) {
    const stores = isOriginal(lab) ? findStores(lab) : undefined;
    this.lastAge = byLayout(lab, LAST_AGE);
    // Faults in spawning and in collisions are for Parts 3 and 4 to report.
    const spawners = ["spawnMine", "spawnBubble"];
    const without = [...COLLISIONS, "handleMineLaserCollisions"];
    this.play = openMenu(lab, { using: spawners, without });
    this.play.call("ignoreErrorsIn", spawners);
    if (stores) this.play.call("useStores", stores.keys);
    this.play.call("doomAt", this.lastAge, USUAL_MAXIMUMS);
  }

  /** Plays a game to its end, and clicks back to the main menu. */
  playGame(script: Script): Showing {
    const { play, lab } = this;
    this.backToMenu();
    const start = startGame(lab, play);
    for (const [age, inputs] of Object.entries(script)) {
      play.run(start + Number(age) - 2 - play.tick);
      play.step(inputs);
    }
    play.run(start + this.lastAge - play.tick);
    this.backToMenu();
    return this.showingFrom(start);
  }

  /** Clicks Play Recording, and touches nothing more. */
  replay(): Showing {
    const { play, lab } = this;
    this.backToMenu();
    const start = startFromMenu(lab, play, "Play Recording");
    if (start === undefined) return { frames: [], lastTick: play.tick };
    const end = start + this.lastAge + MAX_TICKS_TO_MENU;
    while (play.tick < end && !isMenu(play.at(play.tick))) play.run(STRIDE);
    return this.showingFrom(start);
  }

  firedEvents(): string[] {
    return this.play.ask("firedPlaybackEvents", z.array(z.string()));
  }

  /** Waits for the game-over screen, if the menu is not showing, and clicks its way out. */
  private backToMenu(): void {
    const { play, lab } = this;
    const now = (): Frame => play.at(play.tick);
    if (play.tick === 1) return;
    for (const end = play.tick + MAX_TICKS_TO_MENU; play.tick < end; play.run(STRIDE)) {
      if (isMenu(now())) return;
      const exit = findText(now(), "Main Menu") ?? (playerIn(now()) ? undefined : NO_BUTTON);
      if (exit) play.step(clickAt(exit));
    }
    const message = playerIn(now())
      ? "No replay could be tried: the submarine was left with no air and no health, and the game did not end."
      : 'No replay could be tried: after a game, no click led back to a menu with a "Play Recording" button.';
    const location = { file: lab.work.pathOf("scenes/HW2Scene.ts"), line: 1 };
    throw new StudentFault({ message, location, unsure: isOriginal(lab) ? message : undefined });
  }

  private showingFrom(start: number): Showing {
    const frames = this.play.frames.slice(start - 1);
    const menuTick = frames.find(isMenu)?.tick;
    const end = frames.findLastIndex((frame) => playerIn(frame));
    return { frames: frames.slice(0, end + 1), menuTick, lastTick: this.play.tick };
  }
}
