import { count, type readouts } from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { LATENCY, ticksIn } from "../robot/limits";
import { findScore, hitOf, isCalledScore, pointsOf } from "../robot/score";
import { quote, quoteTexts } from "../robot/screen";
import { END_SCREEN_SECONDS, perfect } from "../robot/scripts";
import { signsOfEnd } from "./end";
import type { Examiner } from "./examiner";
import { markNumber, missingWidget } from "./findings";

interface EndScreen {
  game: Game;
  /** The score that the game showed last, or else the points of the hits. */
  total: number;
  /** The last tick before the robot presses keys again. */
  deadline: number;
  /** The numbers that were drawn after the end, and those of them that came to the score. */
  numbers: readouts.Counter[];
  matching: readouts.Counter[];
}

export function finalScoreChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;

  function endScreen(): EndScreen {
    examiner.expectOwnBeats();
    const game = robot.game(perfect);
    const [{ overBy }, { longest }] = [game, robot];
    const hits = game.beats
      .filter(({ verdict }) => verdict?.kind === "hit" && verdict.tick < overBy)
      .map((beat) => hitOf(game, beat));
    examiner.expectSeen(hits, game, "a hit", "hit-possible");
    if (game.tick < overBy + ticksIn(1)) robot.whole(game);
    examiner.expectSeen(signsOfEnd(longest), longest, "the game end", "timer-ends-game");
    const deadline =
      (game.play.inputs.find(({ tick }) => tick > overBy)?.tick ?? game.tick + 1) - 1;
    const [least, most] = pointsOf(hits);
    // A score that is counted wrongly has failed already: the end screen need only agree with it.
    const shown = findScore(game)?.at(
      Math.max(game.lastLive, ...hits.map(({ tick }) => tick + LATENCY)),
    ).value;
    const isScore = (value: number): boolean =>
      (value > 0 && value === shown) || (value >= least && value <= most);
    const numbers = game.counters.filter(
      ({ first, lastSeen }) => lastSeen > overBy && first.tick <= deadline,
    );
    const matching = numbers.filter((counter) =>
      [
        counter.at(overBy),
        ...counter.changes.filter(({ tick }) => tick > overBy && tick <= deadline),
      ].some(({ value }) => isScore(value)),
    );
    return { game, total: shown || least, deadline, numbers, matching };
  }

  it(
    "the end screen shows the final score",
    {
      id: "score-final",
      rule: `Within ${END_SCREEN_SECONDS} seconds of the end, show the score that the player finished with.`,
      look: "draw",
    },
    () => {
      const { game, total, deadline, numbers, matching } = endScreen();
      const whyUnreadable = (one: readouts.Counter): string | undefined =>
        game.sight.whyUnreadable(one, game.overBy, deadline);
      const readable = numbers.filter((one) => !whyUnreadable(one));
      const named = readable.filter(({ latest }) => /^(final|your) score$/.test(latest.label));
      const candidates = named.length > 0 ? named : readable;
      expect(
        candidates.filter((one) => matching.includes(one)),
        () => {
          const moment = Math.min(
            deadline,
            Math.max(
              game.overBy + ticksIn(1),
              candidates[0]?.changes.findLast(({ tick }) => tick <= deadline)?.tick ?? 0,
            ),
          );
          let saw = `The robot finished with ${count(total, "point")}, and the end screen showed ${quoteTexts(game.sight.shownAt(moment))}.`;
          const hidden = matching.findLast(whyUnreadable);
          if (hidden)
            saw += ` ${quote(hidden.at(deadline).text)} was drawn, but its number is ${whyUnreadable(hidden)}.`;
          const mark = candidates[0]
            ? markNumber(candidates[0].at(moment))
            : missingWidget("the final score, anywhere");
          // With no score in the game to agree with, the cause is likely the same.
          const blockedBy =
            findScore(game)?.changes.length === 1 || !findScore(game) ? ["score-shown"] : [];
          return { ...game.finding(saw, moment, mark), blockedBy };
        },
      ).to.have.lengthOf.above(0);
    },
  );

  it(
    "arrow keys score nothing after the end",
    {
      id: "score-frozen",
      rule: "Once the time is up, no key changes the score, even if beats were left over.",
      look: "onKeyDown",
    },
    () => {
      const { game, total, deadline, numbers, matching } = endScreen();
      robot.whole(game);
      const scores = numbers.filter((one) => matching.includes(one) || isCalledScore(one));
      for (const counter of examiner.expectSeen(scores, game, "the final score", "score-final")) {
        const most = Math.max(total, counter.at(deadline).value);
        // A number that was counting anyway is not the keys' doing.
        if (counter.changes.some(({ tick }) => tick <= deadline && tick > deadline - ticksIn(1)))
          continue;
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
