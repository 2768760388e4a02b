import {
  boundsOf,
  culprit,
  expected,
  type DrawCommand,
  type Finding,
} from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { placeOf, quote } from "../robot/screen";
import { fidget, idle, perfect, retrace, wrong, type Script } from "../robot/scripts";
import type { Examiner } from "./examiner";

/** A prime, so that what blinks in time with the seconds cannot look the same at every draw. */
const TICKS_PER_DRAW = 23;
const EXPERIMENT = `Your draw changes something that the game remembers. The robot played one game twice, with the same keys, and the second time it called draw on only one tick in ${TICKS_PER_DRAW}.`;

/** How two games differed on one tick: what only the first drew, and what only the second did. */
interface Difference {
  tick: number;
  first: DrawCommand[];
  second: DrawCommand[];
}

export function drawChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "draw only draws",
    {
      id: "draw-only-draws",
      rule: "draw must change nothing: leaving it out on some ticks should make no difference to the game. Count, and change variables, in update.",
      look: "draw",
    },
    () => {
      examiner.expectGameBegun();
      // The kit can name the very line of a change that goes through it.
      for (const script of [idle, perfect, wrong, fidget]) {
        if (robot.game(script).drawing?.changedSomething) robot.whole(robot.game(strict(script)));
      }
      // A change to the student's own variables shows only in what it leads to.
      const whole = [perfect, fidget]
        .map((script) => robot.game(script))
        .filter(({ drawing }) => drawing);
      for (const usual of examiner.expectSeen(
        whole,
        robot.game(perfect),
        "a game run to its end",
      )) {
        const sparse = robot.game(retrace(usual, TICKS_PER_DRAW));
        const differences = differencesBetween(usual, sparse);
        expect(differences, () => blameDraw(usual, differences)).to.have.lengthOf(0);
        const saw = `${EXPERIMENT} On tick ${sparse.tick + 1} the second game stopped with an error, and the first did not: ${sparse.fault?.problem.message}`;
        expect(sparse.tick, saw).to.equal(usual.tick);
      }
    },
  );
}

function strict(script: Script): Script {
  return (player, take) => {
    player.game.play.call("forbidChangesInDraw");
    script(player, take);
  };
}

function differencesBetween(usual: Game, sparse: Game): Difference[] {
  const differences: Difference[] = [];
  for (let tick = TICKS_PER_DRAW; tick <= sparse.tick; tick += TICKS_PER_DRAW) {
    const [one, other] = [usual, sparse].map((game) => game.frameAt(tick)?.commands);
    if (!one || !other) continue;
    const [first, second] = [without(one, other), without(other, one)];
    if (first.length + second.length > 0) differences.push({ tick, first, second });
  }
  return differences;
}

function without(
  commands: DrawCommand[],
  others: DrawCommand[],
  view: (command: DrawCommand) => string = JSON.stringify,
): DrawCommand[] {
  const known = new Set(others.map((other) => view(other)));
  return commands.filter((command) => !known.has(view(command)));
}

/** Other words tell a beginner more than another shade or place does, and the timer's tell most. */
function blameDraw(usual: Game, differences: Difference[]): Finding {
  const timer = usual.timer?.counter.first.text;
  const isTimer = ({ x, y }: DrawCommand): number => +(x === timer?.x && y === timer.y);
  const textsIn = (commands: DrawCommand[]): DrawCommand[] =>
    commands
      .filter(({ kind }) => kind === "text")
      .sort((one, other) => isTimer(other) - isTimer(one));
  const inWords = differences.map(({ tick, first, second }) => ({
    tick,
    first: without(textsIn(first), second, describe),
    second: without(textsIn(second), first, describe),
  }));
  const { tick, first, second } =
    inWords.find((one) => one.first.length + one.second.length > 0) ?? differences[0];
  const [one, other] = [first, second].map(([command]) => command && describe(command));
  let shown = `the first game showed ${one}, and the second ${other ?? "did not"}`;
  if (!one) shown = `the second game showed ${other}, and the first did not`;
  else if (one === other) shown = `${one} looked different in the two games`;
  const mark = one
    ? culprit(boundsOf(first[0]))
    : expected(boundsOf(second[0]), "in the second game");
  return usual.finding(`${EXPERIMENT} On tick ${tick} ${shown}.`, tick, mark);
}

function describe(command: DrawCommand): string {
  if (command.kind === "text") return quote(command);
  if (command.kind !== "sprite") return "a background colour";
  const { x, y } = placeOf(command);
  return `the picture "${command.image}" at (${Math.round(x)}, ${Math.round(y)})`;
}
