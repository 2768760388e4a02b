import { randomInt, seededRandom } from "../../../../engine/core/random";
import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { haze } from "../../../tools/art/effects";
import { Picture } from "../../../tools/art/picture";
import { sprite } from "../../../tools/art/sprite";

const SIZE = 225;
const SCALE = 4;

const FISH = "#..###. ####### #..###.";
const WHALE = `
  ##.................########.......
  .###..........################....
  ..####...#######################..
  ..###############################.
  .################################.
  ##.....#########################..
  ...........###################....
  ...............####..######.......
  ..............###.................`;
const CORAL = `
  ...#...#.
  #..#..##.
  #..##.#..
  ##..###.#
  .##.##..#
  ..####.##
  ...#####.
  ....##...
  ....##...`;

/** From far to near. Heights are shares of the screen. */
const REEFS = [
  { height: 0.25, roughness: 0.07, shift: 0.1, rock: [232, 0.2], rim: [31, 0.1], kelp: [23, 0.3] },
  {
    height: 0.14,
    roughness: 0.045,
    shift: 0.47,
    rock: [232, 0.4],
    rim: [31, 0.16],
    kelp: [23, 0.7],
  },
  {
    height: 0.06,
    roughness: 0.022,
    shift: 0.8,
    rock: [232, 0.75],
    rim: [30, 0.45],
    kelp: [29, 0.6],
  },
] as const;

type Reef = (typeof REEFS)[number];
type Random = () => number;

export function sea(): Artwork {
  const random = seededRandom(11);
  const scene = water();
  drawLife(scene, random);
  for (const reef of REEFS) drawReef(scene, reef, random);
  const bed = "__.-._____,___.--.____".repeat(2);
  return pictureFiles("sea", {
    full: scene.scaled(SCALE),
    tiny: [44, 66, 88, 110].map(tinySea),
    plain: [...Array<string>(21).fill(" ".repeat(bed.length)), bed],
  });
}

/** A wave that fits the screen a whole number of times, so that the picture tiles. */
function wave(across: number, times: number): number {
  return Math.sin(2 * Math.PI * times * across);
}

function crestOf({ height, roughness, shift }: Reef, across: number): number {
  const at = across + shift;
  const bumps = 0.6 * wave(at, 2) + 0.5 * Math.abs(wave(at, 2.5)) + 0.2 * Math.abs(wave(at, 8.5));
  return 1 - height - roughness * bumps;
}

/** What leaves one side of the scene enters at the other. */
function stampAround(scene: Picture, piece: Picture, [x, y]: number[]): void {
  for (const lap of [-SIZE, 0, SIZE]) scene.stamp(piece, x + lap, y);
}

function water(): Picture {
  return new Picture(SIZE, SIZE)
    .paint(() => 232)
    .paint(() => [17, 0.4])
    .paint((x, y) => haze(24, 0.2 + 0.6 * (1 - y / SIZE) ** 2, [x, y]))
    .paint((x, y) => {
      const slanted = (x + 0.3 * y) / SIZE;
      const shaft = wave(slanted, 3) + 0.7 * wave(slanted + 0.1, 7);
      const strength = shaft > 0.9 ? 0.13 : shaft > 0.4 ? 0.06 : 0;
      return haze(80, strength * Math.max(0, 1 - y / 170), [x, y]);
    });
}

/** Only faint shapes, which nobody could take for a mine or a bubble. */
function drawLife(scene: Picture, random: Random): void {
  scene.stamp(sprite(WHALE, { "#": [232, 0.2] }).mirrored(), 140, 104);
  const fish = sprite(FISH, { "#": [232, 0.22] }).mirrored();
  for (const [left, top] of [
    [30, 58],
    [170, 36],
    [68, 128],
  ]) {
    for (const [x, y] of [
      [0, 5],
      [9, 0],
      [11, 9],
      [20, 4],
      [24, 12],
    ])
      scene.stamp(fish, left + x, top + y);
  }
  for (let speck = 0; speck < 110; speck++) {
    scene.dot(randomInt(random, 0, SIZE - 1), randomInt(random, 0, SIZE - 1), [153, 0.14]);
  }
}

function kelp(height: number, phase: number): Picture {
  const frond = new Picture(14, height);
  for (let y = 0; y < height; y++) {
    const x = 6 + Math.round(1.6 * Math.sin(y / 5 + phase));
    frond.rect([x, y, y < 3 ? 1 : 2, 1], 231);
    if (y % 4 !== 1 || y < 4) continue;
    const side = y % 8 === 1 ? 1 : -1;
    for (const drop of [0, 1])
      frond.line([x + 0.5, y + drop], [x + 0.5 + side * (4 - drop), y - 3 + 2 * drop], 231);
  }
  return frond;
}

function drawReef(scene: Picture, reef: Reef, random: Random): void {
  const topAt = (x: number): number => Math.round(SIZE * crestOf(reef, x / SIZE));
  const rock = new Picture(SIZE, SIZE).paint((x, y) => (y >= topAt(x) ? 231 : undefined));
  const plants = new Picture(SIZE, SIZE);
  for (let x = 0; x < SIZE; x += random() < 0.5 ? 7 : randomInt(random, 25, 55)) {
    const height = randomInt(random, 16, 40);
    stampAround(plants, kelp(height, 6 * random()), [x - 7, topAt(x) - height + 3]);
  }
  scene.paint((x, y) => (plants.has(x, y) && !rock.has(x, y) ? reef.kelp : undefined));
  scene.stamp(rock.inked(reef.rock));
  scene.stamp(rock.inked((x, y) => (y - topAt(x) < 2 || random() < 0.015 ? reef.rim : undefined)));
  for (const colour of [96, 132, 137]) {
    const x = randomInt(random, 0, SIZE);
    const coral = sprite(CORAL, { "#": [colour, reef.rock[1] * 0.7] });
    stampAround(scene, coral, [x - 4, topAt(x) - 8]);
  }
}

function tinySea(size: number): Picture {
  const topAt = (x: number): number => Math.round(size * crestOf(REEFS[2], x / size));
  const scene = new Picture(size, size).paint(() => 17);
  [0.12, 0.2, 0.55, 0.82].forEach((across, index) => {
    const x = Math.round(across * size);
    const height = Math.round(size * (index % 2 === 0 ? 0.14 : 0.09));
    for (let up = 0; up <= height; up++) scene.dot(x + ((up >> 1) % 2), topAt(x) - up, 23);
  });
  return scene.paint((x, y) => (y >= topAt(x) ? 234 : undefined));
}
