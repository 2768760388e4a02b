import {
  culprit,
  expected,
  type Box,
  type Finding,
  type Frame,
  type Grading,
} from "arcade-workbench/checks";
import { workAhead } from "./crashes";
import { MAX_TICKS_TO_MENU, Screening, SCRIPTS, type Showing } from "./screening";
import { boxAround, centreOf, findText, minesIn, playerIn, quadsIn, type Wording } from "./sights";
import { seconds, spot } from "./words";

type Thing = Box & { id: number; image?: string };

const KINDS = {
  "the submarine": (frame: Frame): Thing[] => [playerIn(frame) ?? []].flat(),
  "a mine": minesIn,
  "a bubble": (frame: Frame): Thing[] => quadsIn(frame, "bubble"),
  "a beam": (frame: Frame): Thing[] => quadsIn(frame, "laser"),
};
type Kind = keyof typeof KINDS;
const MOVES: Kind[] = ["the submarine", "a beam"];
const WORLD: Kind[] = ["a mine", "a bubble"];
const RECORDER_EVENTS = ["start_recording", "stop_recording", "play_recording"];

function isSame(one?: Thing, other?: Thing): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}

export function replayChecks({ it, expect, lab }: Grading, unmet: ReadonlySet<string>): void {
  const screening = lab.once(() => {
    const theatre = new Screening(lab);
    const game = theatre.playGame(SCRIPTS[0]);
    const replay = theatre.replay();
    const fired = theatre.firedEvents();
    // With no first replay, the starred checks stop before they ask for more.
    const keepForLater = <T>(work: () => T): (() => T) =>
      replay.frames.length === 0 ? work : workAhead(lab, work);
    const again = keepForLater(() => theatre.replay());
    const second = keepForLater(() => {
      const game = theatre.playGame(SCRIPTS[1]);
      return { game, replay: theatre.replay() };
    });
    return { play: theatre.play, lastAge: theatre.lastAge, game, replay, fired, again, second };
  });

  function at(saw: string, tick: number, thing?: Thing, wanted?: Thing): Finding {
    const marks = [
      ...(thing ? [culprit(thing, "in the replay")] : []),
      ...(wanted ? [expected(wanted, "in the game")] : []),
    ];
    return { saw, evidence: { play: screening().play, tick, marks } };
  }

  /** The culprit is a text, or the submarine if that is not there. */
  function atText(saw: string, tick: number, text: Wording): Finding {
    const { play } = screening();
    const place = findText(play.at(tick), text);
    const thing = place ? boxAround(place, 200, 30) : playerIn(play.at(tick));
    return { saw, evidence: { play, tick, marks: thing ? [culprit(thing)] : [] } };
  }

  function expectBegun(which: string, { frames, lastTick }: Showing, why = ""): void {
    const saw = `Two seconds after a click on Play Recording, ${which} had not begun.${why}`;
    expect(frames.length, atText(saw, lastTick, "Play Recording")).to.be.above(0);
  }

  function expectMenu(which: string, { menuTick, lastTick }: Showing): void {
    const isOver = findText(screening().play.at(lastTick), "GAME OVER");
    const saw = `${seconds(MAX_TICKS_TO_MENU)} after the submarine died in ${which}, the main menu was not back${isOver ? ": the game-over screen was showing" : ""}.`;
    expect(menuTick, atText(saw, lastTick, "GAME OVER")).not.to.equal(undefined);
  }

  function expectSame(which: string, kinds: Kind[], game: Showing, replay: Showing): void {
    const length = Math.min(game.frames.length, replay.frames.length);
    const differences = game.frames.slice(0, length).flatMap((frame, age) =>
      kinds.flatMap((kind) => {
        const [before, now] = [KINDS[kind](frame), KINDS[kind](replay.frames[age])];
        const pairs = (before.length > now.length ? before : now).map((_, index) => {
          return { kind, age, was: before.at(index), is: now.at(index) };
        });
        return pairs.filter(({ was, is }) => !isSame(was, is));
      }),
    );
    // Things are spawned off the screen, so a moment later makes the better picture.
    const [first] = differences;
    const difference = differences.find(({ age }) => age >= first.age + 90) ?? differences.at(-1);
    if (difference) {
      const { kind, age, was, is } = difference;
      const place = (thing?: Thing): string => (thing ? `at ${spot(centreOf(thing))}` : "missing");
      const saw = `${age + 1} ticks into ${which}, ${kind} was ${place(is)}. In the game it had been ${place(was)}.`;
      expect(difference, at(saw, replay.frames[age].tick, is, was)).to.equal(undefined);
    }
  }

  function expectWhole(which: string, replay: Showing): void {
    const { lastAge } = screening();
    const end = replay.frames[replay.frames.length - 1];
    const short = `The submarine died after ${lastAge} ticks, but ${which} ended after ${replay.frames.length}.`;
    expect(replay.frames.length, at(short, end.tick, playerIn(end))).to.be.at.least(lastAge);
  }

  it(
    "Play Recording repeats the player's moves",
    {
      id: "replay-repeats-moves",
      rule: "Record each game from its start until the submarine has died. Play Recording replays it.",
      look: "MainMenu.handleEvent",
      points: 4,
    },
    () => {
      const { game, replay, fired } = screening();
      const missing = RECORDER_EVENTS.filter((type) => !fired.includes(type));
      const why =
        missing.length > 0
          ? ` Never fired: ${missing.join(", ").toUpperCase()}.`
          : " All three events were fired, so check their order and their data.";
      expectBegun("the replay", replay, why);
      expectSame("the replay", MOVES, game, replay);
      expectWhole("the replay", replay);
    },
  );

  it(
    "the replay has the same mines and bubbles",
    {
      id: "replay-repeats-world",
      rule: "The game and its replay must both assign the same RandUtils.seed before anything is spawned, and take every random number from RandUtils.",
      look: "HW2Scene.startScene",
      needs: ["replay-repeats-moves"],
      points: 4,
    },
    () => {
      const { game, replay } = screening();
      expectBegun("the replay", replay);
      expectSame("the replay", WORLD, game, replay);
      const hasWorld = replay.frames.some((frame) => WORLD.some((kind) => KINDS[kind](frame)[0]));
      const saw = `The replay showed no mine and no bubble in its ${replay.frames.length} ticks.`;
      expect(hasWorld, atText(saw, replay.lastTick, "Play Recording")).to.equal(true);
    },
  );

  it(
    "the replay ends at the main menu",
    {
      id: "replay-returns-to-menu",
      rule: "When the replay is over, the game goes back to the main menu by itself.",
      look: "MainMenu.handleEvent",
      needs: ["replay-repeats-moves"],
      points: 2,
    },
    () => {
      expectBegun("the replay", screening().replay);
      expectMenu("the replay", screening().replay);
    },
  );

  const needs = ["replay-repeats-moves", "replay-repeats-world", "replay-returns-to-menu"];
  it(
    "a recording can be played twice *",
    {
      id: "replay-twice",
      rule: "Play Recording shows the last game every time that it is pressed.",
      look: "HW2Scene.startScene",
      needs,
    },
    () => {
      const { game, replay, again } = screening();
      expectBegun("the replay", replay);
      expectBegun("a second replay", again());
      expectSame("the second replay", [...MOVES, ...WORLD], game, again());
      expectWhole("the second replay", again());
      if (!unmet.has("replay-returns-to-menu")) expectMenu("the second replay", again());
    },
  );

  it(
    "a second game is a new one, and is replayed in its turn *",
    {
      id: "replay-second-game",
      rule: "Each game has a seed and a recording of its own.",
      look: "HW2Scene.startScene",
      needs: [...needs, "replay-twice"],
    },
    () => {
      expectBegun("the replay", screening().replay);
      const first = screening().game;
      const { game, replay } = screening().second();
      const [before, now] = [first, game].map(({ frames }) => frames.flatMap(minesIn).at(0));
      expect(now !== undefined && isSame(now, before), () => {
        const frame = game.frames.findLast((one) => minesIn(one).length > 0) as Frame;
        const marks = minesIn(frame).map((mine) => culprit(mine));
        const evidence = { play: screening().play, tick: frame.tick, marks };
        return {
          saw: "The second game had its first mine just where the first game had.",
          evidence,
        };
      }).to.equal(false);
      expectBegun("the second game's replay", replay);
      expectSame("the second game's replay", [...MOVES, ...WORLD], game, replay);
      expectWhole("the second game's replay", replay);
    },
  );
}
