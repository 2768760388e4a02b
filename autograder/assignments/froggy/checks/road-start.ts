import { count, type Grading } from "arcade-workbench/checks";
import { WIDTH } from "../rules";
import { bothWays, EXTREMES, layRoads, ORDINARY, ROUNDING } from "./traffic";

const look = "Road.constructor";
const ROADS = bothWays([2, "taxi"], [1, "racer"], [3, "bus"], [4, "van"]);
/** In each of two plays. With 24 roads each way, even two equally likely gaps are seen to vary. */
const ROUNDS = 3;

export function roadStartChecks({ it, expect, lab }: Grading): void {
  const newRoads = lab.once(() =>
    [ORDINARY, EXTREMES].flatMap((luck) => {
      lab.endPlays();
      const play = lab.play({ rig: "road", luck });
      return Array.from({ length: ROUNDS }, () =>
        layRoads(play, ROADS).map((lane) => {
          const vehicles = lane.vehiclesAt(play.tick);
          // Whichever of the two is in front: their order has a check of its own.
          const gaps = vehicles
            .slice(1)
            .map((one, at) => Math.max(lane.gap(vehicles[at], one), lane.gap(one, vehicles[at])));
          return { lane, luck, tick: play.tick, vehicles, gaps };
        }),
      ).flat();
    }),
  );

  /** The roads that have enough vehicles to show a rule. There must be some. */
  function roadsWith(least: number): ReturnType<typeof newRoads> {
    const roads = newRoads().filter(({ vehicles }) => vehicles.length >= least);
    expect(roads, `No road has ${count(least, "vehicle")} to judge.`).to.have.lengthOf.above(0);
    return roads;
  }

  it(
    "a new road has a line of vehicles",
    {
      id: "road-has-vehicles",
      rule: "The constructor makes four Vehicle objects and puts them in vehicles.",
      look,
      // The next check has this rule's point. This one gives an empty road a message of its own.
      points: 0,
    },
    () => {
      for (const { lane, tick, vehicles } of newRoads()) {
        const few = `On ${lane.name}, the list holds ${count(vehicles.length, "vehicle")}.`;
        expect(vehicles, lane.finding(few, tick)).to.have.lengthOf.at.least(3);
        const repeated = `On ${lane.name}, the same Vehicle is in the list more than once.`;
        expect(
          new Set(vehicles.map(({ id }) => id)).size,
          lane.finding(repeated, tick, vehicles[0]),
        ).to.equal(vehicles.length);
      }
    },
  );

  it(
    "a road has exactly four vehicles",
    {
      id: "road-has-four-vehicles",
      rule: "A road has four vehicles, the first one included.",
      look,
      needs: ["road-has-vehicles"],
    },
    () => {
      for (const { lane, tick, vehicles } of newRoads()) {
        const saw = `On ${lane.name}, the list holds ${vehicles.length > 10 ? "over 10" : vehicles.length} vehicles.`;
        expect(vehicles, lane.finding(saw, tick)).to.have.lengthOf(4);
        const different = new Set(vehicles.map(({ id }) => id)).size;
        expect(different, `Only ${different} of them are different objects.`).to.equal(4);
      }
    },
  );

  it(
    "vehicles sit in their road and use its sprite",
    {
      id: "road-vehicles-in-lane",
      rule: "Every vehicle has the road's y as its top edge, and the road's sprite as its picture.",
      look,
      needs: ["road-has-vehicles"],
    },
    () => {
      for (const { lane, tick, vehicles } of roadsWith(1)) {
        vehicles.forEach((vehicle, at) => {
          const astray = `On a road at y = ${lane.y}, vehicles[${at}] is at y = ${vehicle.y}.`;
          expect(vehicle.y, lane.finding(astray, tick, vehicle, lane.stretch(0, WIDTH))).to.equal(
            lane.y,
          );
          const other = `On a road whose sprite is ${lane.picture}.png, vehicles[${at}] shows ${vehicle.image}.png.`;
          expect(vehicle.image, lane.finding(other, tick, vehicle)).to.equal(lane.picture);
        });
      }
    },
  );

  it(
    "the first vehicle touches the edge that it faces",
    {
      id: "road-first-at-edge",
      rule: `vehicles[0] starts in full view with its front on the edge that it faces: x = ${WIDTH} when driving right, x = 0 when driving left.`,
      look,
      needs: ["road-has-vehicles"],
    },
    () => {
      for (const { lane, tick, vehicles } of roadsWith(1)) {
        const [first] = vehicles;
        const saw = `On ${lane.name}, vehicles[0] reaches from x = ${first.x} to x = ${first.x + first.width}.`;
        const place = lane.stretch(WIDTH - first.width, WIDTH);
        expect(lane.nose(first), lane.finding(saw, tick, first, place)).to.equal(WIDTH);
      }
    },
  );

  it(
    "each vehicle starts behind the one before it",
    {
      id: "road-lines-up-behind",
      rule: "Behind means to the left on a road that drives right, and to the right on a road that drives left.",
      look,
      needs: ["road-has-vehicles"],
    },
    () => {
      for (const { lane, tick, vehicles } of roadsWith(2)) {
        vehicles.slice(1).forEach((vehicle, at) => {
          const ahead = vehicles[at];
          const saw = `On ${lane.name}, vehicles[${at}] is at x = ${ahead.x} and vehicles[${at + 1}] at x = ${vehicle.x}, which is not behind it.`;
          expect(
            lane.nose(vehicle),
            lane.finding(saw, tick, vehicle, lane.roomBehind(ahead)),
          ).to.be.below(lane.nose(ahead));
        });
      }
    },
  );

  it(
    "the gaps are one to three widths",
    {
      id: "road-gaps-in-range",
      rule: "A gap is the empty road from the back of one vehicle to the front of the next: one to three times spriteWidth.",
      look,
      needs: ["road-lines-up-behind"],
    },
    () => {
      for (const { lane, tick, vehicles, gaps } of roadsWith(2)) {
        gaps.forEach((gap, at) => {
          const { width } = vehicles[at];
          const what =
            gap < 0 ? `overlap by ${count(-gap, "pixel")}` : `have a gap of ${count(gap, "pixel")}`;
          const saw = `On ${lane.name}, vehicles[${at}] and vehicles[${at + 1}] ${what}. They are ${width} wide, so a gap is ${width} to ${3 * width}.`;
          const finding = lane.finding(saw, tick, vehicles[at + 1], lane.roomBehind(vehicles[at]));
          expect(gap, finding).to.be.within(width - ROUNDING, 3 * width + ROUNDING);
        });
      }
    },
  );

  it(
    "the gaps are random",
    {
      id: "road-gaps-vary",
      rule: "Each gap is picked at random, by itself.",
      look,
      needs: ["road-gaps-in-range"],
    },
    () => {
      const lined = roadsWith(3);
      for (const heading of new Set(lined.map(({ lane }) => lane.heading))) {
        const roads = lined.filter(({ lane }) => lane.heading === heading);
        const [{ lane, tick, gaps }] = roads;
        const intro = `On each of ${roads.length} roads driving ${heading}`;
        const uneven = roads.filter((road) => new Set(road.gaps).size > 1);
        const even = `${intro}, the gaps were equal: for one, ${gaps.join(", ")} pixels.`;
        expect(uneven.length, lane.finding(even, tick)).to.be.above(0);
        const patterns = new Set(
          roads.map((road) => `${road.lane.kind} ${road.luck === ORDINARY} ${road.gaps.join()}`),
        );
        const repeated = `${intro}, the same sprite always gave the same gaps: for one, ${gaps.join(", ")} pixels.`;
        const kinds = new Set(roads.map((road) => `${road.lane.kind} ${road.luck === ORDINARY}`));
        expect(patterns.size, lane.finding(repeated, tick)).to.be.above(kinds.size);
        const [ordinary, extreme] = [ORDINARY, EXTREMES].map((luck) =>
          roads.filter((road) => road.luck === luck).map((road) => road.gaps),
        );
        const fixed = `${intro}, the gaps came out the same in two games with different random numbers: for one, ${gaps.join(", ")} pixels.`;
        expect(ordinary, lane.finding(fixed, tick)).not.to.deep.equal(extreme);
      }
    },
  );
}
