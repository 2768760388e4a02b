// A two-minute marathon. The rules are in rules.ts; this file shows them. A+ option: survival mode.
import * as kit from "arcade-workbench/simplegame";
import {
  DIRECTIONS,
  hasLost,
  INITIAL,
  LIVES,
  press,
  secondsLeft,
  step,
  ZONES,
  type State,
} from "./rules";

const MIDDLE = kit.WIDTH / 2;

/**
 * Makes a turned element.
 * @param picture its picture
 * @param center its position
 * @param direction its quarter turns clockwise
 * @returns the element
 */
function turned(picture: string, center: [number, number], direction: number): kit.GameElement {
  const element = kit.createElement(picture, center);
  kit.rotateBy(element, direction * 90);
  return element;
}

const KEY_CAPS = ["left", "up", "down", "right"].map((name, index) => {
  const direction = DIRECTIONS.indexOf(name);
  const center: [number, number] = [450 + index * 85, 50];
  return {
    direction,
    dark: turned("arrow-key", center, direction),
    lit: turned("arrow-orange", center, direction),
  };
});
const HEARTS = Array.from({ length: LIVES }, (_, index) => ({
  full: kit.createElement("heart", [580 + index * 60, 140]),
  empty: kit.createElement("heart-empty", [580 + index * 60, 140]),
}));

let state = INITIAL;
/** The element that shows each beat, by the beat's id. */
let elements: ReadonlyMap<number, kit.GameElement> = new Map();

/**
 * Makes a state the current one, and brings the music, sounds and elements into line with it.
 * @param next the new state
 */
function commit(next: State): void {
  if (next.stage !== state.stage) {
    kit.manageBackgroundMusic("mellow", next.stage === "playing" ? "play" : "stop");
  }
  next.sounds.forEach((sound) => kit.playSoundClip(sound));
  elements = new Map(
    next.beats.map((beat) => {
      const falling = beat.status === "falling";
      const picture = falling ? ZONES[beat.zone].picture : beat.status;
      const element = elements.get(beat.id) ?? kit.createElement(picture);
      kit.changeImage(element, picture);
      kit.moveToPosition(element, [...beat.center]);
      kit.rotateBy(element, (falling ? beat.direction * 90 : 0) - kit.getRotationAngle(element));
      return [beat.id, element];
    }),
  );
  state = { ...next, sounds: [] };
}

/**
 * Writes the status line.
 * @param game the game
 * @returns the timer and the score, in one text
 */
function statusLine(game: State): string {
  const left = secondsLeft(game);
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} | Score ${game.score}`;
}

/**
 * Writes the results screen.
 * @param game the finished game
 * @returns its lines
 */
function resultLines(game: State): string[] {
  const played = game.hits + game.misses;
  const verdict = hasLost(game) ? "You lost!" : "You won!";
  return [
    game.survival ? verdict : "Marathon complete",
    `Hits: ${game.hits}`,
    `Misses: ${game.misses}`,
    `Accuracy: ${played === 0 ? 0 : Math.round((100 * game.hits) / played)}%`,
    `Score: ${game.score}`,
  ];
}

/**
 * Draws a screen of texts, the first as its heading.
 * @param lines the texts, from the top
 */
function drawPage(lines: string[]): void {
  kit.drawBackground("background2");
  lines.forEach((line, index) =>
    kit.drawTextOnScreen(line, [MIDDLE, 200 + index * 80], {
      fontSize: index === 0 ? 56 : 32,
      outlineColor: "black",
    }),
  );
}

/** Draws the beats, their points, the key caps, the hearts and the status line. */
function drawField(): void {
  kit.drawBackground("background1");
  elements.forEach((element) => kit.drawElement(element));
  for (const { center, zone, lingered } of state.beats.filter((beat) => beat.status === "hit")) {
    const y = Math.min(center[1], kit.HEIGHT - 20) - 2 * lingered;
    kit.drawTextOnScreen(`+${ZONES[zone].points}`, [center[0] + 70, y], {
      fontSize: 32,
      color: "gold",
    });
  }
  KEY_CAPS.forEach((cap) => kit.drawElement(cap.direction === state.pressed ? cap.lit : cap.dark));
  if (state.survival) {
    HEARTS.forEach((heart, index) =>
      kit.drawElement(index < LIVES - state.misses ? heart.full : heart.empty),
    );
  }
  kit.drawTextOnScreen(statusLine(state), [kit.WIDTH - 10, kit.HEIGHT - 25], { align: "right" });
}

/** Rolls the dice, and moves the game on by one tick. */
function update(): void {
  const turns = state.beats.map(() => Math.random());
  commit(
    step(state, { stream: Math.random(), gap: Math.random(), direction: Math.random(), turns }),
  );
}

/** Draws the screen of the current stage. */
function draw(): void {
  if (state.stage === "start") {
    drawPage([
      "BeatHero Marathon",
      `S: survival mode is ${state.survival ? "on" : "off"}`,
      "Press SPACE to start",
    ]);
  } else if (state.stage === "playing") {
    drawField();
  } else {
    drawPage(resultLines(state));
  }
}

/**
 * Reacts to a key.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  commit(press(state, kit.getKeyPressed(key)));
}

kit.runGame({ update, draw, onKeyDown });
