import type { SpriteCommand } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { WIDTH } from "../rules";
import { longDrive, type Recycling } from "./long-drive";
import { ROUNDING } from "./traffic";

const look = "Road.update";
/** How long a vehicle may stay at the front after it has left the screen: this and that more. */
const LATE_TICKS = 3;
const LATE_PIXELS = 12;

export function roadRecyclingChecks({ it, expect, lab }: Grading): void {
  const drive = lab.once(() => longDrive(lab));
  const on = ({ tick, lane }: Pick<Recycling, "tick" | "lane">): string =>
    `On tick ${tick}, on ${lane.name}`;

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
          expect(toGo, lane.finding(saw, tick - 1, recycled, beyond)).to.be.at.most(0);
        }
        const late = after.filter(
          (one) => lane.tail(one) > WIDTH + LATE_TICKS * lane.pace + LATE_PIXELS,
        );
        if (late.length === 0) continue;
        const saw = `${on(move)}, a vehicle was at x = ${late[0].x}, ${lane.tail(late[0]) - WIDTH} pixels beyond the edge, and had not been sent back.`;
        expect(late, lane.finding(saw, tick, late[0])).to.have.lengthOf(0);
      }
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
      for (const move of drive().moves) {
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
      for (const recycling of drive().recyclings) {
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
      needs: ["road-recycles-to-end-of-list"],
    },
    () => {
      for (const move of drive().moves) {
        const { lane, tick, before, after, recycled } = move;
        for (const [at, vehicle] of after.entries()) {
          const was = before[recycled ? at + 1 : at] as SpriteCommand | undefined;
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
      needs: ["road-keeps-flowing", "road-gaps-in-range"],
    },
    () => {
      for (const recycling of drive().recyclings) {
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
      needs: ["road-recycled-gap", "road-gaps-vary"],
    },
    () => {
      for (const heading of ["right", "left"]) {
        const buses = drive().recyclings.filter(
          ({ lane }) => lane.heading === heading && lane.kind === "bus",
        );
        const changed = buses.filter(
          ({ lane, gap }) => gap !== buses.find((one) => one.lane === lane)?.gap,
        );
        expect(changed.length, () => {
          const { lane, tick, vehicle, gap } = buses[buses.length - 1];
          const times = buses.filter((one) => one.lane === lane).length;
          return lane.finding(
            `On ${lane.name}, the gap was ${gap} pixels ${times} times in a row.`,
            tick,
            vehicle,
          );
        }).to.be.above(0);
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
      for (const recycling of drive().recyclings) {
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
