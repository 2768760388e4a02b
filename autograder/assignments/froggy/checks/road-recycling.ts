import { count, type Grading, type SpriteCommand } from "arcade-workbench/checks";
import { WIDTH } from "../rules";
import { longDrive, shortDrive, type Move, type Recycling } from "./long-drive";
import { EXTREMES, ORDINARY, ROUNDING } from "./traffic";

const look = "Road.update";
/** How long a vehicle may stay at the front after it has left the screen: this and that more. */
const LATE_TICKS = 3;
const LATE_PIXELS = 12;

export function roadRecyclingChecks({ it, expect, lab }: Grading): void {
  const start = lab.once(() => shortDrive(lab));
  const drive = lab.once(() => {
    const { steps, missteps } = start();
    // Traffic that never moves is never recycled in the student's game, so it gets no help.
    const stalls = missteps.filter(({ before, after }) => before.x === after?.x);
    return longDrive(lab, missteps.length > 0 && stalls.length < steps);
  });
  const on = ({ tick, lane }: Pick<Recycling, "tick" | "lane">): string =>
    `On tick ${tick}, on ${lane.name}`;

  /** Every update, once some vehicle has been seen to leave its place in the line. */
  function moves(): Move[] {
    const taken = drive().moves.filter(({ recycled }) => recycled);
    expect(taken, "No vehicle was ever recycled.").to.have.lengthOf.above(0);
    return drive().moves;
  }

  function recyclings(): Recycling[] {
    expect(drive().recyclings, "No vehicle ever came back on the road.").to.have.lengthOf.above(0);
    return drive().recyclings;
  }

  function expectRightMoves(): void {
    const { steps, missteps } = start();
    expect(steps, "There are no vehicles to move.").to.be.above(0);
    if (missteps.length === 0) return;
    const { lane, tick, index, before, after, place } = missteps[0];
    const what = after
      ? `went from (${before.x}, ${before.y}) to (${after.x}, ${after.y})`
      : "was taken out of the list";
    const saw = `In one update of ${lane.name}, vehicles[${index}] ${what}.`;
    expect([after?.x, after?.y], lane.finding(saw, tick, after ?? before, place)).to.deep.equal([
      place.x,
      place.y,
    ]);
  }

  it(
    "update moves every vehicle by the speed",
    {
      id: "road-moves-vehicles",
      rule: "Each update moves each vehicle by the road's speed, which is negative for driving left.",
      look,
      needs: ["road-has-vehicles"],
    },
    expectRightMoves,
  );

  it(
    "a vehicle is recycled when it has left the screen, and not before",
    {
      id: "road-recycles",
      rule: "Recycle the front vehicle as soon as all of it is past the edge that it faces.",
      look,
      needs: ["road-moves-vehicles"],
    },
    () => {
      for (const move of drive().moves) {
        const { lane, tick, after, recycled } = move;
        if (recycled) {
          const toGo = WIDTH - (lane.tail(recycled) + lane.pace);
          const saw = `${on(move)}, a vehicle was taken from x = ${recycled.x} with ${count(toGo, "pixel")} still to drive.`;
          const beyond = lane.stretch(WIDTH, WIDTH + recycled.width);
          const { evidence } = lane.finding(saw, tick - 1, recycled, beyond);
          expect(toGo, { saw, evidence: { ...evidence, causeTick: tick } }).to.be.at.most(0);
        }
        const late = after.filter(
          (one) => lane.tail(one) > WIDTH + LATE_TICKS * lane.pace + LATE_PIXELS,
        );
        if (late.length === 0) continue;
        const saw = `${on(move)}, a vehicle was at x = ${late[0].x}, ${lane.tail(late[0]) - WIDTH} pixels beyond the edge, and had not been sent back.`;
        expect(late, lane.finding(saw, tick, late[0])).to.have.lengthOf(0);
      }
      moves();
    },
  );

  it(
    "a recycled vehicle moves from the front of the list to the end",
    {
      id: "road-recycles-to-end-of-list",
      rule: "vehicles stays in driving order: recycling takes the first one out and adds it at the end.",
      look,
      needs: ["road-recycles"],
    },
    () => {
      for (const move of moves()) {
        const { lane, tick, before, after, recycled } = move;
        const isSame =
          before.length === after.length && before.every(({ id }, at) => id === after[at].id);
        if (!recycled && isSame) continue;
        const resized = `${on(move)}, the list went from ${count(before.length, "vehicle")} to ${after.length}.`;
        const moved = after.find(({ id }) => id === recycled?.id) ?? recycled;
        expect(after, lane.finding(resized, tick, moved)).to.have.lengthOf(before.length);
        const places = after.map(({ x }) => x).join(", ");
        const jumbled = `${on(move)}, the list fell out of driving order: from first to last, its vehicles were at x = ${places}.`;
        const others = recycled ? after.slice(0, -1) : after;
        expect(ids(others), lane.finding(jumbled, tick, after[0])).to.equal(
          ids(before.slice(recycled ? 1 : 0)),
        );
      }
    },
  );

  it(
    "the same vehicles go round and round",
    {
      id: "road-reuses-vehicles",
      rule: "Recycling uses the same Vehicle object again. Only the constructor makes vehicles.",
      look,
      needs: ["road-recycles-to-end-of-list"],
    },
    () => {
      for (const recycling of recyclings()) {
        const { lane, tick, vehicle, recycled } = recycling;
        const saw = `${on(recycling)}, a new Vehicle took the place of the one that had left.`;
        expect(vehicle.id, lane.finding(saw, tick, vehicle)).to.equal(recycled.id);
      }
    },
  );

  it(
    "traffic keeps its speed and its lane through recycling",
    {
      id: "road-keeps-flowing",
      rule: "Every update moves every other vehicle by the speed, even an update that recycles one. No vehicle leaves its road.",
      look,
      needs: ["road-moves-vehicles", "road-recycles-to-end-of-list"],
    },
    () => {
      expectRightMoves();
      for (const move of moves()) {
        const { lane, tick, before, after, recycled } = move;
        for (const vehicle of after) {
          // Only one vehicle may leap, so any other that did is held to its speed too.
          const was = before.find(({ id }) => id === vehicle.id && id !== recycled?.id);
          const [x, y] = [was ? was.x + lane.speed : vehicle.x, (was ?? before[0]).y];
          if (vehicle.x === x && vehicle.y === y) continue;
          const place = { ...vehicle, x, y };
          const saw = `${on(move)}, a vehicle ended up at (${vehicle.x}, ${vehicle.y}), not (${place.x}, ${place.y}).`;
          expect(vehicle, lane.finding(saw, tick, vehicle, place)).to.deep.equal(place);
        }
      }
    },
  );

  it(
    "a recycled vehicle is one to three widths behind the last one",
    {
      id: "road-recycled-gap",
      rule: "A recycled vehicle goes one to three widths behind the last one. A longer gap is only for starting it just off the screen.",
      look,
      needs: ["road-recycles-to-end-of-list", "road-keeps-flowing", "road-gaps-in-range"],
    },
    () => {
      for (const recycling of recyclings()) {
        const { lane, tick, vehicle, ahead, gap } = recycling;
        const { width } = vehicle;
        // A try at the starred rule that falls short must cost only the starred check.
        const isByTheEdge =
          lane.tail(vehicle) <= lane.pace &&
          lane.nose(vehicle) >= -3 * width - lane.pace - ROUNDING;
        const longest = isByTheEdge ? Infinity : 3 * width + ROUNDING;
        const what = gap < 0 ? "not clear behind it" : `a gap of ${count(gap, "pixel")}`;
        const saw = `${on(recycling)}, the last vehicle was at x = ${ahead.x} and the recycled one went to x = ${vehicle.x}: ${what}. They are ${width} wide.`;
        expect(gap, lane.finding(saw, tick, vehicle, lane.roomBehind(ahead))).to.be.within(
          width - ROUNDING,
          longest,
        );
      }
    },
  );

  it(
    "recycled vehicles get random gaps",
    {
      id: "road-recycled-gaps-vary",
      rule: "Each recycled vehicle gets a gap of its own, picked at random.",
      look,
      needs: ["road-recycles-to-end-of-list", "road-recycled-gap", "road-gaps-vary"],
    },
    () => {
      const all = recyclings().filter(({ lane }) => lane.kind === "bus");
      const repeats = all.filter((one) =>
        all.some(({ lane, tick }) => lane === one.lane && tick < one.tick),
      );
      expect(
        repeats,
        "No road recycled a second vehicle, so no gaps could be compared.",
      ).to.have.lengthOf.above(0);
      for (const heading of new Set(repeats.map(({ lane }) => lane.heading))) {
        const buses = all.filter(({ lane }) => lane.heading === heading);
        const { lane, tick, vehicle, gap } = buses[buses.length - 1];
        const changed = buses.filter(
          (bus) => bus.gap !== buses.find((one) => one.lane === bus.lane)?.gap,
        );
        const same = `On ${lane.name}, every recycled vehicle got a gap of ${gap} pixels.`;
        expect(changed, lane.finding(same, tick, vehicle)).to.have.lengthOf.above(0);
        const fixed = `On roads driving ${heading}, recycled vehicles got the same gaps in two games with different random numbers.`;
        // A counter may be each road's own, or shared by all.
        const differing = Math.min(
          gapsThatDiffer(buses, (one) => one.lane.speed),
          gapsThatDiffer(all, () => 0),
        );
        expect(differing, lane.finding(fixed, tick, vehicle)).to.be.above(0);
      }
    },
  );

  it(
    "recycled vehicles start off screen *",
    {
      id: "road-recycles-off-screen",
      rule: "A recycled vehicle must start beyond the edge, even if its gap is then more than three widths.",
      look,
      needs: ["road-recycled-gap"],
    },
    () => {
      for (const recycling of recyclings()) {
        const { lane, tick, vehicle } = recycling;
        const showing = lane.nose(vehicle);
        const view =
          showing >= vehicle.width
            ? "in full view"
            : `with ${count(showing, "pixel")} of it in view`;
        const saw = `On tick ${tick} a ${lane.kind} driving ${lane.heading} came back at x = ${vehicle.x}, ${view}.`;
        // One that is recycled first and then moved has driven in by one step, which is no pop.
        expect(
          showing,
          lane.finding(saw, tick, vehicle, lane.stretch(-vehicle.width, 0)),
        ).to.be.at.most(lane.pace);
      }
    },
  );
}

function ids(vehicles: SpriteCommand[]): string {
  return vehicles.map(({ id }) => id).join();
}

/** How many gaps differ between the two games, taking each group's gaps in the order they came. */
function gapsThatDiffer(recyclings: Recycling[], groupOf: (one: Recycling) => number): number {
  return [...new Set(recyclings.map(groupOf))].flatMap((group) => {
    const [ordinary, extreme] = [ORDINARY, EXTREMES].map((luck) =>
      recyclings.filter((one) => one.luck === luck && groupOf(one) === group),
    );
    return ordinary.filter(({ gap }, at) => at < extreme.length && gap !== extreme[at].gap);
  }).length;
}
