import { count, expected, stats, type Finding } from "arcade-workbench/checks";
import { PROBES, type Beat, type Pose } from "../robot/beat";
import type { Game } from "../robot/game";
import { zoneOfPicture } from "../robot/legend";
import { pressesOf, type Press } from "../robot/press";
import { glance, idle, perfect, wrong } from "../robot/scripts";
import { ARROWS, BEAT_SIZE, QUARTER_TURN, zoneAt, ZONES } from "../rules";
import type { Examiner } from "./examiner";
import { band, tidy } from "./findings";
import { sightingsOf, speedIn, type Sighting } from "./sightings";

const look = "update";
/** Even a choice between two turns comes out the same this often less than once in 10^10. */
const MAX_TURNS = 40;
/** Two zones, with room for a turn that is animated by way of other directions. */
const MAX_LEAPS = 6;
/** From here down, no part of a beat can be behind the top bar. */
const CLEAR_OF_THE_BAR = 1.5 * BEAT_SIZE;
/** A smaller gain in speed may be rounding. */
const MIN_SPEED_RATIO = 1.01;
/** A shake or a moment of slow motion may upset the speeds of a few beats. */
const MAX_SHARE_NO_FASTER = 1 / 3;
const LATE_PRESSES = { least: 10, most: 30 };

const longGlance = glance(16);

interface Crossing extends Sighting {
  from: Pose;
  to: Pose;
}

/** Where beats do not even change their picture, that is the one thing to say about the zones. */
export function causesOfNoZones({ legend }: Game): string[] {
  return stats.distinct(legend.byZone).length === 1 ? ["zone-colors"] : [];
}

