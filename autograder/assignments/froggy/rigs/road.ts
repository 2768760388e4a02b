// Runs several Roads, with no Scene and no Frog. Each vehicle is drawn with its own id, in the
// order of `vehicles`, and with its road's number as the animation.
import { idOf, inspect, paintSprite, StudentMistake, startGame } from "#stage";
import { HEIGHT, WIDTH } from "#student/froggy/given/constants";
import { Vehicle } from "#student/froggy/given/Vehicle";
import { Road } from "#student/froggy/Road";
import { image, Rect, type Surface } from "arcade-workbench/pygame";
import { pictureName } from "./pictures";

interface Plan {
  y: number;
  speed: number;
  picture: string;
}

interface Lane {
  road: Road;
  plan: Plan;
  label: string;
  looks: Map<unknown, Look>;
}

/** How a vehicle is drawn. It is kept from tick to tick, which halves the cost of a long drive. */
interface Look {
  id: number;
  picture: string;
  width: number;
  height: number;
  rect: Rect;
  sprite: Surface;
}

/** Enough to tell too many from four. */
const MAX_VEHICLES = 12;

let lanes: Lane[] = [];
let driving = false;
let towing = false;

export function create(plans: Plan[]): void {
  driving = towing = false;
  lanes = plans.map((plan, index) => ({
    road: new Road(plan.y, plan.speed, image.load(plan.picture)),
    plan,
    label: String(index),
    looks: new Map(),
  }));
}

/** Replaces a line that is unfit to drive, so that update can be judged. An empty road stays so. */
export function mendLines(): void {
  for (const { road, plan } of lanes.filter((lane) => !isFitToDrive(lane))) {
    if (!Array.isArray(road.vehicles) || road.vehicles.length === 0) continue;
    const sprite = image.load(plan.picture);
    const width = sprite.getWidth();
    const line = [0, 3, 6, 9].map((widthsBack) => {
      const x = plan.speed > 0 ? WIDTH - (widthsBack + 1) * width : widthsBack * width;
      return new Vehicle(sprite, x, plan.y);
    });
    road.vehicles.splice(0, Infinity, ...line);
  }
}

function isFitToDrive({ road: { vehicles }, plan }: Lane): boolean {
  if (!Array.isArray(vehicles) || vehicles.length < 3 || vehicles.length >= MAX_VEHICLES)
    return false;
  if (!vehicles.every((one) => one instanceof Vehicle && one.rect?.y === plan.y)) return false;
  const noses = vehicles.map(({ rect }) => (plan.speed > 0 ? rect.right : WIDTH - rect.left));
  return noses.every((nose, at) => (at === 0 ? nose === WIDTH : nose < noses[at - 1]));
}

/** `tow`: the rig makes up for an update that moves vehicles wrongly, to see how it recycles. */
export function drive(tow: boolean): void {
  driving = true;
  towing = tow;
  if (typeof lanes[0].road.update !== "function") {
    throw new StudentMistake("The Road class has no method called update. Check its spelling.");
  }
}

function updateInTow({ road, plan }: Lane): void {
  const last = road.vehicles.at(-1);
  const before = new Map(road.vehicles.map((one) => [one, one.rect.x]));
  road.update();
  const pull = (one?: Vehicle): number =>
    one ? (before.get(one) ?? Infinity) + plan.speed - one.rect.x : 0;
  const lastPull = pull(last);
  for (const one of new Set(road.vehicles)) {
    if (Math.abs(pull(one)) < one.rect.width) one.rect.x += pull(one);
    // A recycled vehicle was placed by the edge, or else by the last one.
    else if (one.rect.right !== 0 && one.rect.left !== WIDTH) one.rect.x += lastPull;
  }
}

function draw({ road, label, looks }: Lane): void {
  const { vehicles } = road;
  if (!Array.isArray(vehicles)) {
    throw new StudentMistake(
      `A Road's vehicles must be an array, but it is ${inspect(vehicles, 0)}.`,
    );
  }
  for (let at = 0; at < vehicles.length && at < MAX_VEHICLES; at++) {
    const vehicle = vehicles[at];
    let look = looks.get(vehicle);
    if (!look || look.rect !== vehicle.rect || look.sprite !== vehicle.sprite) {
      looks.set(vehicle, (look = lookOf(vehicle, at)));
    }
    // Destructuring costs the sandbox more, and this runs for every vehicle on every tick.
    paintSprite(
      look.id,
      1,
      look.rect.x,
      look.rect.y,
      look.width,
      look.height,
      look.picture,
      label,
      0,
    );
  }
}

function lookOf(vehicle: unknown, at: number): Look {
  if (!(vehicle instanceof Vehicle && vehicle.rect instanceof Rect)) {
    throw new StudentMistake(
      `A Road's vehicles[${at}] must be a Vehicle with a Rect, but it is ${inspect(vehicle, 1)}.`,
    );
  }
  const { rect, sprite } = vehicle;
  const { width, height } = rect;
  const picture = pictureName(sprite) ?? "splat";
  return { id: idOf(vehicle), picture, width, height, rect, sprite };
}

startGame(() => {
  paintSprite(0, 1, 0, 0, WIDTH, HEIGHT, "backdrop", "", 0);
  for (const lane of lanes) {
    if (towing) updateInTow(lane);
    else if (driving) lane.road.update();
    draw(lane);
  }
});
