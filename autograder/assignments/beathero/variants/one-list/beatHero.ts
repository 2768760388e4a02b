// BeatHero, with survival mode: press s on the start screen.
import {
  changeImage,
  createElement,
  drawBackground,
  drawElement,
  drawTextOnScreen,
  getKeyPressed,
  getPosition,
  getRotationAngle,
  HEIGHT,
  manageBackgroundMusic,
  moveByOffset,
  playSoundClip,
  rotateBy,
  runGame,
  WIDTH,
  type GameElement,
} from "arcade-workbench/simplegame";

/** A falling arrow. */
interface Beat extends GameElement {
  speed: number;
  points: number;
  direction: string;
  falling: boolean;
  wasHit: boolean;
  framesStopped: number;
}

const GAME_SECONDS = 20;
const FRAMES_PER_BEAT = 60;
const LINGER_FRAMES = 15;
const STREAMS = [225, 375, 525];
const DIRECTIONS = ["up", "right", "down", "left"];
const MIDDLE: [number, number] = [WIDTH / 2, HEIGHT / 2];

let stage: "start" | "playing" | "over" = "start";
/** The ticks since Space was pressed. There are 60 in a second. */
let frameCounter = 0;
let score = 0;
let lives = 3;
let survival = false;
let showKey = false;
let beatList: Beat[] = [];

const topBar = createElement("top-bar", [WIDTH / 2, 40]);
const keyIndicator = createElement("arrow-key", [60, 680]);

/**
 * Turns an arrow so that it points the given way.
 * @param arrow the element to turn
 * @param direction "up", "right", "down" or "left"
 */
function pointArrow(arrow: GameElement, direction: string): void {
  const angle = DIRECTIONS.indexOf(direction) * 90;
  rotateBy(arrow, (angle - getRotationAngle(arrow) + 360) % 360);
}

/**
 * Gives a beat everything that goes with a new zone.
 * @param beat the beat that entered the zone
 * @param image the zone's picture
 * @param speed the zone's speed, in pixels a tick
 * @param points what a hit scores in the zone
 */
function enterZone(beat: Beat, image: string, speed: number, points: number): void {
  changeImage(beat, image);
  beat.speed = speed;
  beat.points = points;
  beat.direction = DIRECTIONS[Math.floor(Math.random() * 4)];
  pointArrow(beat, beat.direction);
}

/** Adds one beat at the top of a random stream. */
function generateBeat(): void {
  const x = STREAMS[Math.floor(Math.random() * 3)];
  const beat: Beat = {
    ...createElement("arrow-orange", [x, 120]),
    speed: 0,
    points: 0,
    direction: "up",
    falling: true,
    wasHit: false,
    framesStopped: 0,
  };
  enterZone(beat, "arrow-orange", 2, 1);
  beatList.push(beat);
}

/**
 * Finds the lowest beat that is still falling.
 * @returns that beat, or null if there is none
 */
function findLowestBeat(): Beat | null {
  let lowest: Beat | null = null;
  for (const beat of beatList) {
    if (beat.falling) {
      if (lowest === null || getPosition(beat, "center")[1] > getPosition(lowest, "center")[1]) {
        lowest = beat;
      }
    }
  }
  return lowest;
}

/** Ends the game and clears the beats away. */
function endGame(): void {
  stage = "over";
  beatList = [];
  manageBackgroundMusic("upbeat", "stop");
}

/**
 * Makes a beat a hit or a miss.
 * @param beat the beat to stop
 * @param isHit true for a hit, false for a miss
 */
function stopBeat(beat: Beat, isHit: boolean): void {
  beat.falling = false;
  beat.wasHit = isHit;
  pointArrow(beat, "up");
  if (isHit) {
    changeImage(beat, "hit");
    playSoundClip("hit1");
    score += beat.points;
  } else {
    changeImage(beat, "miss");
    playSoundClip("miss1");
    if (survival) {
      lives -= 1;
      if (lives === 0) {
        endGame();
      }
    }
  }
}

/**
 * Moves a beat down, and checks for a new zone or the floor.
 * @param beat a falling beat
 */
function moveBeat(beat: Beat): void {
  moveByOffset(beat, [0, beat.speed]);
  const y = getPosition(beat, "center")[1];
  if (y >= HEIGHT) {
    stopBeat(beat, false);
  } else if (y >= 500 && beat.points === 2) {
    enterZone(beat, "arrow-blue", 4, 3);
  } else if (y >= 250 && beat.points === 1) {
    enterZone(beat, "arrow-pink", 3, 2);
  }
}

/** Moves the game on by one tick. */
function update(): void {
  if (stage !== "playing") {
    return;
  }
  frameCounter += 1;
  if (frameCounter >= GAME_SECONDS * 60) {
    endGame();
    return;
  }
  if (frameCounter % FRAMES_PER_BEAT === 0) {
    generateBeat();
  }
  for (const beat of beatList) {
    if (beat.falling) {
      moveBeat(beat);
    } else {
      beat.framesStopped += 1;
    }
  }
  for (let i = beatList.length - 1; i >= 0; i--) {
    if (beatList[i].framesStopped >= LINGER_FRAMES) {
      beatList.splice(i, 1);
    }
  }
}

/** Draws the beats, the top bar and the key indicator. */
function drawGame(): void {
  for (const beat of beatList) {
    drawElement(beat);
    if (beat.wasHit) {
      const [x, y] = getPosition(beat, "center");
      drawTextOnScreen("+" + beat.points, [x + 70, y], { fontSize: 32, color: "gold" });
    }
  }
  drawElement(topBar);
  drawTextOnScreen("Time: " + Math.ceil(GAME_SECONDS - frameCounter / 60), [90, 40]);
  drawTextOnScreen("Score: " + score, [660, 40]);
  if (survival) {
    drawTextOnScreen("Lives: " + lives, [WIDTH / 2, 40]);
  }
  if (showKey) {
    drawElement(keyIndicator);
  }
}

/** Draws the screen of the current stage. */
function draw(): void {
  drawBackground("background1");
  if (stage === "start") {
    drawTextOnScreen("Press SPACE to start", MIDDLE, { fontSize: 40 });
    if (survival) {
      drawTextOnScreen("Survival mode is on", [WIDTH / 2, 450]);
    } else {
      drawTextOnScreen("Press S for survival mode", [WIDTH / 2, 450]);
    }
  } else if (stage === "playing") {
    drawGame();
  } else {
    let message = "Time is up!";
    if (survival && lives === 0) {
      message = "You lost!";
    } else if (survival) {
      message = "You won!";
    }
    drawTextOnScreen(message, MIDDLE, { fontSize: 40 });
    drawTextOnScreen("Final score: " + score, [WIDTH / 2, 450], { fontSize: 32 });
  }
}

/**
 * Reacts to a key.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  const keyPressed = getKeyPressed(key);
  if (stage === "start" && keyPressed === "s") {
    survival = !survival;
  } else if (stage === "start" && keyPressed === "space") {
    stage = "playing";
    manageBackgroundMusic("upbeat", "play");
    generateBeat();
  } else if (stage === "playing" && DIRECTIONS.includes(keyPressed)) {
    showKey = true;
    pointArrow(keyIndicator, keyPressed);
    const beat = findLowestBeat();
    if (beat !== null) {
      stopBeat(beat, beat.direction === keyPressed);
    }
  }
}

runGame({ update, draw, onKeyDown });
