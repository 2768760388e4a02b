import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { DrawCommand } from "../../../../engine/core/frame";
import { MusicTrack } from "../../../../engine/core/music-track";
import type { Game } from "../robot/game";
import { quote, quoteTexts } from "../robot/screen";
import { fidget, patient, PATIENT_SECONDS } from "../robot/scripts";
import { keepsTime, LEAD_IN_TICKS, type Timer } from "../robot/timer";
import { LONGEST_GAME_SECONDS, SHORTEST_GAME_SECONDS } from "../rules";
import { distinct, markNumber, missingWidget, secondsIn, tidy, type Tools } from "./tools";

/** Music may fade out before the end, and there may be a breath between two tracks. */
const OUTRO_TICKS = 3 * TICKS_PER_SECOND;
const LONGEST_SILENCE = TICKS_PER_SECOND;

/** The timer of a game, for a check that cannot do without it. */
export function expectTimer({ expectFound }: Tools, game: Game): Timer {
  return expectFound(game.timer, game, () => {
    const [early, late] = [1, 5].map((seconds) => game.start + seconds * TICKS_PER_SECOND);
    const [before, after] = [early, late].map((tick) => quoteTexts(game.stillAt(tick)));
    const shown =
      before === after
        ? `In the first five seconds after Space, the screen showed ${before}.`
        : `A second after Space the screen showed ${before}, and four seconds later ${after}.`;
    const saw = `The robot found no number that counts down. ${shown}`;
    return game.finding(saw, late, missingWidget("a timer, anywhere"));
  });
}

export function stageChecks(tools: Tools): void {
  const { it, expect, expectNone, robot, lab } = tools;

  it(
    "a timer on the screen counts down",
    {
      id: "timer-counts-down",
      rule: `From Space on, a text shows the seconds left in digits, such as "Time: 42" or "0:42". A game lasts ${SHORTEST_GAME_SECONDS} to ${LONGEST_GAME_SECONDS} seconds.`,
      look: "update",
    },
    () => {
      const game = robot.idle;
      const timer = expectTimer(tools, game);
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
    "the timer waits for Space",
    {
      id: "timer-waits",
      rule: "No time passes on the start screen, and only Space leaves it.",
      look: "update",
      needs: ["timer-counts-down"],
    },
    () => {
      const full = expectTimer(tools, robot.idle).run[0];
      const [waited, fidgeted] = [robot.game(patient), robot.game(fidget)];
      for (const game of [waited, fidgeted]) {
        const { timer } = game.prelude;
        expectNone(timer && keepsTime(timer) ? [timer.run] : [], ([first, , , later]) => {
          const keys = game === waited ? "no key" : "the arrow keys and x, but not Space";
          const saw = `The robot pressed ${keys}, and the timer went from ${quote(first.text)} to ${quote(later.text)}.`;
          return game.finding(saw, later.tick, markNumber(later));
        });
      }
      const first = (waited.timer ?? robot.whole(waited).timer)?.run[0];
      const shown = quoteTexts(waited.stillAt(waited.start + TICKS_PER_SECOND));
      const saw = `With Space pressed at once, the timer starts at ${quote(full.text)}. After ${PATIENT_SECONDS} seconds on the start screen, ${first ? `it starts at ${quote(first.text)}` : `Space led to no countdown, but to ${shown}`}.`;
      const marks = first ? [markNumber(first)] : [];
      expect(first?.value ?? 0, waited.finding(saw, waited.start + 30, ...marks)).to.be.closeTo(
        full.value,
        1,
      );
    },
  );

  it(
    "the game ends when the timer reaches 0",
    {
      id: "timer-ends-game",
      rule: "The game lasts until the timer reaches 0, however many beats are missed, and then the end screen takes over.",
      look: "update",
      needs: ["timer-counts-down"],
    },
    () => {
      const game = robot.idle;
      if (game.tick <= game.overBy) robot.whole(game);
      const { run, ranOut, counter } = expectTimer(tools, game);
      const last = run[run.length - 1];
      const early = `The timer got no further than ${quote(last.text)}, on tick ${last.tick}. Later the screen showed ${quoteTexts(game.screen)}.`;
      const moment = Math.min(last.tick + TICKS_PER_SECOND, counter.lastSeen);
      expect(ranOut, game.finding(early, moment, markNumber(last))).to.equal(true);
      expectNone(last.value <= -1 && counter.lastSeen > game.overBy ? [last] : [], () =>
        game.finding(`The timer went on to ${quote(last.text)}.`, last.tick, markNumber(last)),
      );

      const during = [0, 1, 2].flatMap((ago) =>
        game.stillAt(game.lastLive - ago * TICKS_PER_SECOND),
      );
      const [before, after] = [gist(during), gist(game.screen)];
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

  it(
    "music plays for as long as the timer runs",
    {
      id: "music-plays",
      rule: "Start the music once, when Space starts the game, and let it play to the end.",
      look: "onKeyDown",
      needs: ["timer-counts-down"],
    },
    () => {
      const game = robot.idle;
      const { sounds } = lab.codebase.setup.media;
      const track = new MusicTrack((name) => sounds[name]?.seconds ?? 0);
      let [lastHeard, volume, starts] = [game.start + LEAD_IN_TICKS, 1, 0];
      const frames = game.play.frames.slice(
        0,
        Math.max(game.lastLive - OUTRO_TICKS, lastHeard + 90),
      );
      for (const { tick, cues } of frames) {
        for (const cue of cues) {
          track.hear(cue, tick);
          if (/loop|once|volume/.test(cue.action)) volume = cue.value;
          if (/loop|once/.test(cue.action) && tick >= game.start) starts++;
        }
        if (track.isPlaying(tick) && volume > 0) lastHeard = Math.max(lastHeard, tick);
        if (tick - lastHeard <= LONGEST_SILENCE) continue;
        const saw = track.name
          ? `"${track.name}" was started, but it could not be heard on tick ${tick}, with the timer still running.`
          : `No music had been started ${secondsIn(tick - game.start)} after Space.`;
        expect(tick - lastHeard, saw).to.be.at.most(LONGEST_SILENCE);
      }
      const ticks = frames.length - game.start;
      const stutter = `The music was started ${starts} times in ${secondsIn(ticks)}. Each "play" takes it back to its beginning.`;
      expect(starts, stutter).to.be.at.most(2 + ticks / (2 * TICKS_PER_SECOND));
    },
  );
}

/** The words and the backdrop of a screen, leaving out what changes while a game goes on. */
function gist(commands: DrawCommand[]): string[] {
  return distinct(
    commands.flatMap((command) => {
      if (command.kind === "text") return command.text.replace(/[-\d.]+/g, "");
      if (command.kind === "rect") return `${command.color}`;
      return command.kind === "sprite" && command.width > 100 ? command.image : [];
    }),
  );
}
