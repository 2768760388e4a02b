import { boundsOf, count, culprit, readouts, stats, type Finding } from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { gaugesIn } from "../robot/gauges";
import { LATENCY, SCORE_LAG, ticksIn } from "../robot/limits";
import {
  changesOf,
  findScore,
  firstMiscount,
  hitOf,
  ledgerOf,
  risesAt,
  type Hit,
} from "../robot/score";
import { quote, quoteTexts, textsAmong } from "../robot/screen";
import { perfect, stray, wrong } from "../robot/scripts";
import { ZONES, type Zone } from "../rules";
import type { Examiner } from "./examiner";
import { markNumber, missingWidget } from "./findings";
import { clearHitsIn, numbersBeside, picturesBeside, type Judged } from "./sightings";
import { causesOfNoZones } from "./zones";

const MAX_HITS = 60;
const BY_ZONE = new Intl.ListFormat("en-GB").format(
  ZONES.map(({ name, points }) => `${points} in the ${name} zone`),
);

export function scoreChecks(examiner: Examiner): void {
  const { it, expect, lab, robot } = examiner;
  const scoreOfFirstGame = lab.once(() => findScore(robot.game(perfect)));

  /** The score of any game, once the first one has shown which number it is. */
  function scoreOf(game: Game): readouts.Counter[] {
    const known = scoreOfFirstGame();
    const score =
      game === robot.game(perfect) ? known : known && readouts.twinOf(known, game.counters);
    return score ? [score] : [];
  }

  function expectLiveScore(): void {
    examiner.expectOwnBeats();
    const game = robot.game(perfect);
    const gains = scoreOf(game).flatMap((score) => changesOf(game, score).earned);
    examiner.expectSeen(gains, game, "a hit add to the score", "score-shown");
  }

  /** Plays on until it has hit a beat in each zone. */
  function hitsInEachZone<T extends Hit>(hitsOf: (game: Game) => T[]): T[] {
    const hasZone = (all: Hit[], zone: Zone): boolean => all.some((hit) => hit.zone === zone);
    const hits = robot.survey({
      script: perfect,
      samplesOf: hitsOf,
      isEnough: (all) => ZONES.every((zone) => hasZone(all, zone)),
      most: MAX_HITS,
    });
    for (const zone of ZONES) {
      const inZone = hits.filter((hit) => hit.zone === zone);
      examiner.expectSeen(
        inZone,
        robot.game(perfect),
        `a hit in the ${zone.name} zone`,
        "hit-possible",
        "zone-colors",
        "zone-turns",
        "zone-turn-counts",
      );
    }
    return hits;
  }

  it(
    "the score is on the screen, and goes up with each hit",
    {
      id: "score-shown",
      rule: "All through the game, a text that the player can read shows the score. It starts at 0, and each hit adds to it.",
      look: "draw",
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.game(perfect);
      const { hits, until } = ledgerOf(game);
      examiner.expectSeen(hits, game, "a hit", "hit-possible");
      if (!scoreOfFirstGame()) robot.whole(game);
      expect(scoreOf(game), () => noScoreIn(game, robot.idle)).to.have.lengthOf(1);
      const [score] = scoreOf(game);
      const { first } = score;
      const reason = game.sight.whyUnreadable(score, game.underWay, until);
      const hidden = `The score is drawn, as ${quote(first.text)} at (${Math.round(first.text.x)}, ${Math.round(first.text.y)}), but a player cannot read it: it is ${reason}.`;
      const timer = game.timer?.counter;
      const blockedBy =
        timer && game.sight.whyUnreadable(timer, game.underWay, until) === reason
          ? ["timer-counts-down"]
          : [];
      expect(reason, {
        ...game.finding(hidden, hits[0].tick, markNumber(first)),
        blockedBy,
      }).to.equal(undefined);
      const start = `The score starts as ${quote(first.text)}.`;
      expect(first.value, game.finding(start, first.tick, markNumber(first))).to.equal(0);
      for (const { tick } of hits.filter((hit) => hit.tick + SCORE_LAG <= until)) {
        const [before, after] = [score.at(tick - LATENCY), score.at(tick + SCORE_LAG)];
        const saw = `On tick ${tick} the robot hit a beat. The score was ${quote(before.text)} before, and ${quote(after.text)} after.`;
        expect(
          risesAt(score, tick),
          game.finding(saw, tick + SCORE_LAG, markNumber(after)),
        ).to.have.lengthOf.above(0);
      }
    },
  );

  it(
    "only a hit changes the score",
    {
      id: "score-only-hits",
      rule: "A miss, a key with no beat and a key that is not an arrow all leave the score as it is.",
      look: "onKeyDown",
    },
    () => {
      expectLiveScore();
      for (const game of [robot.idle, robot.game(wrong), robot.game(stray), robot.game(perfect)]) {
        for (const score of scoreOf(game)) {
          const { unearned } = changesOf(game, score);
          expect(unearned, () => {
            const [{ reading }] = unearned;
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
          }).to.have.lengthOf(0);
        }
      }
    },
  );

  it(
    `a hit scores ${ZONES[0].points}, ${ZONES[1].points} or ${ZONES[2].points} points, by its zone`,
    { id: "score-by-zone", rule: `A hit scores ${BY_ZONE}, once.`, look: "onKeyDown" },
    () => {
      expectLiveScore();
      const hits = hitsInEachZone((game) => {
        const { hits, until } = ledgerOf(game);
        return scoreOf(game).flatMap(() =>
          hits.filter(({ tick }) => tick + SCORE_LAG <= until).map((hit) => ({ ...hit, game })),
        );
      });
      for (const game of stats.distinct(hits.map((hit) => hit.game))) {
        const [score] = scoreOf(game);
        const miscount = firstMiscount(game, score);
        if (!miscount) continue;
        const { tick, gain, worth } = miscount;
        const reading = score.at(tick);
        const made = ledgerOf(game).hits.filter((hit) => hit.tick <= tick + LATENCY);
        const points = made.reduce((sum, { zones }) => sum + zones[0].points, 0);
        const saw = `By tick ${tick} the robot had hit ${tally(made)}, which makes ${count(points, "point")}. They had added ${gain} to the score, and the screen showed ${quote(reading.text)}.`;
        const blockedBy = ["score-shown", "score-only-hits", ...causesOfNoZones(game)];
        expect(gain, { ...game.finding(saw, tick, markNumber(reading)), blockedBy }).to.be.within(
          ...worth,
        );
      }
    },
  );

  it(
    "the points beside a hit are those of its zone",
    {
      id: "score-labels",
      rule: `Beside a hit, show its points: ${BY_ZONE}.`,
      look: "draw",
      needs: ["hit-shows-points"],
    },
    () => {
      examiner.expectOwnBeats();
      const hits = hitsInEachZone((game) =>
        clearHitsIn(game).map((one) => ({ ...one, ...hitOf(game, one.beat) })),
      );
      const hasOwnPicture = (hit: Judged & Hit): boolean =>
        picturesBeside(hit).some((image) =>
          hits.every(
            (other) => other.zones.includes(hit.zones[0]) || !picturesBeside(other).includes(image),
          ),
        );
      for (const hit of hits.filter((one) => !hasOwnPicture(one))) {
        const { game, beat, verdict, zones } = hit;
        expect(numbersBeside(hit), () => {
          const texts = textsAmong(verdict.beside);
          const text = texts.find((one) => /\d/.test(one.text)) ?? texts[0];
          const saw = `On tick ${verdict.tick} a beat was hit in the ${zones[0].name} zone, and ${text ? quote(text) : "no number or picture of that zone's own"} appeared beside it.`;
          const tick = verdict.tick + LATENCY;
          const finding = text
            ? game.finding(saw, tick, culprit(boundsOf(text)))
            : game.blame(beat, tick, saw);
          return {
            ...finding,
            blockedBy: ["score-by-zone"].filter(() =>
              scoreOf(game).some((score) => firstMiscount(game, score)),
            ),
          };
        }).to.include.oneOf(zones.map(({ points }) => points));
      }
    },
  );
}

function noScoreIn(game: Game, idle: Game): Finding {
  const { hits, until } = ledgerOf(game);
  const tick = Math.min(until, (hits[2] ?? hits[0]).tick + ticksIn(2));
  const made = hits.filter((hit) => hit.tick <= tick - ticksIn(1)).length;
  const saw = `After ${count(made, "hit")} the screen showed ${quoteTexts(game.sight.shownAt(tick))}. The robot found no number that stays on the screen and adds up the points, such as "Score: 7".`;
  const anyway = gaugesIn(idle);
  const gauge = gaugesIn(game).find((one) => !anyway.includes(one));
  const unsure =
    gauge &&
    `As the robot scored, ${gauge} changed, and it may be the score. The robot needs the score in digits, in a text.`;
  return { ...game.finding(saw, tick, missingWidget("the score, anywhere")), unsure };
}

/** "2 orange beats and 1 pink beat". */
function tally(hits: Hit[]): string {
  const parts = ZONES.flatMap((zone) => {
    const { length } = hits.filter(({ zones }) => zones[0] === zone);
    return length > 0 ? count(length, `${zone.name} beat`) : [];
  });
  return parts.length > 0 ? new Intl.ListFormat("en-GB").format(parts) : "nothing";
}
