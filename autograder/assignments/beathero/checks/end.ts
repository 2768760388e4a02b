import { readouts } from "arcade-workbench/checks";
import { isInStream } from "../robot/beat";
import type { Game } from "../robot/game";
import { ticksIn } from "../robot/limits";
import { gistOf, quote, quoteTexts } from "../robot/screen";
import { MAX_GAME_SECONDS } from "../rules";
import type { Examiner } from "./examiner";
import { markNumber, secondsIn } from "./findings";

/** A wider picture than this is a backdrop or a banner, and no beat or key. */
const LARGEST_ICON = 100;
const MIN_BEATS_TO_STOP = 3;
/** The screen of the game's last seconds is what an end screen must differ from. */
const LAST_SECONDS = 3;

/** What shows that a game has ended. Without a timer that tells when to look, it takes two signs. */
export function signsOfEnd(game: Game): string[] {
  const { sight, legend, lastLive, overBy, timer, beats } = game;
  if (game.tick <= overBy || game.isTooLong) return [];
  const [before, after] = [
    sight.shownBetween(lastLive - ticksIn(LAST_SECONDS), lastLive),
    sight.shownBetween(overBy, Infinity),
  ].map((screen) => gistOf(screen, legend, LARGEST_ICON));
  const signs = Object.entries({
    "a new screen": after.some((part) => !before.includes(part)),
    "no timer": timer && timer.counter.lastSeen < overBy,
    "no moving beat":
      beats.length >= (timer ? MIN_BEATS_TO_STOP : 1) &&
      beats.every(({ born, lastMoved }) => born > overBy || lastMoved < overBy),
  }).flatMap(([sign, isSeen]) => (isSeen ? sign : []));
  return timer || signs.length > 1 ? signs : [];
}

export function endChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "the game ends when the timer reaches 0",
    {
      id: "timer-ends-game",
      rule: "The game lasts until the timer reaches 0, however many beats are missed, and then the end screen takes over.",
      look: "update",
    },
    () => {
      const game = robot.longest;
      const { overBy, sight } = game;
      if (game.tick <= overBy) robot.whole(game);
      const [timer] = examiner.expectSeen(game.timers, game, "a timer", "timer-counts-down");
      const { run, counter } = timer;
      const last = run[run.length - 1];
      if (game.isTooLong) robot.whole(game);
      const needed = `the timer reach 0 within ${MAX_GAME_SECONDS} seconds`;
      expect(game.isTooLong, () => ({
        ...examiner.notSeen(game, needed),
        evidence: { play: game.play, tick: last.tick, marks: [markNumber(last)] },
      })).to.equal(false);
      const later = quoteTexts(sight.shownAt(game.tick));
      const early = `The timer got no further than ${quote(last.text)}, on tick ${last.tick}. Later the screen showed ${later}.`;
      const moment = Math.min(last.tick + ticksIn(1), counter.lastSeen);
      expect(last.value, game.finding(early, moment, markNumber(last))).to.be.at.most(1);
      if (counter.lastSeen > overBy && !sight.whyUnreadable(counter, overBy, Infinity)) {
        const late = `The timer went on to ${quote(last.text)}.`;
        expect(last.value, game.finding(late, last.tick, markNumber(last))).to.be.above(-1);
      }
      const same = `The timer ran out on tick ${game.end}, but ${secondsIn(game.tick - game.end)} later the screen still showed ${later}.`;
      expect(signsOfEnd(game), game.finding(same, overBy, markNumber(last))).to.have.lengthOf.above(
        0,
      );
    },
  );
}

export function beatsGoneChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "the beats are gone when the time is up",
    {
      id: "beats-gone-at-end",
      rule: "Once the timer has reached 0, no beat is on the screen.",
      look: "draw",
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.longest;
      examiner.expectSeen(signsOfEnd(game), game, "the game end", "timer-ends-game");
      const { overBy, beats } = game;
      const end = overBy - readouts.LAST_SECOND_TICKS;
      // Arrows may decorate the end screen. One that comes where the beats came is a beat.
      const leftOver = game.tracker.arrows.filter(
        (one) =>
          one.lastSeen > overBy &&
          ((one.isReal && one.born <= end) ||
            beats.some(
              (beat) =>
                beat.born <= end &&
                isInStream(one, beat.stream) &&
                Math.abs(one.startY - beat.startY) <= beat.step,
            )),
      );
      for (const still of game.sight.stillsBetween(overBy + 1, Infinity)) {
        const shown = game.sight.shownIn(still).map(({ id }) => id);
        const left = leftOver.filter((beat) => shown.includes(beat.lookAt(still.tick).id));
        expect(left, () => {
          const saw = `The game ended on tick ${game.end}, but on tick ${still.tick} a beat was still on the screen, at y = ${Math.round(left[0].yAt(still.tick))}.`;
          return game.blame(left[0], still.tick, saw);
        }).to.have.lengthOf(0);
      }
    },
  );
}
