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
  sprite: Surface;
  picture: string;
}

/** Enough to tell too many from four. */
const MOST_VEHICLES = 12;
const BACKDROP = { id: 0, image: "backdrop", animation: "", x: 0, y: 0, rotation: 0, alpha: 1 };
const backdrop = { ...BACKDROP, width: WIDTH, height: HEIGHT };

let lanes: Lane[] = [];
let driving = false;

export function create(plans: { y: number; speed: number; picture: string }[]): void {
  lanes = plans.map(({ y, speed, picture }, index) => {
    const sprite = image.load(picture);
    return { road: new Road(y, speed, sprite), label: String(index), sprite, picture };
  });
}

export function drive(): void {
  driving = true;
  if (typeof lanes[0].road.update !== "function") {
    throw new Slip("The Road class has no method called update. Check its spelling.");
  }
}

function draw({ road, label, sprite, picture }: Lane): void {
  const { vehicles } = road;
  if (!Array.isArray(vehicles)) {
    throw new Slip(`A Road's vehicles must be an array, but it is ${inspect(vehicles, 0)}.`);
  }
  for (let at = 0; at < vehicles.length && at < MOST_VEHICLES; at++) {
    const vehicle = vehicles[at];
    if (!(vehicle instanceof Vehicle && vehicle.rect instanceof Rect)) {
      throw new Slip(
        `A Road's vehicles[${at}] must be a Vehicle with a Rect, but it is ${inspect(vehicle, 1)}.`,
      );
    }
    const { x, y, width, height } = vehicle.rect;
    const shown = vehicle.sprite === sprite ? picture : (pictureName(vehicle.sprite) ?? "splat");
    drawSprite({
      id: idOf(vehicle),
      image: shown,
      animation: label,
      x,
      y,
      width,
      height,
      rotation: 0,
      alpha: 1,
    });
  }
}

startGame(() => {
  drawSprite(backdrop);
  for (const lane of lanes) {
    if (driving) lane.road.update();
    draw(lane);
  }
});
