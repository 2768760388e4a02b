import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { DrawCommand } from "../../../../engine/core/frame";
import type { Finding, Grading } from "../../../runner/grading";
import { isFallingPicture, isVerdictPicture } from "../robot/beat";
import { LATENCY, type Game } from "../robot/game";
import type { Robot } from "../robot/robot";
import { quote, quoteTexts, visibleIn } from "../robot/screen";
import { dawdler, fidget, patient } from "../robot/scripts";
import { keepsTime, type Timer } from "../robot/timer";
import { LONGEST_GAME_SECONDS, SHORTEST_GAME_SECONDS } from "../rules";
import { markNumber, missingWidget, secondsIn, tidy } from "./findings";
import { distinct } from "./sightings";

const look = "update";
const needs = ["timer-counts-down"];
/** A wider picture than this is a backdrop or a banner, and no beat or key. */
const LARGEST_ICON = 100;
const TICKS_PER_GLANCE = 13;

export function stageChecks({ it, expect }: Grading, robot: Robot): void {
  function expectTimer(game: Game): Timer {
    const timer = game.timer ?? robot.whole(game).timer;
    expect(timer !== undefined, () => {
      const [early, late] = [1, 5].map((seconds) => game.start + seconds * TICKS_PER_SECOND);
      const [before, after] = [early, late].map((tick) => quoteTexts(game.stillAt(tick)));
      const shown =
        before === after
          ? `In the first five seconds after Space, the screen showed ${before}.`
          : `A second after Space the screen showed ${before}, and four seconds later ${after}.`;
      const saw = `The robot found no number that counts down. ${shown}`;
      return game.finding(saw, late, missingWidget("a timer, anywhere"));
    }).to.equal(true);
    return timer as Timer;
  }

  /** Expects a wait on the start screen to have cost the player no time. */
  function expectFullTimer(waited: Game): void {
    const [full] = expectTimer(robot.idle).run;
    const first = (waited.timer ?? robot.whole(waited).timer)?.run[0];
    const soon = waited.start + TICKS_PER_SECOND;
    const outcome = first
      ? `it starts at ${quote(first.text)}`
      : `Space led to no countdown, but to ${quoteTexts(waited.stillAt(soon))}`;
    const wait = Math.floor(waited.start / TICKS_PER_SECOND);
    const saw = `With Space pressed at once, the timer starts at ${quote(full.text)}. After ${wait} seconds on the start screen, ${outcome}.`;
    const mark = first ? markNumber(first) : missingWidget("a timer, anywhere");
    expect(first?.value ?? 0, waited.finding(saw, soon, mark)).to.be.closeTo(full.value, 1);
  }

  /** Expects the screen before Space to be neither blank nor the game's own, standing still. */
  function expectStartScreen(waited: Game): void {
    const { start, play } = waited;
    // Not only the stills, in all of which a prompt that blinks may be off.
    const frames = play.frames.filter(({ tick }) => tick % TICKS_PER_GLANCE === 0);
    const before = frames.filter(({ tick }) => tick < start).flatMap(visibleIn);
    const after = frames.filter(({ tick }) => tick > start + LATENCY).flatMap(visibleIn);
    const blame = (saw: string): Finding =>
      waited.finding(saw, start - 1, missingWidget("a start screen"));
    const blank = "Before Space was pressed, the screen had no text and no picture on it.";
    expect(
      before.some(({ kind }) => kind !== "rect"),
      blame(blank),
    ).to.equal(true);
    const same = `Before Space was pressed, the screen looked just as it does in the game, with ${quoteTexts(before)}. Is a start screen drawn, and does anything cover it?`;
    expect(gist(before), blame(same)).not.to.have.members(gist(after));
  }

  it(
    "a timer on the screen counts down",
    {
      id: "timer-counts-down",
      rule: `From Space on, a text shows the seconds left in digits, such as "Time: 42" or "0:42". A game lasts ${SHORTEST_GAME_SECONDS} to ${LONGEST_GAME_SECONDS} seconds.`,
      look,
    },
    () => {
      const game = robot.idle;
      const timer = expectTimer(game);
      const [first, , , later] = timer.run;
      const pace = `The timer went from ${quote(first.text)} to ${quote(later.text)} in ${secondsIn(later.tick - first.tick)}: it falls by ${tidy(timer.rate)} a second, and not by 1. There are 60 ticks in a second.`;
      expect(keepsTime(timer), game.finding(pace, later.tick, markNumber(later))).to.equal(true);
      const length = `The timer starts at ${quote(first.text)}.`;
      // One that rounds down never shows its first second.
      expect(first.value, game.finding(length, first.tick, markNumber(first))).to.be.within(
        SHORTEST_GAME_SECONDS - 1,
        LONGEST_GAME_SECONDS + 1,
      );
    },
  );

  it(
    "a start screen waits for Space, and so does the timer",
    {
      id: "timer-waits",
      rule: "A start screen waits for Space, however long that takes. No time passes on it, and no other key leaves it.",
      look,
      needs,
    },
    () => {
      const waited = robot.game(patient);
      for (const game of [waited, robot.game(fidget)]) {
        const { timer } = game.prelude;
        if (!timer) continue;
        const [first, , , later] = timer.run;
        const keys = game === waited ? "no key" : "the arrow keys and x, but not Space";
        const saw = `The robot pressed ${keys}, and the timer went from ${quote(first.text)} to ${quote(later.text)}.`;
        expect(keepsTime(timer), game.finding(saw, later.tick, markNumber(later))).to.equal(false);
      }
      expectFullTimer(waited);
      expectStartScreen(waited);
      expectFullTimer(robot.game(dawdler(robot.idle)));
    },
  );

  it(
    "the game ends when the timer reaches 0",
    {
      id: "timer-ends-game",
      rule: "The game lasts until the timer reaches 0, however many beats are missed, and then the end screen takes over.",
      look,
      needs,
    },
    () => {
      const game = robot.idle;
      if (game.tick <= game.overBy) robot.whole(game);
      const { run, ranOut, counter } = expectTimer(game);
      const last = run[run.length - 1];
      const early = `The timer got no further than ${quote(last.text)}, on tick ${last.tick}. Later the screen showed ${quoteTexts(game.screen)}.`;
      const moment = Math.min(last.tick + TICKS_PER_SECOND, counter.lastSeen);
      expect(ranOut, game.finding(early, moment, markNumber(last))).to.equal(true);
      if (counter.lastSeen > game.overBy) {
        const late = `The timer went on to ${quote(last.text)}.`;
        expect(last.value, game.finding(late, last.tick, markNumber(last))).to.be.above(-1);
      }

      const during = [0, 1, 2].flatMap((ago) =>
        game.stillAt(game.lastLive - ago * TICKS_PER_SECOND),
      );
      const [before, after] = [during, game.screen].map((screen) => gist(screen, LARGEST_ICON));
      const hasNewScreen = after.some((part) => !before.includes(part));
      const hasLostTimer = counter.lastSeen < game.overBy;
      const beatsHaveStopped =
        game.beats.length > 2 && game.beats.every(({ lastMoved }) => lastMoved < game.overBy);
      const same = `The timer ran out on tick ${game.end}, but ${secondsIn(game.tick - game.end)} later the screen still showed ${quoteTexts(game.screen)}.`;
      expect(
        hasNewScreen || hasLostTimer || beatsHaveStopped,
        game.finding(same, game.overBy, markNumber(last)),
      ).to.equal(true);
    },
  );
}

/** The words of a screen and its pictures over some width, leaving out numbers and beats. */
function gist(commands: DrawCommand[], width: number = 0): string[] {
  return distinct(
    commands.flatMap((command) => {
      if (command.kind === "text") return command.text.replace(/[-\d.]+/g, "");
      if (command.kind === "rect") return `${command.color}`;
      if (command.kind !== "sprite" || command.width <= width) return [];
      const { image } = command;
      return isFallingPicture(image) || isVerdictPicture(image) ? [] : image;
    }),
  );
}
