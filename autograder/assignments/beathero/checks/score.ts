import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { culprit } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import type { Counter } from "../robot/counters";
import { LATENCY, type Game } from "../robot/game";
import type { Robot } from "../robot/robot";
import {
  findScore,
  firstMiscount,
  ledgerOf,
  pointsOf,
  risesAt,
  SCORE_LAG,
  twinOf,
  type Hit,
} from "../robot/score";
import { boxOf, quote, quoteTexts } from "../robot/screen";
import { perfect, stray, wrong } from "../robot/scripts";
import { ZONES, zoneWith, type Zone } from "../rules";
import { markNumber, missingWidget } from "./findings";
import { clearHitsIn, distinct, numbersBeside, picturesBeside, type Judged } from "./sightings";

export function scoreChecks({ it, expect, lab }: Grading, robot: Robot): void {
  const scoreOfFirstGame = lab.once(() => findScore(robot.game(perfect)));

  /** The score of any game, once the first one has shown which number it is. */
  function scoreOf(game: Game): Counter[] {
    const known = scoreOfFirstGame();
    const score = known && twinOf(known, game);
    return score ? [score] : [];
  }

  it(
    "the score is on the screen, and goes up with each hit",
    {
      id: "score-shown",
      rule: "All through the game, a text shows the score in digits. It starts at 0, and each hit adds to it.",
      look: "draw",
      needs: ["hit-possible"],
    },
    () => {
      const game = robot.game(perfect);
      const { hits, until } = ledgerOf(game);
      if (!scoreOfFirstGame()) robot.whole(game);
      expect(scoreOfFirstGame() !== undefined, () => {
        const tick = Math.min(
          until,
          (hits.slice(0, 3).at(-1)?.tick ?? game.start) + 2 * TICKS_PER_SECOND,
        );
        const made = hits.filter((hit) => hit.tick <= tick - TICKS_PER_SECOND).length;
        const saw = `The robot could not tell which number is the score. After ${count(made, "hit")} the screen showed ${quoteTexts(game.stillAt(tick))}, and none of those had gone up with the hits. It needs a number that stays in one place, or keeps one label, such as "Score: 7".`;
        return game.finding(saw, tick, missingWidget("the score, anywhere"));
      }).to.equal(true);
      const score = scoreOfFirstGame() as Counter;
      const { first } = score;
      const start = `The score starts as ${quote(first.text)}.`;
      expect(first.value, game.finding(start, first.tick, markNumber(first))).to.equal(0);
      for (const { tick } of hits.filter((hit) => hit.tick + SCORE_LAG <= until)) {
        const [before, after] = [score.at(tick - 2), score.at(tick + SCORE_LAG)];
        const saw = `On tick ${tick} the robot hit a beat. The score was ${quote(before.text)} before, and ${quote(after.text)} after.`;
        expect(
          risesAt(score, tick),
          game.finding(saw, tick + SCORE_LAG, markNumber(after)),
        ).to.equal(true);
      }
    },
  );

  it(
    "only a hit changes the score",
    {
      id: "score-only-hits",
      rule: "A miss, a key with no beat and a key that is not an arrow all leave the score as it is. A hit counts once.",
      look: "onKeyDown",
      needs: ["score-shown"],
    },
    () => {
      for (const game of [robot.idle, robot.game(wrong), robot.game(stray), robot.game(perfect)]) {
        const { hits, until } = ledgerOf(game);
        // A key may meet a beat that is too new, or too high up, for the robot to have seen it fall.
        const unsure = game.tracker.arrows.filter(
          ({ isReal, verdict }) => !isReal && verdict?.kind === "hit",
        );
        const causes = [
          ...hits.map(({ tick }) => tick),
          ...unsure.map(({ lastFalling }) => lastFalling + 1),
        ];
        for (const score of scoreOf(game)) {
          const unearned = score.changes.filter(({ tick, value }, at, all) => {
            if (at === 0 || tick > until) return false;
            const isCaused = causes.some((cause) => tick >= cause - 1 && tick <= cause + SCORE_LAG);
            return value < all[at - 1].value || !isCaused;
          });
          expect(unearned.length, () => {
            const [reading] = unearned;
            const { tick, text } = reading;
            const key = game.play.inputs.findLast(
              (input) => input.tick <= tick && input.tick >= tick - LATENCY,
            );
            const cause =
              key && "key" in key
                ? `the robot pressed ${key.key}, which was no hit`
                : "no key was pressed";
            const saw = `On tick ${tick} ${cause}, and the score went from ${quote(score.at(tick - 1).text)} to ${quote(text)}.`;
            return game.finding(saw, tick, markNumber(reading));
          }).to.equal(0);
        }
      }
    },
  );

  it(
    "a hit scores 1, 2 or 3 points, by its zone",
    {
      id: "score-by-zone",
      rule: "A hit scores 1 in the orange zone, 2 in the pink and 3 in the blue.",
      look: "onKeyDown",
      needs: ["score-only-hits", "zone-colors"],
    },
    () => {
      const samples = robot.survey({
        script: perfect,
        samplesOf: (game) => {
          const { hits, until } = ledgerOf(game);
          return hits
            .filter(({ tick }) => tick + SCORE_LAG <= until)
            .map(({ zone }) => ({ game, zone }));
        },
        isEnough: (all) => distinct(all.map(({ zone }) => zone)).length === ZONES.length,
        most: 60,
      });
      for (const game of distinct(samples.map((sample) => sample.game))) {
        for (const score of scoreOf(game)) {
          const wrongAt = firstMiscount(game, score) ?? Infinity;
          expect(wrongAt, () => {
            const hits = ledgerOf(game).hits.filter((hit) => hit.tick <= wrongAt + 1);
            const reading = score.at(wrongAt);
            const saw = `By tick ${wrongAt} the robot had hit ${tally(hits)}, which makes ${count(pointsOf(hits), "point")}. The screen showed ${quote(reading.text)}.`;
            return game.finding(saw, wrongAt, markNumber(reading));
          }).to.equal(Infinity);
        }
      }
    },
  );

  it(
    "the points beside a hit are those of its zone",
    {
      id: "score-labels",
      rule: "Beside a hit, show +1 in the orange zone, +2 in the pink and +3 in the blue.",
      look: "draw",
      needs: ["hit-shows-points", "zone-colors"],
    },
    () => {
      const zoneOf = ({ beat }: Judged): Zone | undefined =>
        zoneWith(beat.lookAt(beat.lastFalling).image);
      const hits = robot.survey({
        script: perfect,
        samplesOf: (game) => clearHitsIn(game).filter(zoneOf),
        isEnough: (all) => distinct(all.map(zoneOf)).length === ZONES.length,
        most: 60,
      });
      const hasOwnPicture = (hit: Judged): boolean =>
        picturesBeside(hit).some((image) =>
          hits.every(
            (other) => zoneOf(other) === zoneOf(hit) || !picturesBeside(other).includes(image),
          ),
        );
      for (const hit of hits.filter((one) => !hasOwnPicture(one))) {
        expect(numbersBeside(hit), () => {
          const { game, beat, verdict } = hit;
          const text = verdict.beside.find((one) => one.kind === "text");
          const saw = `On tick ${verdict.tick} a beat was hit in the ${zoneOf(hit)?.name} zone, and ${text ? quote(text) : "no number or picture of that zone's own"} appeared beside it.`;
          const tick = verdict.tick + LATENCY;
          return text ? game.finding(saw, tick, culprit(boxOf(text))) : game.blame(beat, tick, saw);
        }).to.include(zoneOf(hit)?.points);
      }
    },
  );
}

/** "2 orange beats and 1 pink beat". */
function tally(hits: Hit[]): string {
  const parts = ZONES.flatMap((zone) => {
    const { length } = hits.filter((hit) => hit.zone === zone);
    return length > 0 ? count(length, `${zone.name} beat`) : [];
  });
  return parts.length > 0 ? new Intl.ListFormat("en-GB").format(parts) : "nothing";
}
