import {
  spritesIn,
  TICKS_PER_SECOND,
  type Frame,
  type Lab,
  type Play,
} from "arcade-workbench/checks";
import { planCrossing } from "./robot";

/** Hops on the grass, which show the other pictures and the screen's edge. */
const WARM_UP = ["left", "down", "right"];
/** Before each of those hops, and each look at the traffic. Whoever marks a class is in a hurry. */
const PAUSE_TICKS = { showing: TICKS_PER_SECOND / 2, marking: TICKS_PER_SECOND / 5 };
/** A vehicle that is recycled off screen takes about this long to reach the middle. */
const TICKS_FORESEEN = 4 * TICKS_PER_SECOND;
const ROUNDS = 3;
const PATIENCE_TICKS = 6 * TICKS_PER_SECOND;
const BANNER_TICKS = 2 * TICKS_PER_SECOND;

/** A few hops on the grass, and then across the road. One crossing is enough for marking. */
export function playDemo(lab: Lab, { forMarking = false } = {}): void {
  const play = lab.play();
  const pause = forMarking ? PAUSE_TICKS.marking : PAUSE_TICKS.showing;
  for (const key of WARM_UP) {
    play.run(pause);
    play.press(key);
  }
  cross(play, pause);
  play.run(forMarking ? pause : BANNER_TICKS);
  for (let round = 1; round < (forMarking ? 1 : ROUNDS); round++) {
    play.press("space");
    cross(play, pause);
    play.run(BANNER_TICKS);
  }
}

function cross(play: Play, wait: number): void {
  for (let waited = 0; waited < PATIENCE_TICKS; waited += wait) {
    const [before, now] = play.run(wait).slice(-2);
    const crossing = planCrossing(foresee(before, now));
    if (!crossing) continue;
    for (const [tick, key] of crossing.keys) {
      play.run(tick - 1 - play.tick);
      play.press(key);
    }
    return;
  }
}

/** The frames to come, if everything keeps its speed. */
function* foresee(before: Frame, now: Frame): Iterable<Frame> {
  const earlier = new Map(spritesIn(before).map(({ id, x }) => [id, x]));
  const sprites = spritesIn(now);
  const speeds = sprites.map(({ id, x }) => x - (earlier.get(id) ?? x));
  for (let ahead = 1; ahead <= TICKS_FORESEEN; ahead++) {
    const commands = sprites.map((one, at) => ({ ...one, x: one.x + speeds[at] * ahead }));
    yield { tick: now.tick + ahead, commands, cues: [] };
  }
}
