import { count } from "../../../../engine/core/text";
import type { Finding, Grading } from "../../../runner/grading";
import { directionOf, type Look } from "../robot/beat";
import type { Game } from "../robot/game";
import type { Robot } from "../robot/robot";
import { glance, idle } from "../robot/scripts";
import { ARROWS, WIDTH } from "../rules";
import { distinct, FIRST_ZONE_PROBE, sightingsOf, type Sighting } from "./sightings";

const look = "generateBeat";
const needs = ["beats-keep-coming"];
/** A fair choice among three or four misses one of them in this many less than once in 10^8. */
const MOST_SAMPLES = 70;
/** Streams that are closer than this are one. */
const SAME_STREAM = 10;

const opening = glance(8);

export function streamChecks({ it, expect }: Grading, robot: Robot): void {
  const survey = <T>(samplesOf: (game: Game) => T[], isEnough: (samples: T[]) => boolean): T[] =>
    robot.survey({
      first: idle,
      script: opening,
      samplesOf,
      isEnough,
      most: MOST_SAMPLES,
    });

  /** Fails if each beat settles what the next one is, or if every game is like the first. */
  function expectChance(what: string, valueOf: (sighting: Sighting) => string | undefined): void {
    // Super-Beats count here: gaps in a fixed order would look like chance.
    const valuesOf = (game: Game): string[] =>
      game.beats.flatMap((beat) => valueOf({ game, beat }) ?? []);
    const usual = valuesOf(robot.idle);
    const steps = survey(
      (game) => valuesOf(game).flatMap((to, at, values) => (at > 0 ? [[values[at - 1], to]] : [])),
      hasChoice,
    );
    const surprises = survey(
      (game) => {
        if (game === robot.idle) return [];
        return valuesOf(game)
          .slice(0, usual.length)
          .map((value, at) => value !== usual[at]);
      },
      (samples) => samples.includes(true),
    );
    const saw = `The ${what} came in an order that the robot could foresee: ${usual.slice(0, 7).join(", ")}, and so on.`;
    expect(hasChoice(steps) && surprises.includes(true), blameThird(saw)).to.equal(true);
  }

  function blameThird(saw: string): Finding {
    const beat = robot.idle.beats[2];
    return robot.idle.blame(beat, beat.born + 30, saw);
  }

  it(
    "beats fall in three streams",
    {
      id: "beats-three-streams",
      rule: "There are exactly three streams, each with an x of its own.",
      look,
      needs,
    },
    () => {
      const seen = survey(sightingsOf, (all) => all.length >= 12 && streamsOf(all).length >= 3);
      const streams = streamsOf(seen);
      const xs = streams.slice(0, 6).map(({ beat }) => Math.round(beat.x));
      expect(streams.length, () => {
        const { game, beat } = streams.slice(0, 4).at(-1) ?? {
          game: robot.idle,
          beat: robot.idle.beats[0],
        };
        const saw = `${count(seen.length, "beat")} fell in ${count(streams.length, "stream")}: x = ${xs.join(", ")}${streams.length > 6 ? " and more" : ""}.`;
        return game.blame(beat, beat.born + 40, saw);
      }).to.equal(3);
      for (const { game, beat } of streams) {
        const saw = `One stream is at x = ${beat.x}, off the screen's edge.`;
        expect(beat.x, game.blame(beat, beat.born + 40, saw))
          .to.be.above(0)
          .and.below(WIDTH);
      }
    },
  );

  it(
    "each beat's stream is random",
    {
      id: "beats-random-stream",
      rule: "Pick a stream at random for each new beat.",
      look,
      needs: ["beats-three-streams"],
    },
    () => expectChance("streams", ({ beat }) => `x = ${Math.round(beat.x)}`),
  );

  it(
    "each beat starts out in a random direction",
    {
      id: "beats-random-direction",
      rule: "Turn each new beat by 0, 90, 180 or 270 degrees, at random.",
      look,
      needs,
    },
    () => {
      const directionsOf = (all: Sighting[]): string[] =>
        distinct(all.flatMap((one) => firstDirection(one) ?? []));
      const seen = survey(
        (game) => sightingsOf(game).filter(firstLook),
        (all) => directionsOf(all).length >= ARROWS.length,
      );
      for (const one of seen) {
        const first = firstLook(one) as Look;
        const slant = `A beat was turned by ${Math.round(first.rotation)} degrees, which matches no arrow key.`;
        expect(directionOf(first), one.game.blame(one.beat, first.tick + 30, slant)).to.be.oneOf(
          ARROWS,
        );
      }
      const directions = directionsOf(seen);
      const saw = `Of ${count(seen.length, "new beat")}, none pointed ${ARROWS.filter((one) => !directions.includes(one)).join(" or ")}.`;
      expect(directions.length, blameThird(saw)).to.equal(ARROWS.length);
      expectChance("directions", firstDirection);
    },
  );
}

function firstLook({ beat }: Sighting): Look | undefined {
  return beat.restingLookAt(FIRST_ZONE_PROBE);
}

function firstDirection(sighting: Sighting): string | undefined {
  const first = firstLook(sighting);
  return first && directionOf(first);
}

/** The first beat of each stream. */
function streamsOf(sightings: Sighting[]): Sighting[] {
  const firsts: Sighting[] = [];
  for (const one of sightings) {
    if (firsts.every(({ beat }) => Math.abs(beat.x - one.beat.x) >= SAME_STREAM)) firsts.push(one);
  }
  return firsts;
}

/** Whether some value was followed by two different ones. */
function hasChoice(steps: string[][]): boolean {
  return distinct(steps.map(String)).length > distinct(steps.map(([from]) => from)).length;
}
