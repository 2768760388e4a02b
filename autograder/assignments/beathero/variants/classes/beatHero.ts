// A twelve-second sprint, built as a state machine of scenes. A+ option: two extras.
import {
  createElement,
  drawBackground,
  drawElement,
  drawTextOnScreen,
  getKeyPressed,
  manageBackgroundMusic,
  rotateBy,
  runGame,
  WIDTH,
  type GameElement,
} from "arcade-workbench/simplegame";
import { ANGLES, Beat, type Speeds } from "./beat";

const GAME_MS = 12000;
const BEAT_GAP_MS = 210;
const NORMAL_SPEEDS: Speeds = [8, 10, 12];
const FAST_SPEEDS: Speeds = [10, 11, 12];
/** The texts stand in a column to the left of the streams. */
const COLUMN_X = 130;

/** A state of the game. Its `update` and `press` return the state that comes next. */
abstract class Scene {
  /**
   * Lets one tick pass.
   * @returns the next scene
   */
  update(): Scene {
    return this;
  }

  /**
   * Reacts to a key.
   * @param key the key's name
   * @returns the next scene
   */
  abstract press(key: string): Scene;

  /** Draws the whole screen. */
  abstract draw(): void;
}

/** The start screen. */
class Title extends Scene {
  private fast = false;
  private readonly logo = createElement("logo", [WIDTH / 2, 130]);
  private readonly legend: [GameElement, string, number][] = [];

  /** Lays out the legend: an arrow of each colour, with its worth. */
  constructor() {
    super();
    for (const [index, colour] of ["orange", "pink", "blue"].entries()) {
      const y = 290 + index * 100;
      const arrow = createElement(`arrow-${colour}`, [270, y]);
      rotateBy(arrow, index * 90);
      this.legend.push([arrow, index === 0 ? "1 point" : `${index + 1} points`, y]);
    }
  }

  /**
   * Switches the starting speed on F, and starts on Space.
   * @param key the key's name
   * @returns the next scene
   */
  press(key: string): Scene {
    if (key === "f") {
      this.fast = !this.fast;
    }
    return key === "space" ? new Round(this.fast ? FAST_SPEEDS : NORMAL_SPEEDS) : this;
  }

  /** Draws the logo, the legend and the choices. */
  draw(): void {
    drawBackground("background3");
    drawElement(this.logo);
    for (const [arrow, worth, y] of this.legend) {
      drawElement(arrow);
      drawTextOnScreen(worth, [350, y], { align: "left" });
    }
    drawTextOnScreen(`F: ${this.fast ? "fast" : "normal"} start`, [WIDTH / 2, 600]);
    drawTextOnScreen("Press SPACE to start", [WIDTH / 2, 670], { fontSize: 40 });
  }
}

/** The game itself. */
class Round extends Scene {
  private readonly endsAt = performance.now() + GAME_MS;
  private msLeft = GAME_MS;
  private beats: Beat[] = [];
  private nextBeat: ReturnType<typeof setTimeout> | undefined;
  private score = 0;
  private combo = 0;
  private lastKey = "";

  /**
   * Starts the music and the beats.
   * @param speeds the speed of beats in each zone
   */
  constructor(private readonly speeds: Speeds) {
    super();
    manageBackgroundMusic("upbeat", "play");
    this.spawn();
  }

  /**
   * Reads the clock and moves the beats.
   * @returns the results once time is up, and this round until then
   */
  override update(): Scene {
    this.msLeft = Math.max(0, this.endsAt - performance.now());
    if (this.msLeft === 0) {
      clearTimeout(this.nextBeat);
      manageBackgroundMusic("upbeat", "stop");
      return new Results(this.score);
    }
    this.beats = this.beats.filter((beat) => !beat.gone);
    for (const beat of this.beats.filter((each) => each.falling)) {
      beat.fall();
      if (beat.landed) {
        this.settle(beat, "miss");
      }
    }
    return this;
  }

  /**
   * Shows an arrow key, and plays it against the lowest falling beat.
   * @param key the key's name
   * @returns this round
   */
  press(key: string): Scene {
    if (ANGLES.has(key)) {
      this.lastKey = key;
      const [lowest] = this.beats
        .filter((beat) => beat.falling)
        .sort((a, b) => b.bottom - a.bottom);
      if (lowest) {
        this.settle(lowest, lowest.matches(key) ? "hit" : "miss");
      }
    }
    return this;
  }

  /** Draws the beats and the column of texts. */
  draw(): void {
    drawBackground("background1");
    for (const beat of this.beats) {
      beat.draw();
    }
    const green = Math.round((255 * this.msLeft) / GAME_MS);
    const seconds = (Math.ceil(this.msLeft / 100) / 10).toFixed(1);
    drawTextOnScreen(`Time: ${seconds}`, [COLUMN_X, 50], {
      color: [255 - green, green, 0],
      fontSize: 32,
    });
    drawTextOnScreen(`Combo x${this.combo}`, [COLUMN_X, 120]);
    drawTextOnScreen(`Score: ${this.score}`, [COLUMN_X, 190], { fontSize: 32 });
    if (this.lastKey) {
      drawTextOnScreen(this.lastKey.toUpperCase(), [COLUMN_X, 375], { fontSize: 48, bold: true });
    }
  }

  /** Adds a beat, and books the next. */
  private spawn(): void {
    this.beats.push(new Beat(this.speeds));
    this.nextBeat = setTimeout(() => this.spawn(), BEAT_GAP_MS);
  }

  /**
   * Stops a beat, and counts it in the score and the combo.
   * @param beat the beat to stop
   * @param result how it ended
   */
  private settle(beat: Beat, result: "hit" | "miss"): void {
    beat.stop(result);
    if (result === "hit") {
      this.score += beat.points;
      this.combo += 1;
    } else {
      this.combo = 0;
    }
  }
}

/** The end screen. */
class Results extends Scene {
  /**
   * Remembers the score.
   * @param score the final score
   */
  constructor(private readonly score: number) {
    super();
  }

  /**
   * Ignores every key.
   * @returns this scene
   */
  press(): Scene {
    return this;
  }

  /** Draws the final score. */
  draw(): void {
    drawBackground("background3");
    drawTextOnScreen("Time is up!", [WIDTH / 2, 300], { fontSize: 40 });
    drawTextOnScreen(`Final Score: ${this.score}`, [WIDTH / 2, 400], {
      fontSize: 56,
      color: "gold",
    });
  }
}

let scene: Scene = new Title();

/** Moves the game on by one tick. */
function update(): void {
  scene = scene.update();
}

/** Draws the current scene. */
function draw(): void {
  scene.draw();
}

/**
 * Passes a key to the current scene.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  scene = scene.press(getKeyPressed(key));
}

runGame({ update, draw, onKeyDown });
