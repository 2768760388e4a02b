// Runs several Roads, with no Scene and no Frog. Each vehicle is drawn with its own id, in the
// order of `vehicles`, and with its road's number as the animation.
import { drawSprite, idOf, inspect, Slip, startGame } from "#stage";
import { HEIGHT, WIDTH } from "#student/froggy/given/constants";
import { Vehicle } from "#student/froggy/given/Vehicle";
import { Road } from "#student/froggy/Road";
import { image, Rect, type Surface } from "arcade-workbench/pygame";
import { pictureName } from "./pictures";

interface Lane {
  road: Road;
  label: string;
}

/** How a vehicle is drawn. It is kept from tick to tick, which halves the cost of a long drive. */
type Look = Parameters<typeof drawSprite>[0] & { rect: Rect; sprite: Surface };

/** Enough to tell too many from four. */
const MOST_VEHICLES = 12;
const PLAIN = { animation: "", x: 0, y: 0, rotation: 0, alpha: 1 };
const backdrop = { ...PLAIN, id: 0, image: "backdrop", width: WIDTH, height: HEIGHT };

const looks = new Map<unknown, Look>();
let lanes: Lane[] = [];
let driving = false;

export function create(plans: { y: number; speed: number; picture: string }[]): void {
  lanes = plans.map(({ y, speed, picture }, index) => ({
    road: new Road(y, speed, image.load(picture)),
    label: String(index),
  }));
}

export function drive(): void {
  driving = true;
  if (typeof lanes[0].road.update !== "function") {
    throw new Slip("The Road class has no method called update. Check its spelling.");
  }
}

function draw(lane: Lane): void {
  const { vehicles } = lane.road;
  if (!Array.isArray(vehicles)) {
    throw new Slip(`A Road's vehicles must be an array, but it is ${inspect(vehicles, 0)}.`);
  }
  for (let at = 0; at < vehicles.length && at < MOST_VEHICLES; at++) {
    const vehicle = vehicles[at];
    let look = looks.get(vehicle);
    if (!look || look.rect !== vehicle.rect || look.sprite !== vehicle.sprite) {
      looks.set(vehicle, (look = lookOf(vehicle, at)));
    }
    look.x = look.rect.x;
    look.y = look.rect.y;
    look.animation = lane.label;
    drawSprite(look);
  }
}

function lookOf(vehicle: unknown, at: number): Look {
  if (!(vehicle instanceof Vehicle && vehicle.rect instanceof Rect)) {
    throw new Slip(
      `A Road's vehicles[${at}] must be a Vehicle with a Rect, but it is ${inspect(vehicle, 1)}.`,
    );
  }
  const { rect, sprite } = vehicle;
  const { width, height } = rect;
  return {
    ...PLAIN,
    id: idOf(vehicle),
    image: pictureName(sprite) ?? "splat",
    width,
    height,
    rect,
    sprite,
  };
}

startGame(() => {
  drawSprite(backdrop);
  for (const lane of lanes) {
    if (driving) lane.road.update();
    draw(lane);
  }
});
