import type { DrawCommand, Point } from "../../../../engine/core/frame";
import { culprit, expected } from "../../../../engine/core/marks";
import type { Grading } from "../../../runner/grading";
import { LATENCY, type Game } from "../robot/game";
import { pressesOf, type Press } from "../robot/press";
import type { Robot } from "../robot/robot";
import { boxOf, distance, hasNumberInView, placeOf, quote } from "../robot/screen";
import { perfect, wrong } from "../robot/scripts";
import {
  clearHitsIn,
  distinct,
  judgedIn,
  numbersBeside,
  picturesBeside,
  type Judged,
} from "./sightings";

export function feedbackChecks({ it, expect }: Grading, robot: Robot): void {
  it(
    "a hit shows its points beside the beat",
    {
      id: "hit-shows-points",
      rule: 'While a hit lingers, draw its points, such as "+1", on the screen and within 150 pixels of its centre.',
      look: "draw",
      needs: ["hit-possible"],
    },
    () => {
      const game = robot.game(perfect);
      const hits = clearHitsIn(game);
      for (const hit of hits) {
        const { beat, verdict } = hit;
        const words = verdict.beside.find((one) => one.kind === "text");
        const saw = `On tick ${verdict.tick} a beat was hit at (${Math.round(beat.x)}, ${Math.round(beat.y)}), and ${words ? `${quote(words)} appeared beside it, with no number` : "no points appeared beside it"}.`;
        const room = expected({ x: beat.x + 45, y: beat.y - 25, width: 70, height: 50 }, "points");
        expect(
          numbersBeside(hit).length + picturesBeside(hit).length,
          game.blame(beat, verdict.tick + LATENCY, saw, room),
        ).to.be.above(0);
        if (!words || picturesBeside(hit).length > 0) continue;
        const cut = `On tick ${verdict.tick} a beat was hit, and ${quote(words)} was drawn at (${Math.round(words.x)}, ${Math.round(words.y)}), with its number past the edge of the screen.`;
        expect(
          verdict.beside.some((one) => one.kind === "text" && hasNumberInView(one)),
          game.blame(beat, verdict.tick + LATENCY, cut),
        ).to.equal(true);
      }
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
        expect(labels.length, () => {
          const [label] = labels;
          const what = label.kind === "text" ? quote(label) : "a picture of points";
          const saw = `On tick ${first.verdict.tick} a beat ${byKey ? "met a wrong key" : "reached the floor"}, and ${what} appeared beside it.`;
          return game.finding(saw, first.verdict.tick + LATENCY, culprit(boxOf(label)));
        }).to.equal(0);
      }
    },
  );

  it(
    "hits and misses have sounds of their own",
    {
      id: "verdict-sounds",
      rule: "Play one sound clip for a hit, and a different one for a miss, at the floor too.",
      look: "onKeyDown",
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
        for (const { tick, sounds } of endings) {
          const heard = sounds[0]
            ? `the sound was "${sounds[0]}", which ${others} play too`
            : "no sound was played";
          expect(sounds.some(isOwn), `On tick ${tick} a beat ${event}, and ${heard}.`).to.equal(
            true,
          );
        }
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
