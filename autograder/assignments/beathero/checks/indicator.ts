import type { DrawCommand } from "../../../../engine/core/frame";
import { culprit } from "../../../../engine/core/marks";
import { LATENCY } from "../robot/game";
import type { Press } from "../robot/press";
import { boxOf } from "../robot/screen";
import { drummer } from "../robot/scripts";
import { ARROWS } from "../rules";
import { missingWidget, type Tools } from "./tools";

/** Each key meets several beats, so that a picture of the beat cannot pass for one of the key. */
const ROUNDS = 3;

export function indicatorChecks({ it, expectNone, expectFound, robot }: Tools): void {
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
      expectFound(
        presses.find(({ key }) => key === ARROWS[3]),
        game,
        () => game.finding("The robot found too few beats to try all four keys on.", game.tick),
      );
      const traits = new Map(presses.map((press) => [press, traitsAfter(press)]));
      const traitsOf = (key: string): Set<string>[] =>
        [...traits].filter(([press]) => press.key === key).map(([, set]) => set);
      const tellsApart = (key: string, other: string): boolean => {
        const [own, others] = [traitsOf(key), traitsOf(other)];
        return [...own[0]].some(
          (trait) => own.every((set) => set.has(trait)) && !others.some((set) => set.has(trait)),
        );
      };
      const alike = ARROWS.flatMap((key, at) =>
        ARROWS.slice(at + 1)
          .filter((other) => !tellsApart(key, other) && !tellsApart(other, key))
          .map((other) => [key, other]),
      );
      expectNone(alike, ([key, other]) => {
        const { game, tick, after } = presses.findLast((one) => one.key === other) as Press;
        const saw = `The robot pressed each arrow key several times. Nothing on the screen told ${key} from ${other} every time.`;
        const suspect = after.findLast((one) => one.kind === "sprite" && one.image === "arrow-key");
        const mark = suspect ? culprit(boxOf(suspect)) : missingWidget("the key, anywhere");
        return game.finding(saw, tick + LATENCY, mark);
      });
    },
  );
}

/** Everything about the screen after a press that could stand for a key. Beats cannot. */
function traitsAfter({ after, game, tick }: Press): Set<string> {
  const beats = game.beats.filter(
    ({ born, lastSeen }) => born <= tick + LATENCY && lastSeen >= tick,
  );
  const ids = new Set(beats.flatMap(({ looks }) => looks.map(({ id }) => id)));
  return new Set(after.filter(({ id }) => !ids.has(id)).flatMap(traitsOf));
}

/** Several views of one thing, since its colour or place may also show whether the key was right. */
function traitsOf(command: DrawCommand): string[] {
  const place = `at ${Math.round(command.x)},${Math.round(command.y)}`;
  if (command.kind === "sprite") {
    const { image, rotation } = command;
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
