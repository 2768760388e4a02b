import type { DrawCommand, Point } from "../../../../engine/core/frame";
import { culprit, expected } from "../../../../engine/core/marks";
import { LATENCY, type Game } from "../robot/game";
import { numbersIn } from "../robot/numbers";
import { pressesOf, type Press } from "../robot/press";
import { boxOf, distance, placeOf, quote } from "../robot/screen";
import { perfect, wrong } from "../robot/scripts";
import { distinct, type Tools } from "./tools";
import { judgedIn, type Judged } from "./verdicts";

const look = "onKeyDown";
/** A label may outlast its beat, and hide a new one in the same place. */
const LABEL_TICKS = 70;

/** The hits beside which a new label could not be mistaken for an old one. */
export function clearHitsIn(game: Game): Judged[] {
  const judged = judgedIn(game);
  const placeOfBeat = ({ beat }: Judged): Point => ({ x: beat.x, y: beat.y });
  const isMasked = (one: Judged): boolean =>
    judged.some((other) => {
      const since = one.verdict.tick - other.verdict.tick;
      return (
        since > 0 && since < LABEL_TICKS && distance(placeOfBeat(one), placeOfBeat(other)) < 60
      );
    });
  return judged.filter((one) => one.verdict.kind === "hit" && !isMasked(one));
}

export function numbersBeside({ verdict }: Judged): number[] {
  const texts = verdict.beside.filter((one) => one.kind === "text");
  return texts.flatMap(({ text }) => numbersIn(text)).map(({ value }) => value);
}

export function picturesBeside({ verdict }: Judged): string[] {
  return verdict.beside.flatMap((one) => (one.kind === "sprite" ? one.image : []));
}

export function feedbackChecks({ it, expect, expectNone, robot }: Tools): void {
  it(
    "a hit shows its points beside the beat",
    {
      id: "hit-shows-points",
      rule: 'While a hit lingers, draw its points, such as "+1", within 150 pixels of its centre.',
      look: "draw",
      needs: ["hit-possible"],
    },
    () => {
      const game = robot.game(perfect);
      const hits = clearHitsIn(game);
      const bare = hits.filter(
        (one) => numbersBeside(one).length + picturesBeside(one).length === 0,
      );
      expectNone(bare, ({ beat, verdict }) => {
        const words = verdict.beside.find((one) => one.kind === "text");
        const saw = `On tick ${verdict.tick} a beat was hit at (${Math.round(beat.x)}, ${Math.round(beat.y)}), and ${words ? `${quote(words)} appeared beside it, with no number` : "no points appeared beside it"}.`;
        const room = { x: beat.x + 45, y: beat.y - 25, width: 70, height: 50 };
        return game.blame(beat, verdict.tick + LATENCY, saw, expected(room, "points"));
      });
      const [press] = pressesOf(game);
      expect(
        hits.length,
        () =>
          press?.finding(
            ". No hit stayed on the screen, so there was nothing to show points beside.",
          ) ?? "The robot saw no hit.",
      ).to.be.above(0);
    },
  );

  it(
    "a miss has no text beside it",
    {
      id: "miss-shows-nothing",
      rule: "Only a hit has something beside it. A miss shows its picture, and no text.",
      look: "draw",
      needs: ["miss-wrong-key", "hit-shows-points"],
    },
    () => {
      const hits = clearHitsIn(robot.game(perfect));
      const pointPictures = hits
        .filter((one) => numbersBeside(one).length === 0)
        .flatMap(picturesBeside);
      const isLabel = (one: DrawCommand): boolean =>
        one.kind === "text" || (one.kind === "sprite" && pointPictures.includes(one.image));
      for (const game of [robot.game(wrong), robot.idle]) {
        const byKey = game !== robot.idle;
        const misses = judgedIn(game).filter(
          ({ beat, verdict }) => verdict.kind === "miss" && beat.reachedFloor !== byKey,
        );
        // What belongs to a beat goes where the beat goes. A widget that happens to be near does not.
        if (distinct(misses.map(({ beat }) => `${beat.x},${Math.round(beat.y / 50)}`)).length < 2)
          continue;
        const [first] = misses;
        const labels = first.verdict.beside
          .filter(isLabel)
          .filter((label) =>
            misses.every((other) =>
              other.verdict.beside.some(
                (one) =>
                  isLabel(one) && distance(offsetOf(one, other), offsetOf(label, first)) < 15,
              ),
            ),
          );
        expectNone(labels, (label) => {
          const what = label.kind === "text" ? quote(label) : "a picture of points";
          const saw = `On tick ${first.verdict.tick} a beat ${byKey ? "met a wrong key" : "reached the floor"}, and ${what} appeared beside it.`;
          return game.finding(saw, first.verdict.tick + LATENCY, culprit(boxOf(label)));
        });
      }
    },
  );

  it(
    "hits and misses have sounds of their own",
    {
      id: "verdict-sounds",
      rule: "Play one sound clip for a hit, and a different one for a miss, at the floor too.",
      look,
      needs: ["miss-wrong-key"],
    },
    () => {
      const hits = endingsOf(
        robot.game(perfect),
        (press) => press.isRight && press.outcome !== "miss",
      );
      const misses = endingsOf(robot.game(wrong), ({ outcome }) => outcome !== "hit");
      const floors = judgedIn(robot.idle)
        .filter(({ beat, verdict }) => beat.reachedFloor && verdict.kind === "miss")
        .map(({ verdict: { tick } }) => ({ tick, sounds: robot.idle.soundsAt(tick - 1) }));
      const share = (endings: Ending[], name: string): number =>
        endings.filter(({ sounds }) => sounds.includes(name)).length / Math.max(1, endings.length);
      // Other sounds may come at any time, so a sound belongs to the side that it mostly comes with.
      const belongsTo = (own: Ending[], other: Ending[]) => (name: string) =>
        share(own, name) > 2 * share(other, name);
      const [isHits, isMisses] = [belongsTo(hits, misses), belongsTo(misses, hits)];
      const cases: [string, string, Ending[], (name: string) => boolean][] = [
        ["was hit", "misses", hits, isHits],
        ["met a wrong key", "hits", misses, isMisses],
        ["reached the floor", "hits", floors, (name) => !isHits(name)],
      ];
      for (const [event, others, endings, isOwn] of cases) {
        expectNone(
          endings.filter(({ sounds }) => !sounds.some(isOwn)),
          ({ tick, sounds: [sound] }) =>
            `On tick ${tick} a beat ${event}, and ${sound ? `the sound was "${sound}", which ${others} play too` : "no sound was played"}.`,
        );
      }
    },
  );
}

interface Ending {
  tick: number;
  sounds: string[];
}

/** What was heard at the presses that ended a beat, with no other beat ending just then. */
function endingsOf(game: Game, counts: (press: Press) => boolean): Ending[] {
  const { beats } = game;
  return pressesOf(game)
    .filter((press) => press.outcome !== "nothing" && counts(press))
    .filter(({ beat, tick }) =>
      beats.every((other) => other === beat || Math.abs(other.lastFalling - tick) > LATENCY + 1),
    )
    .map(({ tick }) => ({ tick, sounds: game.soundsAt(tick) }));
}

/** A label may swap sides to stay on the screen. */
function offsetOf(label: DrawCommand, { beat, verdict }: Judged): Point {
  const { x, y } = placeOf(label);
  return { x: Math.abs(x - beat.x), y: y - beat.yAt(verdict.tick) };
}
