import { choice, image, playSound, randint } from "arcade-workbench/pygame";
import type { KeyEvent, Surface } from "arcade-workbench/pygame";
import { Frog } from "../Frog";
import { Road } from "../Road";
import { HEIGHT, ROAD_WIDTH, WIDTH, type Direction } from "./constants";
import { Scoreboard } from "./Scoreboard";

const KEYS: Record<string, Direction | undefined> = {
  up: "forward",
  down: "backward",
  left: "left",
  right: "right",
};
const VEHICLE_KINDS = ["racer", "car", "taxi", "van", "truck", "bus"];

/** A vehicle may brush this many pixels of each side of the frog's rect without hitting it. */
const NEAR_MISS = 12;

/** The whole game: one frog, nine roads, and the rules for winning and losing. */
export class Scene {
  backdrop = image.load("assets/backdrop.png");
  splat = image.load("assets/splat.png");
  scoreboard = new Scoreboard();
  state: "playing" | "won" | "lost" = "playing";
  frog = this.makeFrog();
  roads = this.makeRoads();

  /**
   * Makes a frog in the middle of the grass.
   * @returns the frog
   */
  makeFrog(): Frog {
    return new Frog(WIDTH / 2, HEIGHT - ROAD_WIDTH);
  }

  /**
   * Makes the roads between the pond and the grass. Traffic speeds up as the streak grows.
   * @returns the roads, from top to bottom
   */
  makeRoads(): Road[] {
    const topSpeed = Math.min(2 + this.scoreboard.streak, 4);
    const roads: Road[] = [];
    for (let y = ROAD_WIDTH; y < HEIGHT - ROAD_WIDTH; y += ROAD_WIDTH) {
      const facing = roads.length % 2 === 0 ? "right" : "left";
      const speed = randint(1, topSpeed) * (facing === "right" ? 1 : -1);
      const sprite = image.load(`assets/vehicle_${choice(VEHICLE_KINDS)}_${facing}.png`);
      roads.push(new Road(y, speed, sprite));
    }
    return roads;
  }

  /**
   * Hops on an arrow key. Once the round is over, starts another on Space.
   * @param event the key that went down or came up
   */
  handleEvent(event: KeyEvent): void {
    if (event.type !== "keydown") return;
    const direction = KEYS[event.key];
    if (this.state === "playing" && direction) {
      const wasResting = this.frog.jumpDistance === 0;
      this.frog.jump(direction);
      if (wasResting && this.frog.jumpDistance > 0) playSound("assets/hop.wav");
    } else if (this.state !== "playing" && event.key === "space") {
      this.state = "playing";
      this.scoreboard.startRound();
      this.frog = this.makeFrog();
      this.roads = this.makeRoads();
    }
  }

  /** Moves everything on by one tick, and ends the round if the frog is hit or home. */
  update(): void {
    for (const road of this.roads) road.update();
    if (this.state !== "playing") return;

    this.frog.update();
    this.scoreboard.update();
    if (this.frogIsHit()) {
      this.state = "lost";
      this.scoreboard.lose();
      playSound("assets/splat.wav");
    } else if (this.frog.rect.top <= 0 && this.frog.rect.height > 0) {
      this.state = "won";
      this.scoreboard.win();
      playSound("assets/win.wav");
    }
  }

  /**
   * Looks for a collision.
   * @returns whether any vehicle is touching the frog's body
   */
  frogIsHit(): boolean {
    const body = this.frog.rect.inflate(-2 * NEAR_MISS, -2 * NEAR_MISS);
    const vehicles = this.roads.flatMap((road) => road.vehicles);
    return vehicles.some((vehicle) => vehicle.rect.collideRect(body));
  }

  /**
   * Draws everything, from the back to the front.
   * @param screen the screen
   */
  display(screen: Surface): void {
    screen.blit(this.backdrop, [0, 0]);
    for (const road of this.roads) {
      for (const vehicle of road.vehicles) vehicle.display(screen);
    }
    if (this.state === "lost") {
      screen.blit(this.splat, this.frog.rect);
    } else {
      this.frog.display(screen);
    }
    this.scoreboard.display(screen);
    if (this.state !== "playing") {
      this.scoreboard.displayBanner(screen, this.state, this.frog.rect);
    }
  }
}
