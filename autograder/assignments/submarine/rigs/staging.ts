// Sets scenes up inside the real game, and reads what the frames do not show.
import { Slip } from "#stage";
import { HW2Events } from "#student/submarine/HW2Events";
import { GameEventType, Receiver, type CanvasNode } from "arcade-workbench/wolfie";
import { callScene, controller, onEveryTick, world } from "./world";

export { switchOff } from "./world";

/** Long enough for a DEATH animation to end and fire DEAD. */
const PATIENCE_FOR_DEAD = 70;
/** In place of the 3 seconds before game over, which Part 1 judges. */
const SHORT_WAIT_MS = 400;

let log: [health: unknown, air: unknown][] = [];
const playbackEvents = new Receiver();
const fired = new Set<string>();

export function barIds(): { health: number; air: number } {
  const { health, air } = world().hud;
  return { health: health.fill.id, air: air.fill.id };
}

export function startReadings(): void {
  onEveryTick(() => {
    const { currentHealth, currentAir } = controller();
    log.push([currentHealth, currentAir]);
  });
}

/** The health and the air on each tick since the last call. */
export function takeReadings(): (number | null)[][] {
  const taken = log.map((pair) => pair.map((one) => (typeof one === "number" ? one : null)));
  log = [];
  return taken;
}

export function setPlayer(to: { x?: number; y?: number; health?: number; air?: number }): void {
  const { position } = world().player;
  position.set(to.x ?? position.x, to.y ?? position.y);
  if (to.health !== undefined) controller().currentHealth = to.health;
  if (to.air !== undefined) controller().currentAir = to.air;
}

/** Brings a node out of a pool and returns its id. */
export function place(kind: "mine" | "bubble", x: number, y: number): number {
  const pool: CanvasNode[] = kind === "mine" ? world().mines : world().bubbles;
  const free = pool.filter((node) => !node.visible);
  if (free.length === 0) throw new Slip(`No ${kind} is hidden, so none can be spawned.`);
  const inPlay = pool
    .filter((node) => node.visible)
    .map((node) => ({ node, position: node.position.clone() }));
  try {
    // The student's own spawning goes first, since it may reset what their other code relies on.
    callScene(kind === "mine" ? "spawnMine" : "spawnBubble");
  } catch {
    // That is for Part 4 to report.
  }
  for (const { node, position } of inPlay) {
    // Spawning that takes a node in play is for Part 4 to report, too.
    node.position.copy(position);
    node.visible = true;
  }
  const node = free.find((one) => one.visible) ?? free[0];
  if (!node.visible) node.setAIActive(true, {});
  for (const other of free) other.visible = other === node;
  node.position.set(x, y);
  return node.id;
}

export function move(id: number, x: number, y: number): void {
  const { mines, bubbles } = world();
  [...mines, ...bubbles].find((node) => node.id === id)?.position.set(x, y);
}

/** From now on any health that is lost comes back at the end of the tick. */
export function keepHealth(health: number): void {
  onEveryTick(() => setPlayer({ health }));
}

/** From now on a mine comes every few ticks, if one is free. */
export function hurryMines(): void {
  onEveryTick(({ mineSpawnTimer }, age) => {
    if (age % 4 === 0) mineSpawnTimer.stop();
  });
}

/** From now on every beam has this colour. */
export function paintBeams(r: number, g: number, b: number): void {
  onEveryTick(({ lasers }) => lasers.forEach(({ color }) => color.set(r, g, b, color.a)));
}

/** Ends every game, replays too, by suffocation at this age, whatever the state of Part 1. */
export function doomAt(lastAge: number): void {
  playbackEvents.subscribe(Object.values(GameEventType).filter((type) => /recording/.test(type)));
  onEveryTick(({ gameOverTimer: timer, emitter }, age) => {
    if (age === lastAge) {
      setPlayer({ health: 0.01, air: 0 });
      const start = timer.start.bind(timer);
      timer.start = () => void (timer.isStopped() && !timer.hasRun() && start(SHORT_WAIT_MS));
      timer.reset = () => {};
    }
    if (age === lastAge + PATIENCE_FOR_DEAD && timer.isStopped()) emitter.fireEvent(HW2Events.DEAD);
    firedPlaybackEvents();
  });
}

/** Which of the recorder's events have been fired since `doomAt`. */
export function firedPlaybackEvents(): string[] {
  while (playbackEvents.hasNextEvent()) fired.add(playbackEvents.getNextEvent().type);
  return [...fired];
}
