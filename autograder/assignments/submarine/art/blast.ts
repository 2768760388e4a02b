import { along } from "../../../tools/art/effects";
import { Picture } from "../../../tools/art/picture";

const FIRE_TO_SMOKE = [231, 229, 226, 214, 202, 160, 95, 60];

/** In shares of the picture's radius: the cloud, the hole that opens in it, and its coolness. */
const STAGES = [
  { radius: 0.62, hole: 0, cool: -0.2 },
  { radius: 0.88, hole: 0, cool: -0.05 },
  { radius: 1, hole: 0, cool: 0.12 },
  { radius: 1, hole: 0.1, cool: 0.36 },
  { radius: 1, hole: 0.5, cool: 0.55 },
  { radius: 1, hole: 0.78, cool: 0.8 },
];
const PUFFS = 7;

export const BLAST_STEPS = STAGES.length;

export const PLAIN_BLASTS = [
  [" \\|/ ", "-(#)-", " /|\\ "],
  ["\\###/", "#####", "/###\\"],
  ["*###*", "##*##", "*###*"],
  ["* * *", " * * ", "* * *"],
  [". * .", "*   *", ". * ."],
  [".   .", "     ", ".   ."],
];

/** A ball of fire that swells, cools and breaks into puffs of smoke. */
export function blast(size: number, step: number): Picture {
  const { radius, hole, cool } = STAGES[step];
  const middle = size / 2;
  const cloud = new Picture(size, size);
  const puff = (x: number, y: number, reach: number, coolness: number): void => {
    cloud.oval([x, y], [reach, reach], (column, row) => {
      const fromHeart = Math.hypot(column + 0.5 - x, row + 0.5 - y + 0.2 * reach) / reach;
      return along(FIRE_TO_SMOKE, coolness + 0.36 * fromHeart ** 2);
    });
  };
  for (let index = 0; index < PUFFS; index++) {
    const angle = (2 * Math.PI * index) / PUFFS + 0.4;
    const reach = Math.max(0.6, middle * radius * (0.43 - 0.05 * (index % 3)) * (1 - 0.7 * hole));
    const out = middle * radius - reach;
    puff(middle + out * Math.cos(angle), middle + out * Math.sin(angle), reach, cool + 0.2);
  }
  if (hole < 0.5) puff(middle, middle, middle * radius * (0.58 - hole), cool);
  return cloud;
}
