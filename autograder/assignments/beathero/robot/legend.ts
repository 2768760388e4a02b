import { ARROWS, QUARTER_TURN, SUPER_BEAT, turned, ZONES, type Arrow, type Zone } from "../rules";

/** A beat that rocks by up to this many degrees still points plainly one way. */
const MAX_TILT = 30;

/** What the pictures of one student's game stand for. */
export interface Legend {
  /** Those that falling beats have, special ones aside. */
  falling: string[];
  /** The usual one of each zone. */
  byZone: (string | undefined)[];
  /** Those of the few beats that are unlike the rest, such as Super-Beats. */
  special: string[];
  /** The one that a beat takes at the floor. */
  atFloor?: string;
  /** Those that the student has drawn. */
  own: string[];
  /** How many quarter turns from up the student's own arrows point. Undefined until it is known. */
  ownQuarters?: number;
  /** Set where each beat has copies behind it: how many ticks after it the last one comes. */
  trailTicks?: number;
  /** Set where beat pictures also fall as decoration: the xs of the real streams. */
  streams?: number[];
  /** The greatest y at which a beat starts. */
  lowestStart: number;
}

/** What the robot assumes before it has seen the game. */
export function handoutLegend(own: string[]): Legend {
  const falling = ZONES.map(({ image }) => image);
  return { falling, byZone: falling, special: [SUPER_BEAT], own, lowestStart: Infinity };
}

export function isVerdictPicture(image: string): image is "hit" | "miss" {
  return image === "hit" || image === "miss";
}

export function isBeatPicture({ falling, special }: Legend, image: string): boolean {
  return falling.includes(image) || special.includes(image);
}

export function hasOwnArrows({ byZone, own }: Legend): boolean {
  return byZone.some((image) => image && own.includes(image));
}

/** The zone whose colour a picture has. One of the student's own has that of the zone it is used in. */
export function zoneOfPicture({ byZone, own }: Legend, image: string): Zone | undefined {
  const named = ZONES.find(({ name }) => image.includes(name));
  return named ?? (own.includes(image) ? ZONES[byZone.indexOf(image)] : undefined);
}

/** Undefined between two quarter turns. */
export function directionAt(rotation: number, tilt: number = MAX_TILT): Arrow | undefined {
  const quarters = Math.round(rotation / QUARTER_TURN);
  const isNear = Math.abs(rotation - quarters * QUARTER_TURN) <= tilt;
  return isNear ? ARROWS.at(quarters % ARROWS.length) : undefined;
}

export function directionOf(legend: Legend, image: string, rotation: number): Arrow | undefined {
  const direction = directionAt(rotation);
  if (!direction || !legend.own.includes(image)) return direction;
  const named = ARROWS.findIndex((arrow) => image.split(/[^a-z]+|arrow/).includes(arrow));
  return turned(direction, named < 0 ? (legend.ownQuarters ?? 0) : named);
}
