import {
  spritesIn,
  TICKS_PER_SECOND,
  type Frame,
  type Lab,
  type Play,
  type SpriteCommand,
} from "arcade-workbench/checks";
import { ARROWS, SPEED_KEY, SUPER_BEAT, SURVIVAL_KEY, ZONES } from "./rules";

const BEAT_PICTURES: string[] = [...ZONES.map(({ image }) => image), SUPER_BEAT];
/** Where it hits each beat in turn, so that every zone is seen to score. */
const HIT_LINES = [620, 380, 620, 200, 620];
/** For marking, it presses a wrong key for one beat, and lets another reach the floor. */
const [WRONG_KEY_BEAT, DROPPED_BEAT] = [3, 6];
const OVER_AFTER_TICKS = 4 * TICKS_PER_SECOND;

/** For marking, it asks for the A+ options, and goes on to the end screen if a clip has room. */
export function playDemo(lab: Lab, { forMarking = false } = {}): void {
  const play = lab.play();
  play.run(TICKS_PER_SECOND);
  for (const key of [...(forMarking ? [SURVIVAL_KEY, SPEED_KEY] : []), "space"]) {
    play.run(TICKS_PER_SECOND / 2);
    play.press(key);
  }
  const isOver = hitBeats(play, (forMarking ? 52 : 18) * TICKS_PER_SECOND, forMarking);
  // With nobody playing, a survival game is lost.
  if (forMarking && !isOver) play.run(7 * TICKS_PER_SECOND);
}

/** Returns whether the beats stopped coming before the tick `until`. */
function hitBeats(play: Play, until: number, makesMistakes: boolean): boolean {
  const played = new Set<number>();
  let lastSeen = play.tick;
  while (play.tick < until && play.tick - lastSeen < OVER_AFTER_TICKS) {
    const [before, now] = play.run(3).slice(-2);
    const beat = lowestFalling(before, now);
    if (!beat) continue;
    lastSeen = play.tick;
    if (played.has(beat.id) || beat.y + beat.height / 2 < HIT_LINES[played.size % HIT_LINES.length])
      continue;
    const { size: number } = played.add(beat.id);
    if (makesMistakes && number === DROPPED_BEAT) continue;
    const turns =
      Math.round(beat.rotation / 90) + (makesMistakes && number === WRONG_KEY_BEAT ? 1 : 0);
    play.press(ARROWS.at(turns % ARROWS.length) ?? "up");
  }
  return play.tick < until;
}

function lowestFalling(before: Frame, now: Frame): SpriteCommand | undefined {
  const earlier = new Map(spritesIn(before).map(({ id, y }) => [id, y]));
  return spritesIn(now)
    .filter(({ id, image, y }) => BEAT_PICTURES.includes(image) && y > (earlier.get(id) ?? y))
    .sort((one, other) => other.y - one.y)[0];
}
