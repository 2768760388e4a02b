// The beats, kept in one list for each stream.
import * as kit from "arcade-workbench/simplegame";
import { pick } from "./chance";
import { LINGER_SECONDS, SPINS, STREAM_XS, ZONES, type Zone } from "./rules";

export interface Beat {
  readonly sprite: kit.GameElement;
  readonly stream: number;
  readonly isSuper: boolean;
  zone: Zone;
  state: "falling" | "hit" | "miss";
}

/** The beats of each stream, by the stream's x. */
const streams = new Map<number, Beat[]>();

/** Empties every stream. */
export function clearStreams(): void {
  for (const x of STREAM_XS) streams.set(x, []);
}

/**
 * Lists the beats on the screen.
 * @returns the beats, stream by stream
 */
export function allBeats(): Beat[] {
  return [...streams.values()].flat();
}

/**
 * Tells how far a beat has fallen.
 * @param beat any beat
 * @returns the y of its bottom edge
 */
export function depth(beat: Beat): number {
  return kit.getPosition(beat.sprite, "bottom");
}

/**
 * Lists the beats that are still falling.
 * @returns those beats, the lowest first
 */
export function fallingBeats(): Beat[] {
  return allBeats()
    .filter((beat) => beat.state === "falling")
    .sort((a, b) => depth(b) - depth(a));
}

/**
 * Adds a beat at the top of a random stream.
 * @param isSuper whether it is a Super-Beat
 */
export function addBeat(isSuper: boolean): void {
  const stream = pick(STREAM_XS);
  const [zone] = ZONES;
  const sprite = kit.createElement(isSuper ? "super-beat" : zone[1], [stream, 0]);
  kit.rotateBy(sprite, pick(SPINS));
  streams.get(stream)?.push({ sprite, stream, isSuper, zone, state: "falling" });
}

/**
 * Moves a beat down by one tick, into the next zone if its bottom edge gets there.
 * @param beat a falling beat
 */
export function fall(beat: Beat): void {
  const [, , speed] = beat.zone;
  kit.moveByOffset(beat.sprite, [0, speed]);
  const next = ZONES.at(ZONES.indexOf(beat.zone) + 1);
  if (next === undefined) return;
  const [top, picture] = next;
  if (depth(beat) < top) return;
  beat.zone = next;
  kit.rotateBy(beat.sprite, pick(SPINS));
  if (!beat.isSuper) kit.changeImage(beat.sprite, picture);
}

/**
 * Takes a beat out of its stream, if it is still there.
 * @param beat the beat to remove
 */
function remove(beat: Beat): void {
  const others = (streams.get(beat.stream) ?? []).filter((other) => other !== beat);
  streams.set(beat.stream, others);
}

/**
 * Stops a beat, shows the outcome, and removes it a moment later.
 * @param beat a falling beat
 * @param outcome what became of it
 */
export function settle(beat: Beat, outcome: "hit" | "miss"): void {
  beat.state = outcome;
  kit.changeImage(beat.sprite, outcome);
  kit.rotateBy(beat.sprite, -kit.getRotationAngle(beat.sprite));
  kit.scheduleCallbackAfter(() => remove(beat), LINGER_SECONDS);
}
