import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import { directionOf, type Beat, type Look } from "../robot/beat";
import { pressesOf } from "../robot/press";
import { glance, idle, perfect, wrong } from "../robot/scripts";
import { HEIGHT, zoneAt, ZONES, zoneWith, type Zone } from "../rules";
import { BECAME, failedTo } from "./keys";
import { FIRST_ZONE_PROBE } from "./streams";
import { band, distinct, sightingsOf, tidy, type Sighting, type Tools } from "./tools";

const look = "update";
const needs = ["beats-keep-coming"];
/** A height in each zone that is clear of its lines. */
const PROBES = [FIRST_ZONE_PROBE, 375, 585];
/** Even a choice between two turns comes out the same this often less than once in 10^10. */
const MOST_TURNS = 40;

const longGlance = glance(16);

interface Crossing extends Sighting {
  from: Look;
  to: Look;
}

export function zoneChecks({ it, expect, expectNone, expectFound, robot }: Tools): void {
  /** The beats that fell through all three zones with nobody playing. */
  function travellers(): Beat[] {
    const game = robot.idle;
    const { lastLive } = game;
    const beats = sightingsOf(game)
      .map(({ beat }) => beat)
      .filter((beat) => (beat.tickAt(PROBES[2]) ?? Infinity) <= lastLive);
    expectFound(beats[0], game, () => {
      const [lowest] = game.beats.toSorted((one, other) => other.y - one.y);
      const saw = `No beat fell well into the blue zone. The lowest got to y = ${Math.round(lowest.y)}.`;
      return game.blame(lowest, lowest.lastFalling, saw);
    });
    return beats;
  }

  it(
    "a beat has the colour of its zone",
    {
      id: "zone-colors",
      rule: "A beat is arrow-orange down to y = 250, arrow-pink down to y = 500, and arrow-blue below that.",
      look,
      needs,
    },
    () => {
      for (const beat of travellers()) {
        const last = Math.min(beat.lastFalling, robot.idle.lastLive);
        for (let tick = beat.tickAt(FIRST_ZONE_PROBE) ?? last; tick <= last; tick++) {
          const [y, color] = [beat.yAt(tick), zoneWith(beat.lookAt(tick).image)];
          if (!color || color === zoneAt(y - beat.leeway) || color === zoneAt(y + beat.leeway))
            continue;
          const zone = zoneAt(y);
          const saw = `On tick ${tick} a beat at y = ${Math.round(y)}, in the ${zone.name} zone, was ${color.image}.`;
          const mark = expected(band(zone.top, zone.bottom), zone.name);
          expect(color.name, robot.idle.blame(beat, tick, saw, mark)).to.equal(zone.name);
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
      needs,
    },
    () => {
      for (const beat of travellers()) {
        const speeds = ZONES.map((zone) => speedIn(beat, zone));
        for (const at of [1, 2]) {
          const [before, after] = [speeds[at - 1], speeds[at]];
          if (before === undefined || after === undefined) continue;
          const saw = `A beat fell ${tidy(before)} pixels a tick in the ${ZONES[at - 1].name} zone, and ${tidy(after)} in the ${ZONES[at].name} zone.`;
          const tick = beat.tickAt(PROBES[at]) ?? beat.lastFalling;
          expect(after, robot.idle.blame(beat, tick, saw)).to.be.above(before * 1.01);
        }
      }
    },
  );

  it(
    "a beat turns at random on entering a zone",
    {
      id: "zone-turns",
      rule: "Turn a beat to a random direction once, at the moment that it enters each zone.",
      look,
      needs,
    },
    () => {
      for (const beat of travellers()) {
        const turns = beat.looks.filter(
          (one, at) =>
            at > 0 && one.tick <= beat.lastFalling && one.rotation !== beat.looks[at - 1].rotation,
        );
        // An animated turn passes through angles that are no direction.
        const leaps = turns
          .filter(directionOf)
          .filter(({ tick }) => beat.yAt(tick) > FIRST_ZONE_PROBE);
        expectNone(leaps.length > 6 ? [leaps[6]] : [], ({ tick }) =>
          robot.idle.blame(
            beat,
            tick,
            `One beat changed its direction ${leaps.length} times on its way down.`,
          ),
        );
      }
      for (const at of [1, 2]) {
        const crossings = robot.survey({
          first: idle,
          script: longGlance,
          samplesOf: (game) => sightingsOf(game).flatMap((one) => crossingOf(one, at)),
          isEnough: isRandom,
          most: MOST_TURNS,
        });
        const into = `entered the ${ZONES[at].name} zone`;
        const [{ game, beat }] = [...crossings, { game: robot.idle, beat: travellers()[0] }];
        const turns = distinct(crossings.map(turnOf));
        let saw = `${count(crossings.length, "beat")} ${into}, and they all ended up pointing the same way.`;
        if (turns.length === 1) {
          saw = `${count(crossings.length, "beat")} ${into}, and ${turns[0] === 0 ? "none of them turned" : `every one turned by ${turns[0]} degrees`}.`;
        }
        const tick = beat.tickAt(PROBES[at]) ?? beat.lastFalling;
        expect(isRandom(crossings), game.blame(beat, tick, saw)).to.equal(true);
        expectNone(
          crossings.filter(({ to }) => !directionOf(to)),
          (one) => {
            const slant = `A beat ${into} and was turned by ${Math.round(one.to.rotation)} degrees, which matches no arrow key.`;
            return one.game.blame(one.beat, one.to.tick + 10, slant);
          },
        );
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
      const late = robot.survey({
        script: perfect,
        samplesOf: (game) => pressesOf(game).filter(({ isEarly }) => !isEarly),
        isEnough: (all) => all.length >= 10 && all.some(({ y }) => zoneAt(y) === ZONES[2]),
        most: 30,
      });
      // If a wrong key hits before any turn too, the turn is not to blame.
      const lucky = pressesOf(robot.game(wrong)).filter(({ outcome }) => outcome === "hit");
      expectNone(
        [
          ...late.filter((press) => press.isRight && failedTo(press, "hit")),
          ...(lucky.some(({ isEarly }) => isEarly) ? [] : lucky),
        ],
        (press) => press.finding(`, but ${BECAME[press.outcome]}.`),
      );
    },
  );
}

/** Measured clear of the zone's lines. */
export function speedIn(beat: Beat, { top, bottom }: Zone): number | undefined {
  const half = beat.sprite.height / 2;
  const from = top === 0 ? -Infinity : top + beat.leeway;
  return beat.speedBetween(from, Math.min(bottom, HEIGHT) - half);
}

function crossingOf({ game, beat }: Sighting, zone: number): Crossing[] {
  const [from, to] = [PROBES[zone - 1], PROBES[zone]].map((y) => beat.restingLookAt(y));
  return from && to ? [{ game, beat, from, to }] : [];
}

function turnOf({ from, to }: Crossing): number {
  return (Math.round(to.rotation - from.rotation) + 360) % 360;
}

function isRandom(crossings: Crossing[]): boolean {
  const ends = crossings.map(({ to }) => Math.round(to.rotation));
  return distinct(crossings.map(turnOf)).length > 1 && distinct(ends).length > 1;
}
