import { readouts, type Finding } from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { gaugesIn } from "../robot/gauges";
import { LATENCY, ticksIn } from "../robot/limits";
import { gistOf, quote, quoteTexts } from "../robot/screen";
import { dawdler, fidget, patient } from "../robot/scripts";
import { signsOfEnd } from "./end";
import type { Examiner } from "./examiner";
import { markNumber, missingWidget, secondsIn, tidy } from "./findings";

const look = "update";
/** Two timers that start this near to each other start alike. */
const SAME_SECONDS = 1;
/** Words of a screen that waits for a choice. */
const ASKS_FOR_A_CHOICE = /choose|select|pick|type|your name/i;

export function stageChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;

  /** Expects a wait on the start screen to have cost the player no time. */
  function expectFullTimer(waited: Game, { run: [full] }: readouts.Countdown): void {
    const first = (waited.timer ?? robot.whole(waited).timer)?.run[0];
    const soon = waited.start + ticksIn(1);
    const outcome = first
      ? `it starts at ${quote(first.text)}`
      : `Space led to no countdown, but to ${quoteTexts(waited.sight.shownAt(soon))}`;
    const wait = Math.floor(waited.start / ticksIn(1));
    const saw = `With Space pressed at once, the timer starts at ${quote(full.text)}. After ${wait} seconds on the start screen, ${outcome}.`;
    const mark = first ? markNumber(first) : missingWidget("a timer, anywhere");
    expect(first?.value ?? 0, waited.finding(saw, soon, mark)).to.be.closeTo(
      full.value,
      SAME_SECONDS,
    );
  }

  /** Expects the screen before Space to be neither blank nor the game's own, standing still. */
  function expectStartScreen(waited: Game): void {
    const { start, sight, legend } = waited;
    const [before, after] = [
      sight.shownBetween(0, start - 1),
      sight.shownBetween(start + LATENCY, Infinity),
    ];
    const blame = (saw: string): Finding =>
      waited.finding(saw, start - 1, missingWidget("a start screen"));
    const blank = "Before Space was pressed, the screen showed no text and no picture.";
    expect(
      before.filter(({ kind }) => kind !== "rect"),
      blame(blank),
    ).to.have.lengthOf.above(0);
    const same = `Before Space was pressed, the screen looked just as it does in the game, with ${quoteTexts(before)}. Is a start screen drawn, and does anything cover it?`;
    expect(gistOf(before, legend), blame(same)).not.to.have.members(gistOf(after, legend));
  }

  it(
    "a timer on the screen counts down",
    {
      id: "timer-counts-down",
      rule: 'From Space on, a text that the player can read shows the seconds left, such as "Time: 42" or "0:42".',
      look,
    },
    () => {
      const game = robot.longest;
      if (!game.timer) robot.whole(game);
      expect(game.timers, () => noTimerIn(game)).to.have.lengthOf.above(0);
      const [timer] = game.timers;
      const [first, , , later] = timer.run;
      const pace = `The timer went from ${quote(first.text)} to ${quote(later.text)} in ${secondsIn(later.tick - first.tick)}: it falls by ${tidy(timer.rate)} a second, and not by 1. There are ${ticksIn(1)} ticks in a second.`;
      expect(timer.rate, game.finding(pace, later.tick, markNumber(later))).to.be.closeTo(
        1,
        readouts.RATE_TOLERANCE,
      );
      // A text's shadow is a timer too.
      const reasons = game.timers
        .filter(({ zeroTick }) => Math.abs(zeroTick - timer.zeroTick) <= ticksIn(SAME_SECONDS))
        .map(({ counter }) => game.sight.whyUnreadable(counter, game.underWay, game.lastLive));
      const hidden = `The timer is drawn, as ${quote(later.text)} at (${Math.round(later.text.x)}, ${Math.round(later.text.y)}), but a player cannot read it: it is ${reasons[0]}.`;
      expect(reasons, game.finding(hidden, later.tick, markNumber(later))).to.include(undefined);
    },
  );

  it(
    "a start screen waits for Space, and so does the timer",
    {
      id: "timer-waits",
      rule: "A start screen waits for Space, however long that takes. No time passes on it, and no other key starts the game.",
      look,
    },
    () => {
      const { longest } = robot;
      const [timer] = examiner.expectSeen(longest.timers, longest, "a timer", "timer-counts-down");
      const { opening } = longest.knowledge;
      const otherKey = `Space did not start the game, and ${opening.join(" and then ")} did.`;
      expect(
        opening,
        longest.finding(otherKey, longest.start - 1, missingWidget("Space")),
      ).to.include("space");
      const waited = robot.game(patient);
      for (const game of [waited, robot.game(fidget)]) {
        const running = game.prelude.timers.filter(
          (one) => readouts.keepsTime(one) && !game.sight.whyUnreadable(one.counter, 0, game.start),
        );
        expect(running, () => {
          const [first, , , later] = running[0].run;
          const keys = game === waited ? "no key" : "the arrow keys and a letter, but not Space";
          const saw = `The robot pressed ${keys}, and the timer went from ${quote(first.text)} to ${quote(later.text)}.`;
          return game.finding(saw, later.tick, markNumber(later));
        }).to.have.lengthOf(0);
      }
      expectFullTimer(waited, timer);
      expectStartScreen(waited);
      expectFullTimer(robot.game(dawdler), timer);
    },
  );
}

function noTimerIn(game: Game): Finding {
  const [early, late] = [1, 5].map((seconds) => game.start + ticksIn(seconds));
  const [before, after] = [early, late].map((tick) => quoteTexts(game.sight.shownAt(tick)));
  const shown =
    before === after
      ? `One second after Space, and five seconds after, the screen showed ${before}.`
      : `A second after Space the screen showed ${before}, and four seconds later ${after}.`;
  const finding = game.finding(
    `The robot found no number that counts down. ${shown}`,
    late,
    missingWidget("a timer, anywhere"),
  );
  if (game.beats.length === 0 && ASKS_FOR_A_CHOICE.test(after)) {
    return {
      ...finding,
      unsure: `The robot could not get past the screen that shows ${after}. It needs Space, or a key that the screen names, to start the game.`,
    };
  }
  const [gauge] = signsOfEnd(game).length > 0 ? gaugesIn(game) : [];
  if (!gauge) return finding;
  return {
    ...finding,
    unsure: `The game ends by itself, and ${gauge} may be its timer. The robot needs the seconds in digits, in a text.`,
  };
}
