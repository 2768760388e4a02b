import { boundsOf, culprit, stats, type DrawCommand, type Frame } from "arcade-workbench/checks";
import type { Game, Shown } from "../robot/game";
import { directionAt } from "../robot/legend";
import { LATENCY } from "../robot/limits";
import { placeOf, quote } from "../robot/screen";
import { drummer, INDICATOR_TICKS } from "../robot/scripts";
import { ARROWS, isArrow, KEY_PICTURE, zoneWith, type Arrow } from "../rules";
import type { Examiner } from "./examiner";
import { missingWidget } from "./findings";

/** Each key meets several beats, so that a picture of the beat cannot pass for one of the key. */
const ROUNDS = 3;
const MAX_TAPS = 60;
/** A player cannot tell turns that are much closer than this apart. */
const DEGREES_APART = 10;
const MAX_WORDS = 20;
const SPELLINGS: Record<Arrow, RegExp> = {
  up: /\bup\b|[↑⇧⬆▲]/i,
  right: /\bright\b|[→⇨➡►▶]/i,
  down: /\bdown\b|[↓⇩⬇▼]/i,
  left: /\bleft\b|[←⇦⬅◄◀]/i,
};

/** An arrow key, and what the screen showed in the moments after it, beats aside. */
interface Tap {
  game: Game;
  key: Arrow;
  tick: number;
  frames: Frame[];
  shown: DrawCommand[];
}

export function indicatorChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "the screen shows which arrow key was pressed",
    {
      id: "key-indicator",
      rule: "Show each arrow key when it is pressed, right or wrong. It must look the same every time for the same key, and different for each of the four.",
      look: "onKeyDown",
    },
    () => {
      examiner.expectGameBegun();
      const hasEach = (all: Tap[], times: number): boolean =>
        ARROWS.every((key) => all.filter((one) => one.key === key).length >= times);
      const taps = robot.survey({
        script: drummer,
        samplesOf: tapsIn,
        isEnough: (all) => hasEach(all, ROUNDS),
        most: MAX_TAPS,
      });
      examiner.expectSeen(
        hasEach(taps, 1) ? taps : [],
        robot.game(drummer),
        "enough beats to try all four keys on",
        "beats-random-direction",
      );
      const tapsOf = (key: Arrow): Tap[] => taps.filter((one) => one.key === key);

      /** What was there after every tap of one key, and after no tap of the others. */
      const marksOf = (key: Arrow, others: Arrow[], view: (tap: Tap) => Set<string>): string[] => {
        const [own, rest] = [tapsOf(key).map(view), others.flatMap(tapsOf).map(view)];
        return [...own[0]].filter(
          (mark) => own.every((set) => set.has(mark)) && !rest.some((set) => set.has(mark)),
        );
      };
      const traits = new Map(taps.map((tap) => [tap, new Set(tap.shown.flatMap(traitsOf))]));
      const traitsAfter = (tap: Tap): Set<string> => traits.get(tap) ?? new Set();
      for (const [at, key] of ARROWS.entries()) {
        for (const other of ARROWS.slice(at + 1)) {
          const differences = [
            ...marksOf(key, [other], traitsAfter),
            ...marksOf(other, [key], traitsAfter),
          ];
          const finding = examiner.orForgiven("picture", () =>
            blameSameness(tapsOf(other)[0], key),
          );
          expect(differences, finding).to.have.lengthOf.above(0);
        }
      }

      const namesAfter = ({ game, shown }: Tap): Set<string> =>
        new Set(shown.flatMap((one) => keyNamedBy(one, game) ?? []));
      const misnamed = ARROWS.flatMap((key) => {
        const named = marksOf(
          key,
          ARROWS.filter((one) => one !== key),
          namesAfter,
        );
        return named.length > 0 && !named.includes(key) ? { key, name: named[0] } : [];
      });
      // One arrow among three other signs is only a sign.
      expect(misnamed, () =>
        blameName(tapsOf(misnamed[0].key)[0], misnamed[0].name),
      ).to.have.lengthOf.at.most(1);
    },
  );
}

