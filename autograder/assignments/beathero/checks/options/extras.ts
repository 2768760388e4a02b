import type { Game } from "../../robot/game";
import { glance } from "../../robot/scripts";
import { FASTEST, SLOWEST, SPEED_KEY, ZONES } from "../../rules";
import { markNumber, tidy } from "../findings";
import { distinct, sightingsOf, speedIn } from "../sightings";
import type { Option, Shortfall } from "./option";

/** Fewer shades than this are steps, and no fade. */
const FEWEST_SHADES = 6;
/** The handout's tenth, whichever of the two speeds it is a tenth of, less rounding. */
const LEAST_RATIO = 1.095;

const otherSpeed = glance(8, SPEED_KEY);

export const extras: Option = (robot) => {
  const unfaded = judgeFade(robot.idle);
  if (unfaded) return unfaded;
  const game = robot.whole(robot.game(otherSpeed));
  const [usual, chosen] = [robot.idle, game].map(startingSpeed);
  const isOther = Math.max(chosen / usual, usual / chosen) >= LEAST_RATIO;
  if (isOther && tidy(chosen) >= SLOWEST && tidy(chosen) <= FASTEST) return undefined;
  const saw = `beats start at ${tidy(usual)} pixels a tick, and at ${tidy(chosen)} after ${SPEED_KEY} on the start screen. It must differ by a tenth or more, and be from ${SLOWEST} to ${FASTEST}.`;
  const [beat] = game.beats;
  return beat ? game.blame(beat, beat.born + 60, saw) : { saw };
};

function startingSpeed(game: Game): number {
  const speeds = sightingsOf(game).map(({ beat }) => speedIn(beat, ZONES[0]));
  return speeds.find(Boolean) ?? 0;
}

function judgeFade(game: Game): Shortfall | undefined {
  const readings = game.timer?.counter.readings.filter(({ tick }) => tick <= game.lastLive) ?? [];
  const shades = distinct(readings.map(({ text }) => text.color));
  if (shades.length < 2) return { saw: "the timer keeps one colour." };
  const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];
  const [first, last] = [readings[0], readings[readings.length - 1]];
  const [from, to] = [first, last].map(({ text }) => channelsOf(text.color));
  // The timer may flash in its last seconds.
  const ending = readings.filter(({ value }) => value <= last.value + 1);
  const leads = (channels: number[], at: number): boolean =>
    channels.every((other, index) => index === at || channels[at] > other + 20);
  const endsRed = ending.some(({ text }) => leads(channelsOf(text.color), 0));
  if (leads(from, 1) && endsRed && shades.length >= FEWEST_SHADES) return undefined;
  const saw = `the timer goes from [${from.join(", ")}] to [${to.join(", ")}] in ${shades.length} shades. It must go from green to red in at least ${FEWEST_SHADES}.`;
  return game.finding(saw, last.tick, markNumber(last));
}
