import { randomInt, seededRandom } from "../../../../engine/core/random";
import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { dithered, haze } from "../../../tools/art/effects";
import type { Ink } from "../../../tools/art/palette";
import { Picture } from "../../../tools/art/picture";
import { NEON, ZONES } from "./neon";

const SIZE = 150;
const SCALE = 5;
const TINY_SIZES = [44, 66, 88, 110];

export function backgrounds(): Artwork {
  const rule = "- ".repeat(22);
  const plain = Array.from({ length: 22 }, (_, row) => (row === 7 || row === 14 ? rule : ""));
  return {
    ...pictureFiles("background1", {
      full: zones().scaled(SCALE),
      tiny: TINY_SIZES.map(tinyZones),
      plain: plain.map((line) => line.padEnd(44)),
    }),
    ...pictureFiles("background2", {
      full: sunset().scaled(SCALE),
      tiny: TINY_SIZES.map(tinySunset),
    }),
    ...pictureFiles("background3", {
      full: concert().scaled(SCALE),
      tiny: TINY_SIZES.map(tinyConcert),
    }),
  };
}

function night(): Picture {
  return new Picture(SIZE, SIZE).paint(() => 232).paint(() => [17, 0.18]);
}

/** How far the level meter at this height reaches into the screen, from 0 to 1. */
function meterLevel(row: number): number {
  return 0.5 + 0.3 * Math.sin(row * 0.9) + 0.2 * Math.sin(row * 2.3 + 1);
}

function zones(): Picture {
  const scene = night();
  const height = SIZE / ZONES.length;
  ZONES.forEach((neon, zone) => {
    const top = zone * height;
    scene.rect([0, top, SIZE, height], (x, y) =>
      haze(neon.base, 0.05 + 0.125 * ((y - top) / height) ** 3, [x, y]),
    );
    scene.rect([0, top, SIZE, height], (x, y) => {
      const ring = Math.hypot(x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2) % 18;
      return ring < 1 ? [neon.base, 0.05] : undefined;
    });
    for (let y = top + 3; y < top + height - 4; y += 4) {
      const lamps = 1 + Math.round(4 * meterLevel(y / 4));
      for (let lamp = 0; lamp < lamps; lamp++) {
        const ink: Ink = [neon.base, 0.42 - 0.08 * lamp];
        scene.rect([1 + 3 * lamp, y, 2, 3], ink).rect([SIZE - 3 - 3 * lamp, y, 2, 3], ink);
      }
    }
    scene.rect([0, top + height - 2, SIZE, 3], [neon.base, 0.12]);
    scene.rect([0, top + height - 1, SIZE, 1], [neon.base, 0.6]);
  });
  return scene;
}

function tinyZones(size: number): Picture {
  const scene = new Picture(size, size).paint(() => 233);
  const edges = [130, 126, 25];
  ZONES.forEach((neon, zone) => {
    const [top, bottom] = [zone, zone + 1].map((line) => Math.round((line * size) / 3));
    for (let y = top; y < bottom; y++) {
      const reach = 1 + Math.round((meterLevel(y >> 1) * size) / 22);
      scene.rect([0, y, reach, 1], neon.deep).rect([size - reach, y, reach, 1], neon.deep);
      scene.dot(0, y, edges[zone]).dot(size - 1, y, edges[zone]);
    }
    scene.rect([1, bottom - 1, size - 2, 1], neon.deep);
  });
  return scene;
}

/** The height of the mountains as a share of the screen, with a valley for the sun. */
function ridge(across: number): number {
  const zigzag = (period: number): number => Math.abs(((across / period) % 1) - 0.5);
  return (
    Math.max(0, Math.abs(across - 0.5) - 0.1) * (0.12 + 0.4 * zigzag(0.23) + 0.1 * zigzag(0.07))
  );
}

