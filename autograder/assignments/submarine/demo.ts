import { TICKS_PER_SECOND } from "../../../engine/core/clock";
import { spritesIn, type Frame, type Point } from "../../../engine/core/frame";
import { tap, type Input } from "../../../engine/core/input";
import type { Lab } from "../../runner/lab";
import { centreOf, findText, quadsIn } from "./checks/sights";
import { BUBBLE_RADIUS, MINE_HALF, PLAYER_HALF, PLAYER_STEP, SCREEN } from "./rules";

const TICKS_PER_MOVE = 4;
const TICKS_PER_SHOT = 40;
/** For marking, it holds its fire from then on, and rams the mines. */
const RAMS_FROM = 14 * TICKS_PER_SECOND;

/** Starts a game from the menu, then catches bubbles and shoots mines. */
export function playDemo(lab: Lab, { forMarking = false } = {}): void {
  const play = lab.play();
  play.run(TICKS_PER_SECOND);
  const { x, y } = findText(play.at(play.tick), "Play") ?? { x: 0, y: 0 };
  play.step([{ type: "pointerdown", x, y }]);
  play.step([{ type: "pointerup", x, y }]);
  let held: string[] = [];
  let lastShot = 0;
  while (play.tick < (forMarking ? 25 : 18) * TICKS_PER_SECOND) {
    const rams = forMarking && play.tick > RAMS_FROM;
    const { keys, hasTarget } = decide(play.at(play.tick), rams);
    const fires = hasTarget && !rams && play.tick - lastShot > TICKS_PER_SHOT;
    play.step([
      ...held.filter((key) => !keys.includes(key)).map((key): Input => ({ type: "keyup", key })),
      ...keys.filter((key) => !held.includes(key)).map((key): Input => ({ type: "keydown", key })),
      ...(fires ? tap("space") : []),
    ]);
    [held, lastShot] = [keys, fires ? play.tick : lastShot];
    play.run(TICKS_PER_MOVE - 1);
  }
}

function decide(frame: Frame, rams: boolean): { keys: string[]; hasTarget: boolean } {
  const centres = (picture: string): Point[] =>
    spritesIn(frame)
      .filter(({ image }) => image.startsWith(picture))
      .map(centreOf);
  const [sub] = centres("sub-");
  if (!sub) return { keys: [], hasTarget: false };
  const isInView = ({ x, y }: Point): boolean =>
    Math.min(x, y) > PLAYER_HALF && Math.max(x, y) < SCREEN - BUBBLE_RADIUS;
  const distance = ({ x, y }: Point): number => Math.hypot(x - sub.x, y - sub.y);
  const nearest = (points: Point[]): Point | undefined =>
    points.filter(isInView).sort((one, other) => distance(one) - distance(other))[0];
  const mines = centres("mine-idle").filter((mine) => isInView(mine) && (rams || mine.x > sub.x));
  const bubble = nearest(quadsIn(frame, "bubble").map(centreOf));
  const mine = nearest(mines);
  const lair = { x: SCREEN / 4, y: mine?.y ?? SCREEN / 2 };
  const goal = (rams ? mine : bubble && distance(bubble) < SCREEN / 3 ? bubble : lair) ?? sub;
  const toward = (gap: number, less: string, more: string): string[] =>
    Math.abs(gap) < PLAYER_STEP * TICKS_PER_MOVE ? [] : [gap < 0 ? less : more];
  return {
    keys: [...toward(goal.x - sub.x, "left", "right"), ...toward(goal.y - sub.y, "up", "down")],
    hasTarget: mines.some(({ y }) => Math.abs(y - sub.y) < MINE_HALF),
  };
}
