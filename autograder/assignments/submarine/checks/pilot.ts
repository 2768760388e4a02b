// Steers the submarine by what it sees, with the keys and clicks that both layouts have.
import type { Frame, Input, Play, Point } from "arcade-workbench/checks";
import { BUBBLE_RADIUS, MINE_HALF, PLAYER_HALF, PLAYER_STEP, SCREEN } from "../rules";
import { centreOf, clickAt, minesIn, playerIn, quadsIn } from "./sights";

const TICKS_PER_MOVE = 4;
const TICKS_PER_SHOT = 40;
/** Clear of every button, should the game have just ended. */
const FIRING_SPOT = { x: 20, y: SCREEN - 20 };

export class Pilot {
  private held: string[] = [];
  private lastShot = 0;

  constructor(private readonly play: Play) {}

  /** One move: catches bubbles and shoots mines, or else holds its fire and rams the mines. */
  hunt(rams: boolean): void {
    const { play } = this;
    const { keys, hasTarget } = decide(play.at(play.tick), rams);
    const fires = hasTarget && !rams && play.tick - this.lastShot > TICKS_PER_SHOT;
    if (fires) this.lastShot = play.tick;
    this.hold(keys, TICKS_PER_MOVE, fires);
  }

  hold(keys: string[], ticks: number, fires = false): void {
    const { play, held } = this;
    play.step([
      ...held.filter((key) => !keys.includes(key)).map((key): Input => ({ type: "keyup", key })),
      ...keys.filter((key) => !held.includes(key)).map((key): Input => ({ type: "keydown", key })),
      ...(fires ? clickAt(FIRING_SPOT) : []),
    ]);
    this.held = keys;
    play.run(ticks - 1);
  }
}

function decide(frame: Frame, rams: boolean): { keys: string[]; hasTarget: boolean } {
  const player = playerIn(frame);
  if (!player) return { keys: [], hasTarget: false };
  const sub = centreOf(player);
  const isInView = ({ x, y }: Point): boolean =>
    Math.min(x, y) > PLAYER_HALF && Math.max(x, y) < SCREEN - BUBBLE_RADIUS;
  const distance = ({ x, y }: Point): number => Math.hypot(x - sub.x, y - sub.y);
  const nearest = (points: Point[]): Point | undefined =>
    points.filter(isInView).sort((one, other) => distance(one) - distance(other))[0];
  const mines = minesIn(frame)
    .filter(({ animation }) => animation === "IDLE")
    .map(centreOf)
    .filter((mine) => isInView(mine) && (rams || mine.x > sub.x));
  const bubble = nearest(quadsIn(frame, "bubble").map(centreOf));
  const mine = nearest(mines);
  const lair = { x: SCREEN / 4, y: mine?.y ?? SCREEN / 2 };
  const goal = (rams ? mine : bubble && distance(bubble) < SCREEN / 3 ? bubble : lair) ?? sub;
  const toward = (gap: number, less: string, more: string): string[] =>
    Math.abs(gap) < PLAYER_STEP * TICKS_PER_MOVE ? [] : [gap < 0 ? less : more];
  return {
    keys: [...toward(goal.x - sub.x, "a", "d"), ...toward(goal.y - sub.y, "w", "s")],
    hasTarget: mines.some(({ y }) => Math.abs(y - sub.y) < MINE_HALF),
  };
}
