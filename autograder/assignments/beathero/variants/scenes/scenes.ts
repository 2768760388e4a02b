import {
  createElement,
  drawBackground,
  drawElement,
  drawTextOnScreen,
  HEIGHT,
  manageBackgroundMusic,
  moveToPosition,
  playSoundClip,
  rotateBy,
  WIDTH,
  type Position,
} from "arcade-workbench/simplegame";
import { Beat, DIRECTIONS, randomBelow } from "./beat";

const GAME_TICKS = 36 * 60;
const BANNER_TICKS = 4 * 60;
const KEY_TICKS = 20;
/** Where the four hearts of the key indicator sit, in the order of DIRECTIONS. */
const PAD: Position[] = [
  [670, 590],
  [712, 632],
  [670, 674],
  [628, 632],
];

/** A stage of the game. Both press and update return the scene that comes next. */
export interface Scene {
  press: (key: string) => Scene;
  update: () => Scene;
  draw: () => void;
}

/** The start screen: a bobbing logo and three spinning arrows. */
export class Title implements Scene {
  private ticks = 0;
  private readonly logo = createElement("logo", [WIDTH / 2, 200]);
  private readonly spinners = ["arrow-orange", "arrow-pink", "arrow-blue"].map((picture, index) =>
    createElement(picture, [225 + 150 * index, 400]),
  );

  /**
   * Waits for Space.
   * @param key the name of the key
   * @returns the next scene
   */
  press(key: string): Scene {
    return key === "space" ? new Round() : this;
  }

  /**
   * Animates the decoration.
   * @returns this scene
   */
  update(): Scene {
    this.ticks += 1;
    moveToPosition(this.logo, [WIDTH / 2, 200 + 25 * Math.sin(this.ticks / 20)]);
    this.spinners.forEach((spinner, index) => rotateBy(spinner, 2 + index));
    return this;
  }

  /** Draws the start screen. */
  draw(): void {
    drawBackground("background3");
    [this.logo, ...this.spinners].forEach((element) => drawElement(element));
    const dots = ".".repeat(Math.floor(this.ticks / 20) % 4);
    const alpha = 0.75 + 0.25 * Math.cos(this.ticks / 10);
    drawTextOnScreen(`Press SPACE${dots}`, [WIDTH / 2, 540], { fontSize: 40, alpha });
    drawTextOnScreen("36 seconds, 3 Super-Beats", [WIDTH / 2, 610]);
  }
}

/** The game itself. */
class Round implements Scene {
  private ticks = 0;
  private score = 0;
  private streak = 0;
  private beats: Beat[] = [];
  private lastKey: [direction: number, tick: number] | undefined;
  /** The tick of each beat to come, and whether it is a Super-Beat. */
  private readonly plan = new Map<number, boolean>();
  private readonly unlit = PAD.map((place) => createElement("heart-empty", place));
  private readonly lit = PAD.map((place) => createElement("heart", place));

  /** Plans the beats, ever closer together, and starts the music. */
  constructor() {
    for (let tick = 1; tick < GAME_TICKS; tick += Math.round(110 - (95 * tick) / GAME_TICKS)) {
      this.plan.set(tick, false);
    }
    // A Super-Beat must come early enough to be played.
    const early = [...this.plan.keys()].filter((tick) => tick < GAME_TICKS - 180);
    for (let count = 0; count < 3; count += 1) {
      this.plan.set(early.splice(randomBelow(early.length), 1)[0], true);
    }
    manageBackgroundMusic("mellow", "play");
  }

  /**
   * Plays an arrow key against the lowest falling beat.
   * @param key the name of the key
   * @returns this scene
   */
  press(key: string): Scene {
    if (!DIRECTIONS.includes(key)) {
      return this;
    }
    this.lastKey = [DIRECTIONS.indexOf(key), this.ticks];
    const falling = this.beats.filter((beat) => beat.falling).sort((a, b) => b.y - a.y);
    const lowest = falling.at(0);
    if (lowest?.direction === key) {
      this.hit(lowest.isSuper ? falling : [lowest]);
      if (lowest.isSuper) {
        playSoundClip("super");
      }
    } else if (lowest) {
      this.miss(lowest);
    }
    return this;
  }

  /**
   * Makes hits of some beats, and scores them.
   * @param beats the beats that one key hit
   */
  private hit(beats: Beat[]): void {
    for (const beat of beats) {
      beat.stop("hit");
      this.score += beat.points;
      this.streak += 1;
    }
    playSoundClip(`hit${1 + randomBelow(2)}`);
  }

  /**
   * Makes a miss of a beat.
   * @param beat the beat that was missed
   */
  private miss(beat: Beat): void {
    beat.stop("miss");
    this.streak = 0;
    playSoundClip(`miss${1 + randomBelow(2)}`);
  }

  /**
   * Runs the rules for one tick.
   * @returns the next scene
   */
  update(): Scene {
    this.ticks += 1;
    if (this.ticks >= GAME_TICKS) {
      return new Ending(this.score);
    }
    for (const beat of this.beats) {
      beat.advance();
      if (beat.falling && beat.y >= HEIGHT) {
        this.miss(beat);
      }
    }
    this.beats = this.beats.filter((beat) => !beat.gone);
    const isSuper = this.plan.get(this.ticks);
    if (isSuper !== undefined) {
      this.beats.push(new Beat(isSuper));
    }
    return this;
  }

  /** Draws the beats, the texts in the right margin, and the key indicator. */
  draw(): void {
    drawBackground("background1");
    this.beats.forEach((beat) => beat.draw());
    const seconds = String(Math.ceil((GAME_TICKS - this.ticks) / 60)).padStart(2, "0");
    drawTextOnScreen(`0:${seconds}\nScore ${this.score}`, [665, 330], {
      fontSize: 28,
      outlineColor: "black",
    });
    drawTextOnScreen(`Streak ${this.streak}`, [665, 420], { color: "silver" });
    const shown = this.lastKey && this.ticks - this.lastKey[1] <= KEY_TICKS ? this.lastKey[0] : -1;
    this.unlit.forEach((heart, index) => drawElement(index === shown ? this.lit[index] : heart));
  }
}

/** The end screen: a banner, and then the final score. */
class Ending implements Scene {
  private ticks = 0;
  private readonly score: number;

  /**
   * Fades the music out.
   * @param score the final score
   */
  constructor(score: number) {
    this.score = score;
    manageBackgroundMusic("mellow", "fadeout", { seconds: 2 });
    playSoundClip("win");
  }

  /**
   * Ignores every key.
   * @returns this scene
   */
  press(): Scene {
    return this;
  }

  /**
   * Counts how long the banner has been up.
   * @returns this scene
   */
  update(): Scene {
    this.ticks += 1;
    return this;
  }

  /** Draws the banner or the final score. */
  draw(): void {
    drawBackground("background2");
    const text = this.ticks < BANNER_TICKS ? "Time is up!" : `You made ${this.score} points`;
    drawTextOnScreen(text, [WIDTH / 2, HEIGHT / 2], { fontSize: 48, outlineColor: "black" });
  }
}
