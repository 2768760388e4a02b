import {
  culprit,
  expected,
  type Box,
  type Evidence,
  type Luck,
  type Play,
  type SpriteCommand,
} from "arcade-workbench/checks";
import { ROAD_WIDTH, WIDTH } from "../rules";

/** Fractions that are rounded may leave a gap this far outside its range. */
export const ROUNDING = 1;

/** No play of roads depends on the seed. Between them, these give every gap from least to greatest. */
export const ORDINARY: Luck = {};
export const EXTREMES: Luck = { lowest: 0.45, highest: 0.45 };

export type RoadPlan = [speed: number, kind: string];

/** A road each way for each of these. */
export function bothWays(...plans: RoadPlan[]): RoadPlan[] {
  return plans.flatMap(([speed, kind]): RoadPlan[] => [
    [speed, kind],
    [-speed, kind],
  ]);
}

/**
 * One of the student's Roads in a play. It measures along the road, so that both directions read
 * alike: 0 is the edge where vehicles enter and WIDTH is the edge where they leave.
 */
export class Lane {
  readonly y: number;
  readonly heading: "left" | "right";
  readonly picture: string;
  private readonly label: string;
  private readonly firstTick: number;

  constructor(
    readonly play: Play,
    index: number,
    readonly speed: number,
    readonly kind: string,
  ) {
    this.y = (index + 1) * ROAD_WIDTH;
    this.heading = speed > 0 ? "right" : "left";
    this.picture = `vehicle_${kind}_${this.heading}`;
    this.label = String(index);
    this.firstTick = play.tick + 1;
  }

  get pace(): number {
    return Math.abs(this.speed);
  }

  get name(): string {
    return `a road with speed ${this.speed} (driving ${this.heading})`;
  }

  /** In the order of the road's `vehicles`. */
  vehiclesAt(tick: number): SpriteCommand[] {
    return this.play
      .at(tick)
      .commands.filter(
        (one): one is SpriteCommand => one.kind === "sprite" && one.animation === this.label,
      );
  }

  nose({ x, width }: Box): number {
    return this.speed > 0 ? x + width : WIDTH - x;
  }

  tail(vehicle: Box): number {
    return this.nose(vehicle) - vehicle.width;
  }

  /** The empty road between two vehicles. Negative if they overlap or are in the wrong order. */
  gap(ahead: Box, behind: Box): number {
    return this.tail(ahead) - this.nose(behind);
  }

  /** The part of this road between two distances along it. */
  stretch(from: number, to: number): Box {
    return {
      x: this.speed > 0 ? from : WIDTH - to,
      y: this.y,
      width: to - from,
      height: ROAD_WIDTH,
    };
  }

  /** Where a vehicle may be, one to three widths behind this one. */
  roomBehind(ahead: Box): Box {
    return this.stretch(this.tail(ahead) - 4 * ahead.width, this.tail(ahead) - ahead.width);
  }

  /** A finding whose clip outlines the vehicle, or the whole road, and the place where it should be. */
  finding(
    saw: string,
    tick: number,
    vehicle: Box = this.stretch(0, WIDTH),
    place?: Box,
  ): { saw: string; evidence: Evidence } {
    const marks = [culprit(vehicle), ...(place ? [expected(place)] : [])];
    return { saw, evidence: { play: this.play, tick, from: this.firstTick, marks } };
  }
}

/**
 * Makes a Road for each plan, from the top of the screen down, and draws them standing still.
 * With `mended`, a line that the constructor got wrong is replaced by a right one.
 */
export function layRoads(play: Play, plans: readonly RoadPlan[], { mended = false } = {}): Lane[] {
  const lanes = plans.map(([speed, kind], index) => new Lane(play, index, speed, kind));
  play.call(
    "create",
    lanes.map(({ y, speed, picture }) => ({ y, speed, picture })),
  );
  if (mended) play.call("mendLines");
  play.step();
  return lanes;
}