export function zoneChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;

  /** The beats that fell through all three zones with nobody playing. */
  function travellers(): Beat[] {
    examiner.expectOwnBeats();
    const game = robot.idle;
    const { lastLive } = game;
    const beats = sightingsOf(game)
      .map(({ beat }) => beat)
      .filter((beat) => (beat.tickAt(PROBES[2]) ?? Infinity) <= lastLive);
    return examiner.expectSeen(beats, game, "a beat fall well into the blue zone", "miss-at-floor");
  }

  it(
    "a beat has the colour of its zone",
    {
      id: "zone-colors",
      rule: `A beat is ${ZONES[0].image} down to y = ${ZONES[0].bottom}, ${ZONES[1].image} down to y = ${ZONES[1].bottom}, and ${ZONES[2].image} below that. Three pictures of your own will do too.`,
      look,
    },
    () => {
      const game = robot.idle;
      const { legend, lastLive } = game;
      const expectColor = (beat: Beat, tick: number, leeway: number): void => {
        const [y, { image }] = [beat.yAt(tick), beat.poseAt(tick)];
        const zone = zoneAt(y);
        const finding = examiner.orForgiven("picture", () => {
          const saw = `On tick ${tick} a beat at y = ${Math.round(y)}, in the ${zone.name} zone, was drawn with "${image}".`;
          return game.blame(beat, tick, saw, expected(band(zone.top, zone.bottom), zone.name));
        });
        expect(zoneOfPicture(legend, image)?.name, finding).to.be.oneOf([
          zoneAt(y - leeway).name,
          zoneAt(y + leeway).name,
        ]);
      };
      const beats = travellers();
      for (const [at, image] of legend.byZone.entries()) {
        const usual = beats.find(
          (beat) => beat.poseAt(beat.tickAt(PROBES[at]) ?? 0).image === image,
        );
        if (usual) expectColor(usual, usual.tickAt(PROBES[at]) ?? usual.born, 0);
      }
      for (const beat of beats) {
        const [first, last] = [
          beat.tickAt(CLEAR_OF_THE_BAR) ?? beat.born,
          Math.min(beat.lastFalling, lastLive),
        ];
        for (const [at, { tick, image }] of beat.poses.entries()) {
          const [from, to] = [
            Math.max(first, tick),
            Math.min(last, (beat.poses[at + 1]?.tick ?? Infinity) - 1),
          ];
          // A picture of no zone has a check of its own.
          if (from > to || !zoneOfPicture(legend, image)) continue;
          for (const end of [from, to]) expectColor(beat, end, beat.leeway);
        }
      }
    },
  );

  it(
    "a beat speeds up in each zone",
    {
      id: "zone-speeds",
      rule: "Each beat falls faster in the pink zone than in the orange, and faster again in the blue.",
      look,
    },
    () => {
      const game = robot.idle;
      for (const at of [1, 2]) {
        const pairs = travellers().flatMap((beat) => {
          const [before, after] = [at - 1, at].map((zone) => speedIn(beat, ZONES[zone]));
          return before && after ? { beat, before, after } : [];
        });
        examiner.expectSeen(
          pairs,
          game,
          `a beat move twice in both the ${ZONES[at - 1].name} and the ${ZONES[at].name} zone`,
        );
        const isNoFaster = ({ before, after }: (typeof pairs)[number]): boolean =>
          after <= before * MIN_SPEED_RATIO;
        expect(stats.shareOf(pairs, isNoFaster), () => {
          const [{ beat, before, after }] = pairs.filter(isNoFaster);
          const saw = `A beat fell ${tidy(before)} pixels a tick in the ${ZONES[at - 1].name} zone, and ${tidy(after)} in the ${ZONES[at].name} zone.`;
          return {
            ...game.blame(beat, beat.tickAt(PROBES[at]) ?? beat.lastFalling, saw),
            blockedBy: causesOfNoZones(game),
          };
        }).to.be.at.most(MAX_SHARE_NO_FASTER);
      }
    },
  );

  it(
    "a beat turns at random on entering a zone",
    {
      id: "zone-turns",
      rule: "Turn a beat to a random direction once, at the moment that it enters each zone.",
      look,
    },
    () => {
      for (const beat of travellers()) {
        const leaps = beat.leaps.filter((tick) => beat.yAt(tick) > PROBES[0]);
        const saw = `One beat changed its direction ${leaps.length} times on its way down.`;
        expect(leaps, () => robot.idle.blame(beat, leaps[MAX_LEAPS], saw)).to.have.lengthOf.at.most(
          MAX_LEAPS,
        );
      }
      for (const at of [1, 2]) {
        const into = `entered the ${ZONES[at].name} zone`;
        const crossings = robot.survey({
          first: idle,
          script: longGlance,
          samplesOf: (game) => sightingsOf(game).flatMap((one) => crossingOf(one, at)),
          isEnough: (all) => turnsOf(all).length > 1 && endsOf(all).length > 1,
          most: MAX_TURNS,
        });
        examiner.expectSeen(
          crossings,
          robot.idle,
          `a beat point steadily one way after it ${into}`,
          "beats-random-direction",
        );
        for (const { game, beat, to } of crossings) {
          const slant = `A beat ${into} and was turned by ${Math.round(to.rotation)} degrees, which matches no arrow key.`;
          expect(to.direction, {
            ...game.blame(beat, to.tick, slant),
            blockedBy: ["beats-random-direction"],
          }).to.be.oneOf(ARROWS);
        }
        const [{ game, beat }] = crossings;
        const blame = (sequel: string): Finding => ({
          ...game.blame(
            beat,
            beat.tickAt(PROBES[at]) ?? beat.lastFalling,
            `${count(crossings.length, "beat")} ${into}, and ${sequel}.`,
          ),
          blockedBy: [
            ...causesOfNoZones(game),
            ...(endsOf(crossings).length === 1 ? ["beats-random-direction"] : []),
          ],
        });
        const turns = turnsOf(crossings);
        expect(
          turns,
          blame(turns[0] === 0 ? "none of them turned" : `every one turned by ${turns[0]} degrees`),
        ).to.have.lengthOf.above(1);
        expect(
          endsOf(crossings),
          blame("they all ended up pointing the same way"),
        ).to.have.lengthOf.above(1);
      }
    },
  );

  it(
    "after a turn, the key must match the new direction",
    {
      id: "zone-turn-counts",
      rule: "The right key is the one that matches the picture as it is now. Remember that rotateBy adds to the turn that a beat already has.",
      look,
      needs: ["hit-right-key", "zone-turns"],
    },
    () => {
      examiner.expectOwnBeats();
      const hasTurned = ({ beat, target }: Press): boolean =>
        beat.restingPoseAt(PROBES[0])?.direction !== target.direction;
      const late = robot.survey({
        script: perfect,
        samplesOf: (game) =>
          pressesOf(game).filter((one) => !one.isEarly && one.isRight && one.isTelling),
        isEnough: (all) =>
          all.length >= LATE_PRESSES.least &&
          all.some(({ y }) => zoneAt(y) === ZONES[2]) &&
          all.some(hasTurned),
        most: LATE_PRESSES.most,
      });
      examiner.expectSeen(
        late.filter(hasTurned),
        robot.game(perfect),
        "a key meet a beat that had turned",
      );
      for (const press of late) expect(press.outcome, () => press.letDown()).to.equal("hit");
      // If a wrong key hits before any turn too, the turn is not to blame.
      const wrongKeys = pressesOf(robot.game(wrong)).filter(({ isRight }) => !isRight);
      const blockedBy = wrongKeys.some(({ isEarly, outcome }) => isEarly && outcome === "hit")
        ? ["miss-wrong-key"]
        : [];
      for (const press of wrongKeys.filter(({ isEarly }) => !isEarly)) {
        expect(press.outcome, () => ({ ...press.letDown(), blockedBy })).not.to.equal("hit");
      }
    },
  );
}

function crossingOf({ game, beat }: Sighting, zone: number): Crossing[] {
  const [from, to] = [PROBES[zone - 1], PROBES[zone]].map((y) => beat.restingPoseAt(y));
  return from && to ? [{ game, beat, from, to }] : [];
}

function endsOf(crossings: Crossing[]): (string | undefined)[] {
  return stats.distinct(crossings.map(({ to }) => to.direction));
}

/** In degrees. */
function turnsOf(crossings: Crossing[]): number[] {
  const quartersOf = ({ direction }: Pose): number => ARROWS.findIndex((one) => one === direction);
  return stats.distinct(
    crossings.map(
      ({ from, to }) =>
        ((quartersOf(to) - quartersOf(from) + ARROWS.length) % ARROWS.length) * QUARTER_TURN,
    ),
  );
}
