// Runs several Roads, with no Scene and no Frog. Each vehicle is drawn with its own id, in the
// order of `vehicles`, and with its road's number as the animation.
import { idOf, inspect, Slip, stampOf, startGame, type Stamp } from "#stage";
import { HEIGHT, WIDTH } from "#student/froggy/given/constants";
import { Vehicle } from "#student/froggy/given/Vehicle";
import { Road } from "#student/froggy/Road";
import { image, Rect, type Surface } from "arcade-workbench/pygame";
import { pictureName } from "./pictures";

interface Lane {
  road: Road;
  label: string;
  looks: Map<unknown, Look>;
}

/** How a vehicle is drawn. It is kept from tick to tick, which halves the cost of a long drive. */
interface Look {
  id: number;
  stamp: Stamp;
  rect: Rect;
  sprite: Surface;
}

/** Enough to tell too many from four. */
const MOST_VEHICLES = 12;
const stampBackdrop = stampOf({ image: "backdrop", animation: "", width: WIDTH, height: HEIGHT });

let lanes: Lane[] = [];
let driving = false;

export function create(plans: { y: number; speed: number; picture: string }[]): void {
  lanes = plans.map(({ y, speed, picture }, index) => ({
    road: new Road(y, speed, image.load(picture)),
    label: String(index),
    looks: new Map(),
  }));
}

export function drive(): void {
  driving = true;
  if (typeof lanes[0].road.update !== "function") {
    throw new Slip("The Road class has no method called update. Check its spelling.");
  }
}

function draw({ road, label, looks }: Lane): void {
  const { vehicles } = road;
  if (!Array.isArray(vehicles)) {
    throw new Slip(`A Road's vehicles must be an array, but it is ${inspect(vehicles, 0)}.`);
  }
  for (let at = 0; at < vehicles.length && at < MOST_VEHICLES; at++) {
    const vehicle = vehicles[at];
    let look = looks.get(vehicle);
    if (!look || look.rect !== vehicle.rect || look.sprite !== vehicle.sprite) {
      looks.set(vehicle, (look = lookOf(vehicle, at, label)));
    }
    const { id, stamp, rect } = look;
    stamp(id, rect.x, rect.y);
  }
}

function lookOf(vehicle: unknown, at: number, animation: string): Look {
  if (!(vehicle instanceof Vehicle && vehicle.rect instanceof Rect)) {
    throw new Slip(
      `A Road's vehicles[${at}] must be a Vehicle with a Rect, but it is ${inspect(vehicle, 1)}.`,
    );
  }
  const { rect, sprite } = vehicle;
  const { width, height } = rect;
  const stamp = stampOf({ image: pictureName(sprite) ?? "splat", animation, width, height });
  return { id: idOf(vehicle), stamp, rect, sprite };
}

startGame(() => {
  stampBackdrop(0, 0, 0);
  for (const lane of lanes) {
    if (driving) lane.road.update();
    draw(lane);
  }
});
