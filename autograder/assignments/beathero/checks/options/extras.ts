import { stats } from "arcade-workbench/checks";
import type { Game } from "../../robot/game";
import { ticksIn } from "../../robot/limits";
import { glance } from "../../robot/scripts";
import { SPEED_CHANGE, SPEED_KEY, TIMER_SHADES, ZONES } from "../../rules";
import { A_MOMENT, markNumber, tidy } from "../findings";
import { sightingsOf, speedIn } from "../sightings";
import { withAnyKey, type Option, type Shortfall } from "./option";

const ROUNDING = 0.005;
/** By how much one of red, green and blue must lead the others to be the colour. */
const LEAD = 20;

export const extras: Option = (robot) =>
  judgeFade(robot.idle) ??
  withAnyKey(robot, SPEED_KEY, (key) => {
    const game = robot.game(glance(4, key));
    const [usual, chosen] = [robot.idle, robot.whole(game)].map(startingSpeed);
    const ratio = Math.max(chosen / usual, usual / chosen);
    if (Number.isFinite(ratio) && ratio >= 1 + SPEED_CHANGE - ROUNDING) return undefined;
    const saw = `beats start at ${tidy(usual)} pixels a tick, and at ${tidy(chosen)} after ${key} on the start screen. It must differ by ${100 * SPEED_CHANGE}% or more.`;
    const [beat] = game.beats;
    return beat ? game.blame(beat, beat.born + A_MOMENT, saw) : { saw };
  });

function startingSpeed(game: Game): number {
  const speeds = sightingsOf(game).map(({ beat }) => speedIn(beat, ZONES[0]));
  return speeds.find(Boolean) ?? 0;
}

function judgeFade(game: Game): Shortfall | undefined {
  const { timer, lastLive } = game;
  if (!timer) return { saw: "there is no timer." };
  const readings = timer.counter.readings.filter(
    ({ tick }) => tick >= timer.run[0].tick && tick <= lastLive,
  );
  const shades = stats.distinct(readings.map(({ text }) => text.color));
  if (shades.length < 2) return { saw: "the timer keeps one colour." };
  const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];
  const [first, last] = [readings[0], readings[readings.length - 1]];
  const [from, to] = [first, last].map(({ text }) => channelsOf(text.color));
  // The timer may flash in its last seconds.
  const ending = readings.filter(({ tick }) => tick >= last.tick - ticksIn(2));
  const leads = (channels: number[], at: number): boolean =>
    channels.every((other, index) => index === at || channels[at] > other + LEAD);
  const endsRed = ending.some(({ text }) => leads(channelsOf(text.color), 0));
  if (leads(from, 1) && endsRed && shades.length >= TIMER_SHADES) return undefined;
  const saw = `the timer goes from [${from.join(", ")}] to [${to.join(", ")}] in ${shades.length} shades. It must go from green to red in at least ${TIMER_SHADES}.`;
  return game.finding(saw, last.tick, markNumber(last));
}
