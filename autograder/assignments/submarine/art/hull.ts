import { along } from "../../../tools/art/effects";
import { Picture } from "../../../tools/art/picture";
import { sprite, type Legend } from "../../../tools/art/sprite";
import { SIZE } from "./animation";

/** Highlight, light, body, shade and deep shade; then the trim, and the glass. */
export type Paint = Record<"l" | "h" | "b" | "d" | "e" | "r" | "s" | "g", number>;

export const PAINTS = {
  fresh: { l: 230, h: 227, b: 220, d: 214, e: 166, r: 203, s: 160, g: 31 },
  flash: { l: 231, h: 231, b: 231, d: 224, e: 217, r: 231, s: 217, g: 210 },
  hurt: { l: 224, h: 210, b: 203, d: 196, e: 124, r: 231, s: 217, g: 88 },
  burnt: { l: 144, h: 137, b: 101, d: 95, e: 238, r: 95, s: 238, g: 234 },
} satisfies Record<string, Paint>;

const FITTINGS = { m: 252, n: 245, o: 239, w: 231, k: 16, c: 123, f: 118, F: 70, p: 204 };

const TOWER = `
  ....mmmmc..
  ....mnnnc..
  ....mn.....
  ....mn.....
  .rrrrrrrrs.
  .lhhbbbbde.
  .hbcgbcgde.
  .hbggbggde.
  hhbbbbbbdde`;
const FINS = `
  rr....
  rrrr..
  srrrr.
  .srrrr
  .sssss
  ..hhhh
  .hbbbb
  nbbbbb
  odbbbb
  .edddd
  ..eeee
  .rrrrr
  .rrrrs
  rrrss.
  rsss..
  ss....`;
const PROPELLER = [
  "m. mn mn mn .n om om .n mn mn mn n.",
  ".. .. m. mn mn om om nn nn n. .. ..",
  ".. .. .. .. wm om om wm .. .. .. ..",
  ".. .. n. nn nn om om mn mn m. .. ..",
];

/** Froggy's frog is at the helm. */
const PILOTS = {
  calm: ".ww..ww. .wkffwk. .wkffwk. ffffffff fFffffFf ffFFFFff .ffffff.",
  shocked: "www..www wkwffwkw wwwffwww ffffffff fffkkfff fffppfff .ffffff.",
  gone: "........",
};

export interface Look {
  paint: Paint;
  pilot: keyof typeof PILOTS;
  /** The propeller's position, from 0 to 3. */
  spin: number;
}

export function hull({ paint, pilot, spin }: Look): Picture {
  const legend: Legend = { ...FITTINGS, ...paint };
  const { l, h, b, d, e, r, s, g } = paint;
  const sub = new Picture(SIZE, SIZE);
  sub.stamp(sprite(FINS, legend), 3, 11).stamp(sprite(TOWER, legend), 12, 1);
  sub.oval([18.5, 19], [12.4, 10.3], (x, y) => {
    const shade = Math.hypot((x - 19) / 19, (y - 12) / 16.5);
    if (x === 11 || x === 12) return shade < 0.75 ? r : s;
    if (x === 14 && y % 3 === 0) return e;
    return along([l, h, h, b, b, b, b, d, d, e], shade);
  });
  sub.oval([22, 19], [6.9, 6.9], (x, y) => (x + y < 41 ? FITTINGS.m : FITTINGS.n));
  const cabin = new Picture(SIZE, SIZE).oval([22, 19], [5.7, 5.7], g);
  sub.stamp(cabin.outlined(FITTINGS.o)).stamp(sprite(PILOTS[pilot], legend), 18, 17);
  sub.line([18, 16], [19, 15], FITTINGS.c).line([20, 14], [21, 14], FITTINGS.c);
  return sub.stamp(sprite(PROPELLER[spin], legend), 1, 13).outlined(232);
}

/** In each grid the propeller is the first column, and its blades `1` and `2` show in turn. */
const TINY_HULLS = [
  "...mm.. 1rhhhh. 2bbbccb 1rbbccb ..dddd.",
  ".....mm... .....m.... ....hhh... 1rhhhhhhh. 2bbrbbccbb 2bbrbbccbb 1rdsddddd. ...eeeee..",
  "......mmc... ......m..... .....rrrr... .r..hhhhhh.. 1rrhrbbmmmb. 2.bbrbmcfcmb 2nbbrbmfffmb 1.ddsddmmmd. .rrdsdddddd. .s..eeeeee..",
];

export function tinyHulls({ paint, spin }: Look): Picture[] {
  const [shown, hidden] = spin % 2 === 0 ? ["1", "2"] : ["2", "1"];
  const cabin: Legend = paint === PAINTS.burnt ? { c: paint.g, f: paint.g } : { c: 45 };
  return TINY_HULLS.map((grid) =>
    sprite(grid.replaceAll(shown, "m").replaceAll(hidden, "o"), {
      ...FITTINGS,
      ...paint,
      ...cabin,
    }),
  );
}
