// One real game, with no rig: the parts may each work alone, and yet not together.
import { culprit, type Box, type Finding, type Frame, type Grading } from "arcade-workbench/checks";
import { PADDING, SCREEN } from "../rules";
import { startGame } from "./menu";
import { Pilot } from "./pilot";
import { bubbleIn, centreOf, findText, minesIn, playerIn, quadsIn } from "./sights";
import { seconds, spot, ticksIn } from "./words";

/** Into each side and over each edge, with the ticks that it takes from the middle. */
const TOUR: [keys: string[], ticks: number][] = [
  [["a", "w"], 120],
  [["d", "s"], 200],
];
/** The pilot catches bubbles until then, and rams mines afterwards. */
const RAMS_FROM = ticksIn(8);
const MAX_TICKS_ALIVE = ticksIn(45);
/** Longer than a mine takes to cross the screen, so that a pool has had to refill. */
const SETTLED = ticksIn(11);
/** How far past an edge the submarine's centre may be drawn. The dives judge the exact places. */
const REACH = { x: 0, y: PADDING };

function isOnScreen({ x, y, width, height }: Box): boolean {
  return x + width > 0 && y + height > 0 && x < SCREEN && y < SCREEN;
}

export function expectWholeGame({ expect, lab }: Grading, maxTicksToEnd: number): void {
  lab.endPlays();
  const play = lab.play({ luck: {} });
  play.step();
  const start = startGame(lab, play);
  const now = (): Frame => play.at(play.tick);
  const isWreck = (frame: Frame): boolean => playerIn(frame)?.animation === "DEATH";
  const hasEnded = (): boolean => !playerIn(now()) && minesIn(now()).length === 0;
  const pilot = new Pilot(play);
  for (const [keys, ticks] of TOUR) pilot.hold(keys, ticks, true);
  const isAlive = (): boolean => !isWreck(now()) && !hasEnded();
  while (isAlive() && play.tick < start + MAX_TICKS_ALIVE) pilot.hunt(play.tick > RAMS_FROM);
  const [death, hasDied] = [play.tick, !isAlive()];
  const isOver = (): boolean => hasEnded() || findText(now(), "GAME OVER") !== undefined;
  while (hasDied && !isOver() && play.tick < death + maxTicksToEnd) pilot.hold([], 10);

  const at = (saw: string, frame: Frame): Exclude<Finding, string> => {
    const player = playerIn(frame);
    const evidence = { play, tick: frame.tick, marks: player ? [culprit(player)] : [] };
    const location = { file: lab.work.pathOf("scenes/HW2Scene.ts"), line: 1 };
    return { saw: `In a whole game with nothing staged, ${saw}`, location, evidence };
  };
  for (const { message, location, tick } of play.forgiven) {
    const finding = at(`this went wrong: ${message}`, play.at(Math.max(1, tick)));
    expect(message, { ...finding, location }).to.equal(undefined);
  }

  const alive = play.frames.slice(start - 1, death);
  const end = alive.findLast(playerIn) ?? alive[0];
  for (const frame of alive) {
    const player = playerIn(frame);
    if (!player) continue;
    const centre = centreOf(player);
    const isAstray = (["x", "y"] as const).some(
      (axis) => Math.abs(centre[axis] - SCREEN / 2) > SCREEN / 2 + REACH[axis],
    );
    if (!isAstray) continue;
    const saw = `the submarine was drawn at ${spot(centre)}. Does one method change a vector of the viewport that the next one is given?`;
    expect(isAstray, at(saw, frame)).to.equal(false);
  }
  for (const [index, frame] of alive.slice(1).entries()) {
    for (const bubble of quadsIn(frame, "bubble")) {
      const centre = centreOf(bubble);
      if (centre.y > SCREEN - PADDING || bubbleIn(alive[index], bubble.id)) continue;
      const saw = `a bubble was spawned at ${spot(centre)}. Does a method change a vector of the viewport that spawnBubble reads?`;
      expect(bubble, at(saw, frame)).to.equal(undefined);
    }
  }
  if (alive.length > SETTLED + ticksIn(1)) {
    const late = alive.slice(SETTLED);
    const hasMines = late.some((frame) => minesIn(frame).some(isOnScreen));
    const noMine = `no mine was on the screen between ${seconds(SETTLED)} and ${seconds(alive.length)}.`;
    expect(hasMines, at(noMine, end)).to.equal(true);
    const hasBubbles = alive.some((frame) => quadsIn(frame, "bubble").some(isOnScreen));
    const noBubble = `no bubble came onto the screen in ${seconds(alive.length)}.`;
    expect(hasBubbles, at(noBubble, end)).to.equal(true);
  }
  const lingers = `the game had not ended ${seconds(play.tick - death)} after the submarine died.`;
  expect(!hasDied || isOver(), at(lingers, now())).to.equal(true);
}
