// README.md explains each step. Add as many functions, and files, as you like.
import {
  createElement,
  drawBackground,
  drawElement,
  drawTextOnScreen,
  getKeyPressed,
  HEIGHT,
  manageBackgroundMusic,
  moveByOffset,
  rotateBy,
  runGame,
  WIDTH,
  type GameElement,
} from "arcade-workbench/simplegame";

/** A falling arrow. Add a key here for each thing that a beat must remember. */
interface Beat extends GameElement {
  speed: number;
}

let stage: "start" | "playing" | "over" = "start";
/** The ticks since Space was pressed. There are 60 in a second. */
let frameCounter: number = 0;
const beatList: Beat[] = [];

// TODO step 1: create the elements that are not beats, such as a top bar and a key indicator.

/** Adds one beat at the top of the screen. */
function generateBeat(): void {
  // TODO step 4: pick one of three streams, and one of four directions, at random.
  const beat: Beat = { ...createElement("arrow-orange", [WIDTH / 2, 120]), speed: 2 };
  rotateBy(beat, 90);
  beatList.push(beat);
}

// TODO step 8: write a function that finds the lowest beat that is still falling.

// TODO step 10: write a function that makes a beat a hit or a miss.

/** Moves the game on by one tick. */
function update(): void {
  if (stage === "playing") {
    frameCounter += 1;
    // TODO step 3: count the timer down, and end the game at zero.
    // TODO step 5: keep generating beats.
    // TODO step 7: move every falling beat, not only the first.
    moveByOffset(beatList[0], [0, beatList[0].speed]);
    // TODO step 11: a beat that reaches the floor is a miss.
    // TODO step 12: a beat that enters a zone turns, changes colour, speeds up and is worth more.
  }
}

/** Draws the screen of the current stage. */
function draw(): void {
  // TODO step 2: draw the elements and the texts of each stage.
  // TODO step 13: show the score while playing, and the final score afterwards.
  drawBackground("background1");
  if (stage === "start") {
    drawTextOnScreen("Press SPACE to start", [WIDTH / 2, HEIGHT / 2], { fontSize: 40 });
  } else if (stage === "playing") {
    // TODO step 6: draw every beat, not only the first.
    drawElement(beatList[0]);
  } else {
    drawTextOnScreen("Time is up!", [WIDTH / 2, HEIGHT / 2], { fontSize: 40 });
  }
}

/**
 * Reacts to a key.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  const keyPressed = getKeyPressed(key);
  if (stage === "start" && keyPressed === "space") {
    stage = "playing";
    manageBackgroundMusic("upbeat", "play");
    generateBeat();
  }
  // TODO step 9: while playing, show each arrow key, and compare it with the lowest beat.
}

runGame({ update, draw, onKeyDown });
