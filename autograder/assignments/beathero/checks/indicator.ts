import type { DrawCommand } from "../../../../engine/core/frame";
import { culprit } from "../../../../engine/core/marks";
import type { Finding, Grading } from "../../../runner/grading";
import { LATENCY } from "../robot/game";
import type { Press } from "../robot/press";
import type { Robot } from "../robot/robot";
import { boxOf, isOnScreen, placeOf } from "../robot/screen";
import { drummer } from "../robot/scripts";
import { ARROWS } from "../rules";
import { missingWidget } from "./findings";

/** Each key meets several beats, so that a picture of the beat cannot pass for one of the key. */
const ROUNDS = 3;
/** A player cannot tell turns that are much closer than this apart. */
const DEGREES_APART = 10;

export function indicatorChecks({ it, expect }: Grading, robot: Robot): void {
  it(
    "the screen shows which arrow key was pressed",
    {
      id: "key-indicator",
      rule: "Show each arrow key when it is pressed, right or wrong. It must look the same every time for the same key, and different for each of the four.",
      look: "onKeyDown",
      needs: ["beats-keep-coming"],
    },
    () => {
      const presses = robot.survey({
        script: drummer,
        samplesOf: (game) => game.presses.filter(({ tick }) => tick + LATENCY <= game.lastLive),
        isEnough: (all) =>
          ARROWS.every((key) => all.filter((one) => one.key === key).length >= ROUNDS),
        most: 60,
      });
      const game = robot.game(drummer);
      const few = game.finding("The robot found too few beats to try all four keys on.", game.tick);
      expect(
        presses.map(({ key }) => key),
        few,
      ).to.include.members([...ARROWS]);
      const traits = new Map(presses.map((press) => [press, traitsAfter(press)]));
      const traitsOf = (key: string): Set<string>[] =>
        [...traits].filter(([press]) => press.key === key).map(([, set]) => set);
      const tellsApart = (key: string, other: string): boolean => {
        const [own, others] = [traitsOf(key), traitsOf(other)];
        return [...own[0]].some(
          (trait) => own.every((set) => set.has(trait)) && !others.some((set) => set.has(trait)),
        );
      };
      for (const [at, key] of ARROWS.entries()) {
        for (const other of ARROWS.slice(at + 1)) {
          const last = presses.findLast((one) => one.key === other) as Press;
          expect(tellsApart(key, other) || tellsApart(other, key), () =>
            blameKey(last, key),
          ).to.equal(true);
        }
      }
    },
  );
}

function blameKey({ game, tick, after, key }: Press, twin: string): Finding {
  let saw = `The robot pressed each arrow key several times. Nothing on the screen told ${twin} from ${key} every time.`;
  const suspect = after.findLast((one) => one.kind === "sprite" && one.image === "arrow-key");
  if (suspect && isOnScreen(suspect))
    return game.finding(saw, tick + LATENCY, culprit(boxOf(suspect)));
  if (suspect) {
    const { x, y } = placeOf(suspect);
    saw += ` The picture "arrow-key" was drawn at (${Math.round(x)}, ${Math.round(y)}), which is off the screen.`;
  }
  return game.finding(saw, tick + LATENCY, missingWidget("the key, anywhere"));
}

/** Everything about the screen after a press that could stand for a key. Beats cannot. */
function traitsAfter({ after, game, tick }: Press): Set<string> {
  const beats = game.beats.filter(
    ({ born, lastSeen }) => born <= tick + LATENCY && lastSeen >= tick,
  );
  const ids = new Set(beats.flatMap(({ looks }) => looks.map(({ id }) => id)));
  return new Set(after.filter((one) => !ids.has(one.id) && isOnScreen(one)).flatMap(traitsOf));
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
  const words = text.trim().split(/\s+/).slice(-20);
  const letters = [...text.trim()];
  return [
    text,
    ...words.flatMap((word, at) => [
      `${word} ${at} ${place}`,
      `${word} ${at - words.length} ${place}`,
    ]),
    ...[`first ${letters[0]}`, `last ${letters.at(-1)}`].map((end) => `${end} ${place}`),
    ...Object.entries({ color, size, alpha, bold, outlineColor }).map(
      (style) => `${style} ${place}`,
    ),
  ];
}
