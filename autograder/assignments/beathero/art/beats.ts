import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { along, bevelled } from "../../../tools/art/effects";
import { Picture } from "../../../tools/art/picture";
import { sprite, withRightHalf, type Legend } from "../../../tools/art/sprite";
import { ART_PIXEL, glowing, NEON, type Neon } from "./neon";

const SIZE = 20;

/** The sizes for larger terminals. */
const LARGER = [9, 14];

// Left halves.
const ARROW = `
  ..........
  ..........
  .........l
  ........ll
  .......llh
  ......llhh
  .....llhhh
  ....llhhhw
  ...llhhhww
  ..llbbbwwb
  ..lbbbwwbb
  ..ddddbbbb
  ......lbbh
  ......lbhh
  ......lhhb
  ......lbbb
  ......lbbb
  ......dddd
  ..........
  ..........`;

const KEY_CAP = `
  ..........
  ...sssssss
  ..slllllll
  .sllffffff
  .slffffffk
  .slfffffkk
  .slffffkkk
  .slfffkkkk
  .slffkkkkk
  .slfkkkkkk
  .slfffffkk
  .slfffffkk
  .slfffffkk
  .slfffffkk
  .slfffffkk
  .slfffffff
  .sllffffff
  ..slllllll
  ...sssssss
  ..........`;

/** Up, right, down and left. The fill `#` is replaced, to tell the zones apart without colour. */
const PLAIN_ARROWS = [
  ["  /#\\  ", " /###\\ ", "/#####\\", "  |#|  "],
  ["    #\\ ", "######\\", "######/", "    #/ "],
  ["  |#|  ", "\\#####/", " \\###/ ", "  \\#/  "],
  [" /#    ", "/######", "\\######", " \\#    "],
];

export function beats(): Artwork {
  return {
    ...arrow("arrow-orange", NEON.orange, "#"),
    ...arrow("arrow-pink", NEON.pink, "O"),
    ...arrow("arrow-blue", NEON.blue, "="),
    ...superBeat(),
    ...hit(),
    ...miss(),
    ...keyCap(),
  };
}

function legendOf({ light, bright, base, dark }: Neon): Legend {
  return { w: 231, l: light, h: bright, b: base, d: dark };
}

function rotations(blocks: string[][]): string[] {
  return blocks.flatMap((block) => ["", ...block]).slice(1);
}

function plainArrow(fill: string): string[] {
  return rotations(PLAIN_ARROWS).map((line) => line.replaceAll("#", fill));
}

/** An arrow that fills a square, coloured from its point to its tail. */
function tinyArrow(size: number, ramp: number[]): Picture {
  const middle = (size - 1) / 2;
  return new Picture(size, size).paint((x, y) => {
    const reach = y <= middle ? y : Math.floor(size / 5);
    return Math.abs(x - middle) < reach + 1 ? along(ramp, y / size) : undefined;
  });
}

function arrow(name: string, neon: Neon, fill: string): Artwork {
  return pictureFiles(name, {
    full: glowing(sprite(withRightHalf(ARROW), legendOf(neon)), neon).scaled(ART_PIXEL),
    tiny: [7, ...LARGER].map((size) => tinyArrow(size, [neon.bright, neon.base, neon.base])),
    plain: plainArrow(fill),
  });
}

function superBeat(): Artwork {
  const rainbow = [231, 229, 226, 226, 214, 205, 171, 51];
  const body = bevelled(sprite(withRightHalf(ARROW), legendOf(NEON.gold)), {
    light: 231,
    face: (x, y) => along(rainbow, (y - Math.abs(x - 9.5) - 2) / 13),
    dark: 220,
  });
  const sparkle = sprite("..b.. ..l.. blwlb ..l.. ..b..", legendOf(NEON.gold));
  const full = body.outlined(NEON.gold.deep).outlined(NEON.gold.base);
  full.stamp(sparkle, 0, 0).stamp(sparkle, 15, 0).dot(1, 16, 231).dot(18, 16, 231);
  return pictureFiles("super-beat", {
    full: full.scaled(ART_PIXEL),
    tiny: [7, ...LARGER].map((size) => tinyArrow(size, [231, 231, 231, 231, 226, 226, 226])),
    plain: plainArrow("$"),
  });
}

/** A star whose four points reach the edges, with a spark between each two. */
function burst(size: number): Picture {
  const { light, bright, base } = NEON.green;
  return new Picture(size, size).paint((x, y) => {
    const [across, down] = [x, y].map((place) => Math.abs(2 * place + 1 - size) / size);
    if (across === down && across > 0.55 && across < 0.8) return light;
    const share = across ** 0.8 + down ** 0.8;
    return share > 1.05 ? undefined : along([231, light, bright, base], share);
  });
}

function hit(): Artwork {
  const { green } = NEON;
  const pointer = sprite(withRightHalf("..d .dd ddd ..d ..d ..d"), { d: green.deep });
  const star = burst(SIZE).stamp(pointer, 7, 7);
  return pictureFiles("hit", {
    full: star.outlined([green.base, 0.35]).scaled(ART_PIXEL),
    tiny: [
      sprite("h..b..h ...b... ..blb.. bblwlbb ..blb.. ...b... h..b..h", legendOf(green)),
      ...LARGER.map(burst),
    ],
    plain: rotations(Array(4).fill([" \\ | / ", "- HIT -", " / | \\ ", "       "])),
  });
}

function cross(size: number, { margin, stroke }: { margin: number; stroke: number }): Picture {
  const { bright, base } = NEON.red;
  const side = size - 2 * margin;
  return new Picture(size, size).rect([margin, margin, side, side], (x, y) => {
    const [across, down] = [Math.abs(x + 0.5 - size / 2), Math.abs(y + 0.5 - size / 2)];
    const off = Math.abs(across - down);
    if (off > stroke || across + down > side - stroke) return undefined;
    return off === 0 && stroke > 1 ? bright : base;
  });
}

function miss(): Artwork {
  const { red } = NEON;
  const shape = cross(SIZE, { margin: 2, stroke: 2 });
  const face = (_: number, y: number): number => (y < 9 ? red.bright : red.base);
  return pictureFiles("miss", {
    full: glowing(bevelled(shape, { ...red, face }), red).scaled(ART_PIXEL),
    tiny: [7, ...LARGER].map((size) => cross(size, { margin: 0, stroke: size < 14 ? 1 : 2 })),
    plain: rotations(Array(4).fill([" \\\\ // ", "  \\X/  ", "  /X\\  ", " // \\\\ "])),
  });
}

function keyCap(): Artwork {
  const cap = sprite(withRightHalf(KEY_CAP), { s: 103, l: 231, f: 189, k: 17 });
  const tinyCap = (size: number): Picture =>
    new Picture(size, size)
      .paint((x, y) => (x % (size - 1) === 0 && y % (size - 1) === 0 ? undefined : 189))
      .stamp(tinyArrow(size - 2, [17]), 1, 1);
  const smallest = ".fffff. fffkfff ffkkkff fkfkfkf fffkfff fffkfff .fffff.";
  return pictureFiles("arrow-key", {
    full: cap.outlined(232).scaled(ART_PIXEL),
    tiny: [sprite(smallest, { f: 189, k: 17 }), ...LARGER.map(tinyCap)],
    plain: rotations(
      [
        [" /\\ ", " || "],
        ["--\\ ", "--/ "],
        [" || ", " \\/ "],
        [" /--", " \\--"],
      ].map((rows) => [".-----.", ...rows.map((row) => `|${row} |`), "'-----'"]),
    ),
  });
}
