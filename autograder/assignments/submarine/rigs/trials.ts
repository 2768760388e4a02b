// Calls the handout's methods directly, many times over, and reports what each call did.
import { stopTimer } from "#internals/wolfie";
import { inspect } from "#stage";
import HW2Scene from "#student/submarine/scenes/HW2Scene";
import {
  AABB,
  Circle,
  RandUtils,
  Vec2,
  type CanvasNode,
  type Timer,
} from "arcade-workbench/wolfie";
import { callScene, member, missing, world } from "./world";

interface Point {
  x: number;
  y: number;
}

/** Whether `action` changes any of what `read` gives. */
function changes(read: () => unknown[], action: () => void): boolean {
  const before = read();
  action();
  return read().some((value, index) => value !== before[index]);
}

function pointOf({ position: { x, y } }: CanvasNode): Record<keyof Point, number | null> {
  return { x: typeof x === "number" ? x : null, y: typeof y === "number" ? y : null };
}

export function tryCircles(
  cases: { box: Point; half: Point; circle: Point; radius: number }[],
): object[] {
  if (typeof HW2Scene.checkAABBtoCircleCollision !== "function") {
    throw missing("a static method of HW2Scene called checkAABBtoCircleCollision");
  }
  return cases.map(({ box, half, circle: at, radius }) => {
    const aabb = new AABB(new Vec2(box.x, box.y), new Vec2(half.x, half.y));
    const circle = new Circle(new Vec2(at.x, at.y), radius);
    let answer: unknown;
    const changed = changes(
      () => [aabb.x, aabb.y, aabb.hw, aabb.hh, circle.x, circle.y, circle.radius],
      () => (answer = HW2Scene.checkAABBtoCircleCollision(aabb, circle)),
    );
    return { overlaps: Boolean(answer), returned: inspect(answer, 0), changed };
  });
}

/** `method` is wrapPlayer or lockPlayer. */
export function tryOnPlayer(method: string, places: Point[]): object[] {
  const [player, { viewport }] = [member("player"), world()];
  return places.map(({ x, y }) => {
    viewport.restore();
    player.position.set(x, y);
    const [center, half] = [viewport.getCenter().clone(), viewport.getHalfSize().clone()];
    const changed = changes(
      () => [center, half, player.size, player.scale].flatMap(({ x, y }) => [x, y]),
      () => callScene(method, player, center, half),
    );
    return { ...pointOf(player), changed };
  });
}

export function tryDespawns(cases: (Point & { kind: string })[]): object[] {
  const [worldPadding, { viewport }] = [member("worldPadding"), world()];
  return cases.map(({ kind, x, y }) => {
    const node = member(kind === "mine" ? "mines" : "bubbles")[0];
    viewport.recenter();
    node.visible = true;
    node.position.set(x, y);
    const changed = changes(
      () => [viewport.getHalfSize(), worldPadding].flatMap(({ x, y }) => [x, y]),
      () => callScene("handleScreenDespawn", node),
    );
    return { hidden: !node.visible, changed };
  });
}

/** Each pool says which bubbles are in play before the call. `places` is where they all are. */
export function trySpawns(pools: boolean[][], places: Point[]): object[] {
  const scene = world();
  const isRunning = (timer: Timer): boolean => !timer.isStopped() && !timer.isPaused();
  // So that the play's luck reaches the ends of each range.
  RandUtils.random = (): number => Math.random();
  return pools.map((inPlay) => {
    const bubbles = [...scene.bubbles];
    bubbles.forEach((bubble, index) => {
      bubble.visible = inPlay[index];
      bubble.position.set(places[index].x, places[index].y);
    });
    scene.viewport.recenter();
    stopTimer(member("bubbleSpawnTimer"));
    stopTimer(member("mineSpawnTimer"));
    callScene("spawnBubble");
    const isMoved = ({ position }: CanvasNode, index: number): boolean =>
      position.x !== places[index].x || position.y !== places[index].y;
    return {
      spawned: bubbles.filter((one, index) => one.visible && !inPlay[index]).map(pointOf),
      taken: bubbles.flatMap((one, index) =>
        inPlay[index] && (!one.visible || isMoved(one, index)) ? [{ index, ...pointOf(one) }] : [],
      ),
      poolSize: scene.bubbles.length,
      bubbleTimerRuns: isRunning(scene.bubbleSpawnTimer),
      mineTimerRuns: isRunning(scene.mineSpawnTimer),
    };
  });
}

/** What handleBubblePlayerCollisions returns, as text unless it is a number. */
export function countCaughtBubbles(): number | string {
  const answer = callScene("handleBubblePlayerCollisions");
  return Number.isFinite(answer) ? (answer as number) : inspect(answer, 0);
}
