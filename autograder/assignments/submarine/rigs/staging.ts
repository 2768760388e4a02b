// Sets scenes up inside the real game, and reads what the frames do not show.
import { StudentMistake } from "#stage";
import { HW2Events } from "#student/submarine/HW2Events";
import { GameEventType, Receiver, type CanvasNode } from "arcade-workbench/wolfie";
import { barOf, findMaximums, setVital, type Vital } from "./vitals";
import { callScene, member, onEveryTick, world } from "./world";

export { findMaximums, keepUp, numbers, startReadings, takeReadings, useStores } from "./vitals";
export { allowRenaming, ignoreErrorsIn, switchOff } from "./world";

/** Ticks after the death. The first is long enough for a DEATH animation to end and fire DEAD. */
const PATIENCE = { forDead: 70, forTimer: 270 };
/** In place of the 3 seconds before game over, which Part 1 judges. */
const SHORT_WAIT_MS = 400;

const playbackEvents = new Receiver();
const fired = new Set<string>();
const placed = new Set<CanvasNode>();

/** `width` is that of a full bar, where the scene says. */
export function findBar(which: Vital): { id: number; width?: number } {
  const { fill, width } = barOf(which);
  return { id: fill.id, width };
}

export function chargeCellIds(): number[] {
  return (world().hud?.cells ?? member("chrgBarLabels")).map(({ id }) => id);
}

/** Half the width and height of the box that the submarine collides with. */
export function hullHalfSize(): number[] {
  const { x, y } = member("player").collisionShape.getBoundingRect().halfSize;
  return [x, y];
}

export function hiddenBubbles(): { x: number; y: number }[] {
  return member("bubbles")
    .filter(({ visible }) => !visible)
    .map(({ position: { x, y } }) => ({ x, y }));
}

export function setPlayer(to: { x?: number; y?: number; health?: number; air?: number }): void {
  const { position } = member("player");
  position.set(to.x ?? position.x, to.y ?? position.y);
  if (to.health !== undefined) setVital("health", to.health);
  if (to.air !== undefined) setVital("air", to.air);
}

/**
 * Brings a node out of a pool and returns its id. Unless `id` names it, a mine is one that has not
 * been out yet, since only one check is about mines that are used again.
 */
export function place(kind: "mine" | "bubble", x: number, y: number, id: number | null): number {
  const pool: CanvasNode[] = member(kind === "mine" ? "mines" : "bubbles");
  const free = pool.filter((node) => !node.visible);
  if (free.length === 0) throw new StudentMistake(`No ${kind} is hidden, so none can be spawned.`);
  const isWanted = (node: CanvasNode): boolean =>
    id === null ? kind === "bubble" || !placed.has(node) : node.id === id;
  const node = free.find(isWanted) ?? free[0];
  const others = pool
    .filter((other) => other !== node)
    .map((other) => ({ other, visible: other.visible, position: other.position.clone() }));
  for (const { other } of others) other.visible = true;
  try {
    // The student's own spawning goes first, since it may reset what their other code relies on.
    callScene(kind === "mine" ? "spawnMine" : "spawnBubble");
  } catch {
    // That is for Part 4 to report, as is spawning that takes a node in play.
  }
  for (const { other, visible, position } of others) {
    other.position.copy(position);
    other.visible = visible;
  }
  if (!node.visible) node.setAIActive(true, {});
  node.visible = true;
  node.position.set(x, y);
  placed.add(node);
  return node.id;
}

function nodeOf(id: number): CanvasNode | undefined {
  return [...member("mines"), ...member("bubbles")].find((node) => node.id === id);
}

export function move(id: number, x: number, y: number): void {
  nodeOf(id)?.position.set(x, y);
}

export function hide(id: number): void {
  const node = nodeOf(id);
  if (node) node.visible = false;
}

export function poolSize(kind: "mine" | "bubble"): number {
  return member(kind === "mine" ? "mines" : "bubbles").length;
}

/** The red, green and blue of the first beam that is burning. */
export function beamColor(): number[] {
  const { r = 0, g = 0, b = 0 } = member("lasers").find(({ visible }) => visible)?.color ?? {};
  return [r, g, b];
}

/** From now on every beam has this colour. */
export function paintBeams(r: number, g: number, b: number): void {
  onEveryTick(({ lasers }) => lasers.forEach(({ color }) => color.set(r, g, b, color.a)));
}

/** Ends every game, replays too, by suffocation at this age, whatever the state of Part 1. */
export function doomAt(lastAge: number, usualMaximums: Record<Vital, number>): void {
  playbackEvents.subscribe(Object.values(GameEventType).filter((type) => /recording/.test(type)));
  onEveryTick(({ gameOverTimer: timer, emitter }, age) => {
    firedPlaybackEvents();
    if (age < lastAge && age % 4 === 0) setPlayer(findMaximums(usualMaximums));
    if (age === lastAge) setPlayer({ health: 0.01, air: 0 });
    if (!timer) return;
    if (age === lastAge) {
      const start = timer.start.bind(timer);
      timer.start = () => void (timer.isStopped() && !timer.hasRun() && start(SHORT_WAIT_MS));
      timer.reset = () => {};
    }
    if (!timer.isStopped()) return;
    if (age === lastAge + PATIENCE.forDead && HW2Events.DEAD) emitter.fireEvent(HW2Events.DEAD);
    if (age === lastAge + PATIENCE.forTimer) timer.start();
  });
}

/** Which of the recorder's events have been fired since `doomAt`. */
export function firedPlaybackEvents(): string[] {
  while (playbackEvents.hasNextEvent()) fired.add(playbackEvents.getNextEvent().type);
  return [...fired];
}
