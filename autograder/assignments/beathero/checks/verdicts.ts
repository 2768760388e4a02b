import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import type { Verdict } from "../robot/beat";
import { LATENCY, type Game } from "../robot/game";
import { followsAnother, LONGEST_LINGER, pressesOf } from "../robot/press";
import { crowd, perfect, wrong } from "../robot/scripts";
import { HEIGHT } from "../rules";
import { band, secondsIn, sightingsOf, type Sighting, type Tools } from "./tools";

const needs = ["hit-possible"];
/** The handout's 0.1 seconds, less a tick at each end. */
const SHORTEST_LINGER = 4;
/** However many other beats keep putting a shared removal off. */
const LONGEST_PUT_OFF = 120;
const ONE_JOLT = 12;

export interface Judged extends Sighting {
  verdict: Verdict;
}

export function judgedIn(game: Game): Judged[] {
  const { lastLive } = game;
  return sightingsOf(game).flatMap(({ beat }) =>
    beat.verdict && beat.verdict.tick + LATENCY <= lastLive
      ? { game, beat, verdict: beat.verdict }
      : [],
  );
}

export function verdictChecks({ it, expectNone, expectFound, robot }: Tools): void {
  const games = (): Game[] => [
    robot.game(perfect),
    robot.game(wrong),
    robot.game(crowd),
    robot.idle,
  ];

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
        const isExcused = !verdict && followsAnother(game, beat) && y < HEIGHT + beat.leeway;
        let saw = "";
        if (y > HEIGHT + beat.leeway)
          saw = "A beat fell right through the floor, and did not become a miss.";
        else if (!beat.reachedFloor)
          saw = `A beat ${verdict ? "stopped" : "vanished"} at y = ${y}, above the floor, although no key was pressed.`;
        else if (verdict?.kind === "hit")
          saw = 'A beat that reached the floor turned into the "hit" picture.';
        else if (!verdict && !isExcused)
          saw = 'A beat vanished at the floor, and never showed the "miss" picture.';
        const tick = Math.min(lastFalling + 1, beat.tickAt(HEIGHT + 10) ?? Infinity);
        expectNone(saw ? [saw] : [], () => game.blame(beat, tick, saw, floor));
      }
      expectFound(ended[0], game, () => {
        const [lowest] = game.beats.toSorted((one, other) => other.y - one.y);
        const saw = `No beat became a miss in the whole game. The lowest one got to y = ${Math.round(lowest.y)}.`;
        return game.blame(lowest, lowest.lastMoved + 30, saw, floor);
      });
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
      const moved = ({ beat, verdict }: Judged): number =>
        Math.round(beat.yAt(verdict.tick + ONE_JOLT) - beat.yAt(verdict.tick + 1));
      expectNone(
        games()
          .flatMap(judgedIn)
          .filter((one) => moved(one) > 1),
        (one) => {
          const { game, beat, verdict } = one;
          const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and then fell another ${count(moved(one), "pixel")}.`;
          return game.blame(beat, verdict.tick + ONE_JOLT, saw);
        },
      );
    },
  );

  it(
    "a stopped beat lingers for a moment, and then disappears",
    {
      id: "verdict-lingers",
      rule: "Show the hit or miss picture for 0.1 to 0.5 seconds, and then remove the beat.",
      look: "update",
      needs,
    },
    () => {
      for (const game of games()) {
        const { lastLive } = game;
        expectNone(
          pressesOf(game).filter(
            (one) => one.outcome === "vanished" && !followsAnother(game, one.beat),
          ),
          (press) =>
            press.finding(". The beat vanished at once, before a player could see how it ended."),
        );
        const ends = game.beats.flatMap(({ verdict }) => verdict?.tick ?? []);
        for (const { beat, verdict } of judgedIn(game)) {
          const last = Math.min(beat.lastSeen, lastLive);
          const shown = last - verdict.tick + 1;
          // A game may start its one removal afresh at each verdict.
          const latest = Math.max(...ends.filter((tick) => tick <= last));
          const isLong = last - latest >= LONGEST_LINGER || shown > LONGEST_PUT_OFF;
          const isShort = shown < SHORTEST_LINGER && last < lastLive && !followsAnother(game, beat);
          expectNone(isLong || isShort ? [beat] : [], () => {
            const time =
              last < lastLive ? `for ${secondsIn(shown)}` : "for as long as the robot watched";
            const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and stayed on the screen ${time}.`;
            return game.blame(beat, verdict.tick + 2 * LONGEST_LINGER, saw);
          });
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
        const lost = sightingsOf(game).filter(({ beat }) => {
          if (beat.verdict || beat.reachedFloor || beat.lastSeen >= lastLive - 10) return false;
          if (supers.some((tick) => Math.abs(tick - beat.lastSeen) <= LATENCY)) return false;
          return !game.presses.some((press) => press.beat === beat && press.outcome === "vanished");
        });
        expectNone(lost, ({ beat }) => {
          const saw = `On tick ${beat.lastSeen + 1} a beat that was still falling vanished, at y = ${Math.round(beat.y)}. No key had been played against it.`;
          return game.blame(beat, beat.lastSeen, saw);
        });
      }
    },
  );
}
