import { count, stats, type Finding } from "arcade-workbench/checks";
import { PROBES, streamsOf, type Beat, type Pose } from "../robot/beat";
import type { Game } from "../robot/game";
import { glance, idle } from "../robot/scripts";
import { ARROWS, STREAMS, WIDTH } from "../rules";
import type { Examiner } from "./examiner";
import { A_MOMENT } from "./findings";
import { sightingsOf, type Sighting } from "./sightings";

const look = "generateBeat";
/** A fair choice among three or four misses one of them in this many less than once in 10^8. */
const MAX_SAMPLES = 70;
/** Enough for a fourth stream to show. */
const MIN_SAMPLES = 12;
const MAX_LISTED = 6;

const opening = glance(8);

export function streamChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  const survey = <T>(samplesOf: (game: Game) => T[], isEnough: (samples: T[]) => boolean): T[] =>
    robot.survey({ first: idle, script: opening, samplesOf, isEnough, most: MAX_SAMPLES });
  const streamsIn = (seen: Sighting[]): Beat[] => streamsOf(seen.map(({ beat }) => beat));
  const surveyStreams = (): Sighting[] =>
    survey(sightingsOf, (all) => all.length >= MIN_SAMPLES && streamsIn(all).length >= STREAMS);

  /** Fails if each beat settles what the next one is, or if every game is like the first. */
  function expectChance(what: string, valueOf: (beat: Beat) => string | undefined): void {
    // Super-Beats count here: gaps in a fixed order would look like chance.
    const valuesOf = (game: Game): string[] => game.beats.flatMap((beat) => valueOf(beat) ?? []);
    const usual = valuesOf(robot.idle);
    const foreseen = blameAny(
      `The ${what} came in an order that the robot could foresee: ${usual.slice(0, MAX_LISTED).join(", ")}, and so on.`,
    );
    const pairs = survey(
      (game) => valuesOf(game).flatMap((to, at, values) => (at > 0 ? [[values[at - 1], to]] : [])),
      (all) => choicesIn(all) > 0,
    );
    if (pairs.length > 0) expect(choicesIn(pairs), foreseen).to.be.above(0);
    const others = survey(
      (game) =>
        game === robot.idle
          ? []
          : valuesOf(game)
              .slice(0, usual.length)
              .map((value, at) => ({ value, usual: usual[at] })),
      (all) => all.some((one) => one.value !== one.usual),
    );
    expect(
      others.map(({ value }) => value),
      foreseen,
    ).not.to.eql(others.map((one) => one.usual));
  }

  function blameAny(saw: string): Finding {
    const { longest } = robot;
    const beat = longest.beats[2] ?? longest.beats[0];
    return longest.blame(beat, beat.born + A_MOMENT, saw);
  }

  it(
    "beats fall in three streams",
    {
      id: "beats-three-streams",
      rule: "There are exactly three streams, each with an x of its own.",
      look,
      needs: ["beats-fall-straight"],
    },
    () => {
      examiner.expectOwnBeats();
      const seen = examiner.expectSeen(surveyStreams(), robot.idle, "an ordinary beat");
      const firsts = streamsIn(seen).flatMap((beat) => seen.find((one) => one.beat === beat) ?? []);
      const xs = firsts.map(({ beat }) => Math.round(beat.stream));
      const { game, beat } = firsts[Math.min(STREAMS, firsts.length - 1)];
      const saw = `${count(seen.length, "beat")} fell in ${count(xs.length, "stream")}: x = ${xs.slice(0, MAX_LISTED).join(", ")}${xs.length > MAX_LISTED ? " and more" : ""}.`;
      expect(xs, game.blame(beat, beat.born + A_MOMENT, saw)).to.have.lengthOf(STREAMS);
      for (const { game, beat } of firsts) {
        const saw = `One stream is at x = ${Math.round(beat.stream)}, off the screen's edge.`;
        expect(beat.stream, game.blame(beat, beat.born + A_MOMENT, saw))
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
    () => {
      examiner.expectOwnBeats();
      const xs = streamsIn(
        examiner.expectSeen(surveyStreams(), robot.idle, "an ordinary beat"),
      ).map(({ stream }) => stream);
      const nearest = ({ stream }: Beat): number =>
        xs.toSorted((one, other) => Math.abs(one - stream) - Math.abs(other - stream))[0];
      expectChance("streams", (beat) => `x = ${Math.round(nearest(beat))}`);
    },
  );

  it(
    "each beat starts out in a random direction",
    {
      id: "beats-random-direction",
      rule: "Turn each new beat by 0, 90, 180 or 270 degrees, at random.",
      look,
    },
    () => {
      examiner.expectOwnBeats();
      const firstPoses = (game: Game): (Sighting & Pose)[] =>
        sightingsOf(game).flatMap((one) => {
          const pose = one.beat.restingPoseAt(PROBES[0]);
          return pose ? { ...one, ...pose } : [];
        });
      const directionsOf = (all: Pose[]): string[] =>
        stats.distinct(all.flatMap(({ direction }) => direction ?? []));
      const seen = survey(firstPoses, (all) => directionsOf(all).length >= ARROWS.length);
      examiner.expectSeen(seen, robot.idle, "a new beat point steadily one way");
      for (const { game, beat, tick, direction, rotation } of seen) {
        const slant = `A beat was turned by ${Math.round(rotation)} degrees, which matches no arrow key.`;
        expect(direction, game.blame(beat, tick + A_MOMENT, slant)).to.be.oneOf(ARROWS);
      }
      const directions = directionsOf(seen);
      const saw = `Of ${count(seen.length, "new beat")}, none pointed ${ARROWS.filter((one) => !directions.includes(one)).join(" or ")}.`;
      expect(directions, blameAny(saw)).to.have.members([...ARROWS]);
      expectChance("directions", (beat) => beat.restingPoseAt(PROBES[0])?.direction);
    },
  );
}

/** How many more ways there were to follow a value than there were values. */
function choicesIn(pairs: string[][]): number {
  return (
    stats.distinct(pairs.map(String)).length - stats.distinct(pairs.map(([from]) => from)).length
  );
}
