import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { directionOf, type Beat, type Look } from "../robot/beat";
import { pressesOf } from "../robot/press";
import type { Robot } from "../robot/robot";
import { glance, idle, perfect, wrong } from "../robot/scripts";
import { ARROWS, zoneAt, ZONES, zoneWith } from "../rules";
import { band, tidy } from "./findings";
import {
  deepestIn,
  distinct,
  FIRST_ZONE_PROBE,
  sightingsOf,
  speedIn,
  type Sighting,
} from "./sightings";

const look = "update";
const needs = ["beats-keep-coming"];
/** A height in each zone that is clear of its lines. */
const PROBES = [FIRST_ZONE_PROBE, 375, 585];
/** Even a choice between two turns comes out the same this often less than once in 10^10. */
const MOST_TURNS = 40;
/** Two zones, with room for a turn that is animated by way of other directions. */
const MOST_LEAPS = 6;
/** From here down, no part of a beat can be behind the top bar. */
const CLEAR_OF_THE_BAR = 120;

const longGlance = glance(16);

interface Crossing extends Sighting {
  from: Look;
  to: Look;
}

export function zoneChecks({ it, expect }: Grading, robot: Robot): void {
  /** The beats that fell through all three zones with nobody playing. */
  function travellers(): Beat[] {
    const game = robot.idle;
    const { lastLive } = game;
    const beats = sightingsOf(game)
      .map(({ beat }) => beat)
      .filter((beat) => (beat.tickAt(PROBES[2]) ?? Infinity) <= lastLive);
    if (beats.length === 0) robot.whole(game);
    const deepest = deepestIn(game);
    const saw = `No beat fell well into the blue zone. The lowest got to y = ${Math.round(deepest.y)}.`;
    expect(beats.length, game.blame(deepest, deepest.lastFalling, saw)).to.be.above(0);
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
        for (let tick = beat.tickAt(CLEAR_OF_THE_BAR) ?? last; tick <= last; tick++) {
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
        const saw = `One beat changed its direction ${leaps.length} times on its way down.`;
        expect(leaps.length, () =>
          robot.idle.blame(beat, leaps[MOST_LEAPS].tick, saw),
        ).to.be.at.most(MOST_LEAPS);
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
        for (const { game, beat, to } of crossings) {
          const slant = `A beat ${into} and was turned by ${Math.round(to.rotation)} degrees, which matches no arrow key.`;
          expect(directionOf(to), game.blame(beat, to.tick + 10, slant)).to.be.oneOf(ARROWS);
        }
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
      for (const press of late.filter(({ isRight }) => isRight)) {
        expect(press.failedTo("hit"), press.letDown()).to.equal(false);
      }
      // If a wrong key hits before any turn too, the turn is not to blame.
      const wrongKeys = pressesOf(robot.game(wrong));
      if (wrongKeys.some(({ isEarly, outcome }) => isEarly && outcome === "hit")) return;
      for (const press of wrongKeys) expect(press.outcome, press.letDown()).not.to.equal("hit");
    },
  );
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