function tapsIn(game: Game): Tap[] {
  const { lastLive, play, sight, snapshots } = game;
  const ids = new Set(game.beats.flatMap(({ looks }) => looks.map(({ id }) => id)));
  return play.inputs.flatMap((input) => {
    const { tick } = input;
    if (
      input.type !== "keydown" ||
      !isArrow(input.key) ||
      tick <= game.start ||
      tick + LATENCY > lastLive
    )
      return [];
    const frames = INDICATOR_TICKS.flatMap((ticks) => snapshots.get(tick + ticks) ?? []);
    if (frames.length < INDICATOR_TICKS.length) return [];
    const shown = frames.flatMap((frame) => sight.shownIn(frame)).filter(({ id }) => !ids.has(id));
    return { game, key: input.key, tick, frames, shown };
  });
}

function blameSameness({ game, tick, frames, key }: Tap, twin: Arrow): Shown {
  let saw = `The robot pressed each arrow key several times. Nothing on the screen told ${twin} from ${key} every time.`;
  const frame = frames[LATENCY];
  const suspect = frame.commands.findLast(
    (one) => one.kind === "sprite" && one.image === KEY_PICTURE,
  );
  const reason = suspect && game.sight.whyHidden(suspect, frame);
  if (suspect && reason) {
    const { x, y } = placeOf(suspect);
    saw += ` The picture "${KEY_PICTURE}" was drawn at (${Math.round(x)}, ${Math.round(y)}), where it is ${reason}.`;
  }
  const mark =
    suspect && reason !== "off screen"
      ? culprit(boundsOf(suspect))
      : missingWidget("the key, anywhere");
  return game.finding(saw, tick + LATENCY, mark);
}

function blameName({ game, tick, shown, key }: Tap, named: string): Shown {
  const sign = shown.findLast((one) => keyNamedBy(one, game) === named) as DrawCommand;
  const what = sign.kind === "text" ? quote(sign) : `an arrow that points ${named}`;
  const saw = `Each time that the robot pressed ${key}, the screen showed ${what}.`;
  return game.finding(saw, tick + LATENCY, culprit(boundsOf(sign)));
}

/** The key that a player would read from a word, or from one of the given arrows. */
function keyNamedBy(command: DrawCommand, { legend }: Game): Arrow | undefined {
  if (command.kind === "text") {
    const named = ARROWS.filter((key) => SPELLINGS[key].test(command.text));
    return named.length === 1 ? named[0] : undefined;
  }
  if (command.kind !== "sprite" || legend.own.includes(command.image)) return undefined;
  const isArrowPicture = command.image === KEY_PICTURE || zoneWith(command.image);
  return isArrowPicture ? directionAt(command.rotation, DEGREES_APART / 2) : undefined;
}

/** Several views of one thing, since its colour or place may also show whether the key was right. */
function traitsOf(command: DrawCommand): string[] {
  const place = `at ${Math.round(command.x)},${Math.round(command.y)}`;
  if (command.kind === "sprite") {
    const { image } = command;
    const rotation = Math.round(command.rotation / DEGREES_APART) % (360 / DEGREES_APART);
    return [`${image} ${rotation}`, `${image} ${rotation} ${place}`, `${rotation} ${place}`, place];
  }
  if (command.kind === "rect") return [`fill ${command.color}`];
  if (command.kind !== "text") return [];
  const { text, color, size, alpha, bold, outlineColor } = command;
  const words = text.trim().split(/\s+/).slice(-MAX_WORDS);
  const letters = [...text.trim().replace(/\p{Variation_Selector}/gu, "")];
  const styles = Object.entries({ color, size, alpha, bold, outlineColor });
  return stats.distinct([
    text,
    ...words.flatMap((word, at) => [
      `${word} ${at} ${place}`,
      `${word} ${at - words.length} ${place}`,
    ]),
    ...[`first ${letters[0]}`, `last ${letters.at(-1)}`].map((end) => `${end} ${place}`),
    ...styles.flatMap((style) => [`${style} ${place}`, `${style} ${text}`]),
  ]);
}
