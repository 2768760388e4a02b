import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import type { Finding, Grading } from "../../../runner/grading";
import type { Beat } from "../robot/beat";
import { LATENCY, type Game } from "../robot/game";
import { followsAnother, LONGEST_LINGER, pressesOf } from "../robot/press";
import type { Robot } from "../robot/robot";
import { crowd, perfect, wrong } from "../robot/scripts";
import { HEIGHT } from "../rules";
import { band, secondsIn } from "./findings";
import { deepestIn, judgedIn, sightingsOf } from "./sightings";

const needs = ["hit-possible"];
/** The handout's 0.1 seconds, less a tick at each end. */
const SHORTEST_LINGER = 4;
/** However many other beats keep putting a shared removal off. */
const LONGEST_PUT_OFF = 120;
const ONE_JOLT = 12;

export function verdictChecks({ it, expect }: Grading, robot: Robot): void {
  const games = (): Game[] => [
    robot.game(perfect),
    robot.game(wrong),
    robot.game(crowd),
    robot.idle,
  ];

  /** Whether a beat stopped with a sound, in a game whose misses are known to lack their picture. */
  const isBareMiss = (game: Game, { lastMoved, lastSeen }: Beat): boolean =>
    lastSeen > lastMoved &&
    game.soundsAt(lastMoved).length > 0 &&
    judgedIn(robot.game(wrong)).some(({ beat }) => !beat.showsVerdict);

  it(
    "a beat that reaches the floor is a miss",
    {
      id: "miss-at-floor",
      rule: 'A beat that nobody plays falls to the floor, at y = 750, and there it turns into the "miss" picture.',
      look: "update",
      needs: ["beats-keep-coming"],
    },
    () => {
      const game = robot.idle;
      const { lastLive } = game;
      const floor = expected(band(HEIGHT - 40, HEIGHT), "the floor");
      const ended = sightingsOf(game).filter(
        ({ beat }) => beat.lastFalling < lastLive || beat.y > HEIGHT + beat.leeway,
      );
      for (const { beat } of ended) {
        const { verdict, lastFalling } = beat;
        const y = Math.round(beat.yAt(lastFalling));
        const tick = Math.min(lastFalling + 1, beat.tickAt(HEIGHT + 10) ?? Infinity);
        const blame = (saw: string): Finding => game.blame(beat, tick, saw, floor);
        const through = "A beat fell right through the floor, and did not become a miss.";
        expect(y, blame(through)).to.be.at.most(HEIGHT + beat.leeway);
        const early = `A beat ${verdict ? "stopped" : "vanished"} at y = ${y}, above the floor, although no key was pressed.`;
        expect(beat.reachedFloor, blame(early)).to.equal(true);
        if (!verdict && (followsAnother(game, beat) || isBareMiss(game, beat))) continue;
        const saw = verdict
          ? 'A beat that reached the floor turned into the "hit" picture.'
          : 'A beat vanished at the floor, and never showed the "miss" picture.';
        expect(verdict?.kind, blame(saw)).to.equal("miss");
      }
      if (ended.length === 0) robot.whole(game);
      const deepest = deepestIn(game);
      const saw = `No beat became a miss in the whole game. The lowest one got to y = ${Math.round(deepest.y)}.`;
      expect(ended.length, game.blame(deepest, deepest.lastMoved + 30, saw, floor)).to.be.above(0);
    },
  );

  it(
    "a beat stops when it is hit or missed",
    {
      id: "verdict-stops-beat",
      rule: "A beat that has been hit or missed stays where it is until it disappears.",
      look: "update",
      needs,
    },
    () => {
      for (const { game, beat, verdict } of games().flatMap(judgedIn)) {
        const moved = Math.round(beat.yAt(verdict.tick + ONE_JOLT) - beat.yAt(verdict.tick + 1));
        const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and then fell another ${count(moved, "pixel")}.`;
        expect(moved, game.blame(beat, verdict.tick + ONE_JOLT, saw)).to.be.at.most(1);
      }
    },
  );

  it(
    "a stopped beat shows hit or miss for a moment, and then disappears",
    {
      id: "verdict-lingers",
      rule: 'Give a stopped beat the "hit" or the "miss" picture, show it for 0.1 to 0.5 seconds, and then remove the beat.',
      look: "update",
      needs,
    },
    () => {
      for (const game of games()) {
        const { lastLive } = game;
        for (const press of pressesOf(game).filter(({ outcome }) => outcome === "vanished")) {
          const sequel = ". The beat vanished at once, before a player could see how it ended.";
          expect(followsAnother(game, press.beat), press.finding(sequel)).to.equal(true);
        }
        const ends = game.beats.flatMap(({ verdict }) => verdict?.tick ?? []);
        for (const { beat, verdict } of judgedIn(game)) {
          const bare = `On tick ${verdict.tick} a beat stopped as a ${verdict.kind}, but it never showed the "${verdict.kind}" picture. It was drawn with "${beat.look.image}".`;
          expect(beat.showsVerdict, game.blame(beat, verdict.tick + LATENCY, bare)).to.equal(true);
          const last = Math.min(beat.lastSeen, lastLive);
          const shown = last - verdict.tick + 1;
          // A game may start its one removal afresh at each verdict.
          const latest = Math.max(...ends.filter((tick) => tick <= last));
          const isLong = last - latest >= LONGEST_LINGER || shown > LONGEST_PUT_OFF;
          const isShort = shown < SHORTEST_LINGER && last < lastLive && !followsAnother(game, beat);
          expect(isLong || isShort, () => {
            const time =
              last < lastLive ? `for ${secondsIn(shown)}` : "for as long as the robot watched";
            const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and stayed on the screen ${time}.`;
            return game.blame(beat, verdict.tick + 2 * LONGEST_LINGER, saw);
          }).to.equal(false);
        }
      }
    },
  );

  it(
    "removing a beat leaves the falling ones alone",
    {
      id: "falling-beats-stay",
      rule: "Remove the very beat that was hit or missed. A beat that is still falling never vanishes.",
      look: "update",
      needs,
    },
    () => {
      for (const game of games().slice(0, -1)) {
        const { lastLive } = game;
        const supers = game.beats
          .filter(({ isSuper }) => isSuper)
          .map(({ lastFalling }) => lastFalling);
        for (const { beat } of sightingsOf(game)) {
          if (beat.verdict || beat.reachedFloor) continue;
          if (supers.some((tick) => Math.abs(tick - beat.lastSeen) <= LATENCY)) continue;
          if (game.presses.some((one) => one.beat === beat && one.outcome === "vanished")) continue;
          const saw = `On tick ${beat.lastSeen + 1} a beat that was still falling vanished, at y = ${Math.round(beat.y)}. No key had been played against it.`;
          expect(beat.lastSeen, game.blame(beat, beat.lastSeen, saw)).to.be.at.least(lastLive - 10);
        }
      }
    },
  );
}
