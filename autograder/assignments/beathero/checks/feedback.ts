import {
  boundsOf,
  culprit,
  expected,
  readouts,
  stats,
  type DrawCommand,
  type Point,
} from "arcade-workbench/checks";
import type { Shown } from "../robot/game";
import { LATENCY } from "../robot/limits";
import { distance, placeOf, quote, textsAmong } from "../robot/screen";
import { perfect, wrong } from "../robot/scripts";
import { BEAT_SIZE, BESIDE } from "../rules";
import type { Examiner } from "./examiner";
import {
  clearHitsIn,
  isByKey,
  judgedIn,
  numbersBeside,
  picturesBeside,
  whyUnseen,
  type Judged,
} from "./sightings";

/** Labels whose places beside their beats differ by less than this are in the same place. */
const SAME_OFFSET = 25;
/** This many single signs at once are sparks, and no text. */
const MIN_SPARKS = 3;

export function feedbackChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "a hit shows its points beside the beat",
    {
      id: "hit-shows-points",
      rule: `While a hit lingers, show its points, such as "+1", on the screen and within ${BESIDE} pixels of its centre.`,
      look: "draw",
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.game(perfect);
      const hits = examiner.expectSeen(clearHitsIn(game), game, "a hit", "hit-possible");
      for (const hit of hits) {
        const blockedBy = hit.beat.lastSeen < hit.verdict.tick ? ["verdict-lingers"] : [];
        expect(pointsBeside(hit), () => ({
          ...blameBareHit(hit),
          blockedBy,
        })).to.have.lengthOf.above(0);
      }
      const reasonsOf = (hit: Judged): (string | undefined)[] =>
        pointsBeside(hit).map((label) => whyUnseen(hit, label));
      const blame = (hit: Judged) => (): Shown => {
        const [label] = pointsBeside(hit);
        const { x, y } = placeOf(label);
        const what = label.kind === "text" ? quote(label) : "a picture";
        const saw = `On tick ${hit.verdict.tick} a beat was hit, and ${what} was drawn at (${Math.round(x)}, ${Math.round(y)}). A player cannot read the points: they are ${reasonsOf(hit)[0]}.`;
        return game.blame(hit.beat, hit.verdict.tick + LATENCY, saw);
      };
      // Something may happen to cover one label, but the screen's edge is there every time.
      for (const hit of hits)
        expect(stats.distinct(reasonsOf(hit)), blame(hit)).not.to.eql(["off screen"]);
      expect(hits.flatMap(reasonsOf), blame(hits[0])).to.include(undefined);
    },
  );

  it(
    "a miss has no text beside it",
    {
      id: "miss-shows-nothing",
      rule: "Only a hit has something beside it. A miss shows its picture, and no text.",
      look: "draw",
    },
    () => {
      examiner.expectOwnBeats();
      const groups = [judgedIn(robot.game(wrong)).filter(isByKey), judgedIn(robot.idle)].map(
        (judged) => judged.filter(({ verdict }) => verdict.kind === "miss"),
      );
      examiner.expectSeen(groups.flat(), robot.idle, "a miss", "miss-at-floor");
      const pointPictures = clearHitsIn(robot.game(perfect))
        .filter((one) => numbersBeside(one).length === 0)
        .flatMap(picturesBeside);
      const labelsOf = ({ verdict }: Judged): DrawCommand[] => {
        const signs = textsAmong(verdict.beside).filter(({ text }) => !/\d|\p{L}{2}/u.test(text));
        const sparks: DrawCommand[] = signs.length >= MIN_SPARKS ? signs : [];
        return verdict.beside.filter((one) =>
          one.kind === "sprite" ? pointPictures.includes(one.image) : !sparks.includes(one),
        );
      };
      for (const misses of groups) {
        // What belongs to a beat goes where the beat goes. A widget that happens to be near does not.
        const [first] = misses;
        if (!misses.some(({ beat }) => distance(beat, first.beat) > 2 * SAME_OFFSET)) continue;
        const goesWithEach = (label: DrawCommand): boolean =>
          misses.every((other) =>
            labelsOf(other).some(
              (one) => distance(offsetOf(one, other), offsetOf(label, first)) < SAME_OFFSET,
            ),
          );
        const labels = labelsOf(first).filter(
          (label) => goesWithEach(label) && !whyUnseen(first, label),
        );
        expect(labels, () => {
          const [label] = labels;
          const what = label.kind === "text" ? quote(label) : "a picture of points";
          const saw = `On tick ${first.verdict.tick} a beat ${isByKey(first) ? "met a wrong key" : "reached the floor"}, and ${what} appeared beside it.`;
          return first.game.finding(saw, first.verdict.tick + LATENCY, culprit(boundsOf(label)));
        }).to.have.lengthOf(0);
      }
    },
  );
}

/** The numbers that appeared beside a hit or, if none did, the pictures. */
function pointsBeside(hit: Judged): DrawCommand[] {
  const { beside } = hit.verdict;
  const numbers = textsAmong(beside).filter(({ text }) => readouts.numbersIn(text).length > 0);
  const pictures = picturesBeside(hit);
  return numbers.length > 0
    ? numbers
    : beside.filter((one) => one.kind === "sprite" && pictures.includes(one.image));
}

function blameBareHit({ game, beat, verdict: { tick, beside } }: Judged): Shown {
  const [words] = textsAmong(beside);
  const [x, y] = [beat.xAt(tick), beat.yAt(tick)];
  const sequel = words
    ? `${quote(words)} appeared beside it, with no number`
    : "no points appeared beside it";
  const saw = `On tick ${tick} a beat was hit at (${Math.round(x)}, ${Math.round(y)}), and ${sequel}.`;
  const room = {
    x: x + BEAT_SIZE / 2,
    y: y - BEAT_SIZE / 4,
    width: BEAT_SIZE,
    height: BEAT_SIZE / 2,
  };
  return game.blame(beat, tick + LATENCY, saw, expected(room, "points"));
}

/** A label may swap sides to stay on the screen. */
function offsetOf(label: DrawCommand, { beat, verdict }: Judged): Point {
  const { x, y } = placeOf(label);
  return { x: Math.abs(x - beat.xAt(verdict.tick)), y: y - beat.yAt(verdict.tick) };
}
