import type { Artwork, Versions } from "../../../tools/art/artwork";
import { along } from "../../../tools/art/effects";
import { Picture } from "../../../tools/art/picture";
import { sprite, withRightHalf } from "../../../tools/art/sprite";
import { animation, SIZE } from "./animation";
import { blast, BLAST_STEPS, PLAIN_BLASTS } from "./blast";

const MIDDLE = SIZE / 2;
const STEEL = [254, 250, 247, 103, 103, 60, 60, 238];

/** The lamps' colours at each step, as they pulse. */
const GLOWS = [
  { r: 160, w: 203 },
  { r: 196, w: 217 },
  { r: 203, w: 231 },
  { r: 196, w: 217 },
];

const SCOWL = `
  kk.....
  krkk...
  krwrkk.
  .krwrrk
  ..kkkk.`;

const TINY_MINES = [
  "m.m.m .lls. mlrsm .ssd. m.m.m",
  "...m... .mllsm. .llsss. mlrsrdm .ssssd. .msddm. ...m...",
  "....mm.... .m..ss..m. ..llllss.. ..lllsss.. mslrssrddm mssrssrddm ..sssssd.. ..ssdddd.. .m..dd..m. ....mm....",
];

export function mines(): Artwork {
  return {
    ...animation("mine-idle", GLOWS.length, idle),
    ...animation("mine-exploding", BLAST_STEPS, exploding),
  };
}

function idle(step: number): Versions {
  const glow = GLOWS[step];
  const mine = new Picture(SIZE, SIZE).paint((x, y) => {
    const [across, down] = [x, y].map((place) => Math.abs(place + 0.5 - MIDDLE));
    const reach = Math.hypot(across, down);
    const offSpike = Math.min(across, down, Math.abs(across - down) * 0.7);
    if (reach > 15.2 || offSpike > (reach < 12.4 ? 1.6 : 0.8)) return undefined;
    return reach > 13 ? glow.r : x + y < SIZE ? 252 : 247;
  });
  mine.oval([MIDDLE, MIDDLE], [10.8, 10.8], (x, y) => {
    const shade = Math.hypot(x - 11, y - 9) / 20;
    if (y === 20) return 236;
    if (y === 22 && x % 3 === 2) return 250;
    return along(STEEL, shade);
  });
  mine.stamp(sprite(withRightHalf(SCOWL), { ...glow, k: 233 }), 9, 13);
  return {
    full: mine.outlined(232),
    tiny: TINY_MINES.map((grid) => sprite(grid, { l: 253, s: 248, d: 244, m: glow.r, r: glow.r })),
    plain: [" \\|/ ", step === 2 ? "-(*)-" : "-(@)-", " /|\\ "],
  };
}

function exploding(step: number): Versions {
  const { full, tiny } = idle(2);
  const over = (mine: Picture): Picture => {
    const fire = blast(mine.width, step);
    return step === 0 ? mine.stamp(fire) : fire;
  };
  return { full: over(full), tiny: tiny.map(over), plain: PLAIN_BLASTS[step] };
}
