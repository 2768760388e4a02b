import { randomInt, seededRandom } from "../../../../engine/core/random";
import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { Picture } from "../../../tools/art/picture";
import { sprite } from "../../../tools/art/sprite";
import { ART_PIXEL, SHADOW, TILE } from "./grid";

const COLUMNS = 20;
const ROADS = 9;
const ROWS = ROADS + 2;
const WIDTH = COLUMNS * TILE;
const VERGE_TOP = (ROADS + 1) * TILE;

// Plants stay darker and bluer than the frog, who must stand out on them.
const PLANTS = { d: 23, g: 29, l: 36, t: 28, b: 94, B: 137, p: 211, w: 225, y: 220, v: 147 };
const LILY_PAD = `
  ...llll.ll...
  .llgggg.ggll.
  lggglgg.glggg
  lgggglldlgggg
  gggllggglllgg
  gggggglggggdd
  .dgggglgggdd.
  ...ddddddd...`;
const LILY = "..w.w.. .pwwwp. pwwywwp .ppwpp. ..ppp..";
const REEDS = `
  ....B....
  ....b..B.
  .B..b..b.
  .b..b..b.
  .b..g..b.
  .b..g..g.
  .g.lg..g.
  .g.lg.lg.
  l.glg.lg.
  l.g.glg.l
  .lg.glg.l
  .lgdgdgl.`;
const MANHOLE = "..oooo.. .ohhhho. ohohohoo ohhhhhho oohohoho ohhhhhho .ohhhho. ..oooo..";

/** In tiles. The pond's ends stay empty, because the game writes there. */
const LILY_PADS = [7.5, 8.75, 10, 11.25, 12.5];

type Random = () => number;

export function backdrop(): Artwork {
  const random = seededRandom(7);
  const scene = new Picture(WIDTH, ROWS * TILE);
  drawRoads(scene, random);
  drawPond(scene, random);
  drawVerge(scene, random);
  return pictureFiles("backdrop", {
    full: scene.scaled(ART_PIXEL),
    tiny: [4, 6, 8, 10].map(tinyBackdrop),
    plain: [
      "",
      "~".repeat(80),
      ...Array<string>(2 * ROADS).fill(""),
      "",
      ' ,   "  '.repeat(10),
    ].map((line) => line.padEnd(80)),
  });
}

function drawRoads(scene: Picture, random: Random): void {
  scene.rect([0, TILE, WIDTH, ROADS * TILE], (_, y) => {
    const asphalt = 237 + (Math.floor(y / TILE) % 2);
    const grit = random();
    return grit < 0.04 ? asphalt - 1 : grit > 0.97 ? asphalt + 1 : asphalt;
  });
  for (let crack = 0; crack < 9; crack++) {
    let y = (crack + 1) * TILE + randomInt(random, 6, 10);
    const left = randomInt(random, 0, WIDTH);
    for (let x = left; x < left + 9; x++) scene.dot(x, (y += randomInt(random, -1, 1)), 235);
  }
  const manhole = sprite(MANHOLE, { o: 235, h: 240 });
  scene.stamp(manhole, 52, 3 * TILE + 4).stamp(manhole, 244, 7 * TILE + 4);
  for (let road = 2; road <= ROADS; road++) {
    for (let x = 4; x < WIDTH; x += TILE) scene.rect([x, road * TILE - 1, 8, 1], 246);
  }
  scene.rect([0, TILE + 1, WIDTH, 1], 179).rect([0, VERGE_TOP - 2, WIDTH, 1], 179);
}

function drawPond(scene: Picture, random: Random): void {
  scene.rect([0, 0, WIDTH, TILE], (x, y) => {
    const bank = 14 + 0.6 * Math.sin(x / 5) + 0.6 * Math.sin(x / 13);
    if (y === TILE - 1) return x % 8 === 0 ? 242 : 247;
    return y > bank - 0.8 ? 22 : y > bank - 1.8 ? 31 : y > bank - 3.2 ? 24 : 17;
  });
  for (let ripple = 0; ripple < 70; ripple++) {
    const x = randomInt(random, 0, WIDTH);
    const ink = Math.abs(x - WIDTH / 2) < 4 * TILE ? 25 : 18;
    scene.rect([x, randomInt(random, 1, 10), randomInt(random, 3, 6), 1], ink);
  }
  const pad = sprite(LILY_PAD, PLANTS);
  LILY_PADS.forEach((tile, index) => {
    const [x, y] = [tile * TILE - 6, index % 2 === 0 ? 3 : 1];
    scene.stamp(pad.inked(25), x, y + 1).stamp(index % 2 === 0 ? pad : pad.mirrored(), x, y);
    if (index % 2 === 1) scene.stamp(sprite(LILY, PLANTS), x + 3, y);
  });
  const reeds = sprite(REEDS, PLANTS);
  scene.stamp(reeds, 103, 2).stamp(reeds.mirrored(), WIDTH - 111, 2);
}

function drawVerge(scene: Picture, random: Random): void {
  scene.rect([0, VERGE_TOP, WIDTH, TILE], 22);
  scene.rect([0, VERGE_TOP, WIDTH, 2], (x, y) => (x % 8 === 0 ? 242 : y === VERGE_TOP ? 250 : 246));
  scene.rect([0, VERGE_TOP + 2, WIDTH, 1], SHADOW);
  const tuft = sprite("t..t. t.t.t .tt.t", PLANTS);
  for (let x = 0; x < WIDTH; x += randomInt(random, 5, 9)) {
    scene.stamp(random() < 0.5 ? tuft : tuft.mirrored(), x, VERGE_TOP + randomInt(random, 4, 13));
  }
  const flowers = [".w. wyw .w. .t.", ".v. vyv .v. .t.", ".p. pwp .p. .t."];
  for (let x = 6; x < WIDTH; x += randomInt(random, 14, 30)) {
    const flower = sprite(flowers[randomInt(random, 0, 2)], PLANTS);
    const y = VERGE_TOP + randomInt(random, 4, 11);
    if (Math.abs(x - WIDTH / 2) > 1.5 * TILE) scene.stamp(flower, x, y);
  }
}

/** Flat bands that end on whole terminal cells, so that a frame is cheap to send. */
function tinyBackdrop(tile: number): Picture {
  const scene = new Picture(COLUMNS * tile, ROWS * tile).paint((_, y) => {
    const row = Math.floor(y / tile);
    return row === 0 ? 17 : row > ROADS ? 22 : 237 + (row % 2);
  });
  scene.rect([0, tile - 1, scene.width, 1], 24);
  LILY_PADS.forEach((column, index) => {
    scene.oval([column * tile, tile / 2 - 0.5], [tile * 0.42, tile * 0.3], PLANTS.g);
    if (index % 2 === 1) scene.dot(column * tile - 1, tile / 2 - 2, PLANTS.p);
  });
  for (let column = 0; column < COLUMNS; column++) {
    const y = (ROADS + 1) * tile + 1 + ((column * column) % (tile - 1));
    scene.dot(column * tile + (column % 3), y, PLANTS.t);
  }
  return scene;
}