function sunset(): Picture {
  const horizon = 112;
  const random = seededRandom(3);
  const scene = night();
  scene.rect([0, 0, SIZE, horizon], (x, y) => haze(127, 0.35 * (y / horizon) ** 3, [x, y]));
  for (let star = 0; star < 70; star++) {
    scene.dot(randomInt(random, 0, SIZE), randomInt(random, 0, 78), [189, 0.1 + 0.35 * random()]);
  }
  scene.oval([SIZE / 2, horizon - 2], [29, 29], (x, y) => {
    const depth = y - horizon + 31;
    if (y >= horizon || depth % 5 < Math.floor(depth / 11)) return undefined;
    return [dithered(depth / 14, x, y) > 0 ? 198 : 202, 0.5];
  });
  for (let x = 0; x < SIZE; x++) {
    const peak = horizon - Math.round(ridge(x / SIZE) * SIZE);
    scene.rect([x, peak, 1, horizon - peak], [232, 0.85]).dot(x, peak, [NEON.blue.base, 0.45]);
  }
  const grid = new Picture(SIZE, SIZE);
  for (let n = -14; n <= 14; n++) grid.line([74.5 + n * 6, horizon], [74.5 + n * 28, SIZE], 231);
  for (const drop of [0, 3, 7, 13, 22, 34]) grid.rect([0, horizon + drop, SIZE, 1], 231);
  return scene.stamp(grid.inked((_, y) => [NEON.pink.base, 0.16 + (y - horizon) / 170]));
}

function tinySunset(size: number): Picture {
  const horizon = 2 * Math.round(size * 0.41);
  const scene = new Picture(size, size).paint(() => 233);
  scene.oval([size / 2, horizon], [size / 6, size / 6], (_, y) => (y < horizon ? 89 : undefined));
  for (let x = 0; x < size; x++) {
    const height = Math.round(ridge(x / size) * size);
    scene.rect([x, horizon - height, 1, height], 17);
  }
  for (const drop of [0, 2, 5, 9, 14]) scene.rect([0, horizon + drop, size, 1], 53);
  return scene;
}

function concert(): Picture {
  const scene = night();
  const lamps = [12, 43, 75, 107, 138];
  lamps.forEach((lampX, index) => {
    const { base } = ZONES[Math.abs(index - 2)];
    const slope = (SIZE / 2 - lampX) / (index % 2 === 0 ? 110 : -170);
    scene.rect([0, 8, SIZE, SIZE], (x, y) => {
      const inBeam = Math.abs(x + 0.5 - lampX - slope * (y - 8)) < 1.5 + y * 0.11;
      return inBeam ? haze(base, 0.2 - y / 850, [x, y]) : undefined;
    });
    scene.rect([lampX - 3, 4, 6, 4], 237).rect([lampX - 2, 8, 4, 1], base);
  });
  scene.rect([0, 0, SIZE, 5], (x, y) =>
    y % 4 === 0 || Math.abs((x % 8) - 4) === y ? 236 : undefined,
  );
  scene.rect([0, 100, SIZE, 50], (x, y) => haze(93, 0.5 * ((y - 100) / 50) ** 2, [x, y]));
  return scene.stamp(crowd(134, 5).inked([232, 0.55])).stamp(crowd(142, 8));
}

/** A row of dancers, whose heads are at about `level`. */
function crowd(level: number, seed: number): Picture {
  const random = seededRandom(seed);
  const row = new Picture(SIZE, SIZE);
  for (let x = 2; x < SIZE + 4; x += randomInt(random, 9, 12)) {
    const y = level + randomInt(random, -2, 1);
    row.oval([x, y], [2.4, 2.8], 232).oval([x, y + 12], [5.5, 10], 232);
    for (const side of [-1, 1].filter(() => random() < 0.5)) {
      const hand = x + side * randomInt(random, 4, 6);
      for (const shift of [-1, 0])
        row.line([x + side * 3 + shift, y + 5], [hand + shift, y - 6], 232);
      if (random() < 0.5) row.line([hand, y - 7], [hand + side, y - 10], ZONES[x % 3].dark);
    }
  }
  return row;
}

function tinyConcert(size: number): Picture {
  const scene = new Picture(size, size).paint((_, y) => (y >= size * 0.86 ? 53 : 233));
  [0.1, 0.3, 0.5, 0.7, 0.9].forEach((share, index) => {
    const neon = ZONES[Math.abs(index - 2)];
    const left = Math.round(share * size) - 1;
    scene.rect([left, 0, 2, 1], neon.dark).rect([left - 1, 1, 4, 1], neon.deep);
  });
  for (let x = 1; x < size; x += 5) {
    const top = size - 4 - (x % 2);
    scene.rect([x, top, 2, 2], 232).rect([x - 1, top + 2, 4, 4], 232);
  }
  return scene;
}
