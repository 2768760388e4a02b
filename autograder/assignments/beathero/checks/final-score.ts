import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import type { Counter } from "../robot/counters";
import type { Game } from "../robot/game";
import type { Robot } from "../robot/robot";
import { findScore, ledgerOf, pointsOf } from "../robot/score";
import { quote, quoteTexts } from "../robot/screen";
import { FINAL_SCORE_SECONDS, perfect } from "../robot/scripts";
import { LAST_SECOND_TICKS } from "../robot/timer";
import { markNumber, missingWidget } from "./findings";

export function finalScoreChecks({ it, expect }: Grading, robot: Robot): void {
  /** The numbers of the end screen that show the score, and the tick before the keys that follow. */
  function finalScores(): { game: Game; shown: Counter[]; total: number; deadline: number } {
    const game = robot.game(perfect);
    const deadline = game.end + LAST_SECOND_TICKS + FINAL_SCORE_SECONDS * TICKS_PER_SECOND;
    if (game.tick < deadline) robot.whole(game);
    const earned = pointsOf(ledgerOf(game).hits);
    // A score that is counted wrongly has failed already: the end screen need only agree with it.
    const total = findScore(game)?.at(game.lastLive).value || earned;
    const shown = game.counters.filter(
      (counter) =>
        counter.lastSeen > game.overBy &&
        [counter.at(game.overBy), ...counter.changes.filter(({ tick }) => tick > game.overBy)].some(
          ({ value, tick }) => tick <= deadline && (value === total || value === earned),
        ),
    );
    return { game, shown, total, deadline };
  }

  it(
    "the end screen shows the final score",
    {
      id: "score-final",
      rule: `Within ${FINAL_SCORE_SECONDS} seconds of the end, show the score that the player finished with, in digits.`,
      look: "draw",
      needs: ["timer-ends-game", "hit-possible"],
    },
    () => {
      const { game, shown, total, deadline } = finalScores();
      const numbers = game.counters.filter(({ lastSeen }) => lastSeen >= deadline);
      const named = numbers.filter(({ latest }) => /^(final|your) score$/.test(latest.label));
      const saw = `The robot finished with ${count(total, "point")}, and the end screen showed ${quoteTexts(game.stillAt(deadline))}.`;
      const marks = [...named, ...numbers].slice(0, 1).map((one) => markNumber(one.at(deadline)));
      if (marks.length === 0) marks.push(missingWidget("the final score, anywhere"));
      const isShown =
        named.length > 0 ? named.some((one) => shown.includes(one)) : shown.length > 0;
      expect(isShown, game.finding(saw, game.overBy + TICKS_PER_SECOND, ...marks)).to.equal(true);
    },
  );

  it(
    "arrow keys score nothing after the end",
    {
      id: "score-frozen",
      rule: "Once the time is up, no key changes the score, even if beats were left over.",
      look: "onKeyDown",
      needs: ["score-final"],
    },
    () => {
      const { game, shown, total, deadline } = finalScores();
      robot.whole(game);
      for (const counter of shown) {
        const most = Math.max(total, counter.at(deadline).value);
        for (const reading of counter.changes.filter(({ tick }) => tick > deadline)) {
          const saw = `The game ended with ${count(total, "point")}. Then the robot pressed arrow keys, and the screen showed ${quote(reading.text)}.`;
          expect(reading.value, game.finding(saw, reading.tick, markNumber(reading))).to.be.at.most(
            most,
          );
        }
      }
    },
  );
}
