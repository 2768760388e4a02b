import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { sprite, withRightHalf } from "../../../tools/art/sprite";
import { ART_PIXEL, SHADOW } from "./grid";

const SKIN = { y: 191, l: 118, g: 76, d: 34, s: 28, w: 231, k: 16, p: 211, r: 204 };
const OUTLINE = 232;

/** In clockwise order. */
const DIRECTIONS = ["forward", "right", "backward", "left"];

// Each grid is the left half of a frog that faces forward.
const POSES = {
  rest: {
    height: 1,
    full: `
      ........
      ...www..
      ..wwkwll
      ..wwkwll
      ...wwwly
      .y.dggll
      .lgsglly
      ...dgldy
      ..l.glly
      .lylsgly
      .llgsdly
      .gllsggl
      ..ggdsgg
      ...gd.dd
      .yll....
      ........`,
    tiny: ["w. ll .l g.", ".w. .ll .gy gly ggl l..", ".ww. .wkl .gll l.ly .gly lgly lggl .l.."],
    plain: [
      ["@^^@", "(##)"],
      ["(#@>", "(#@>"],
      ["(##)", "@vv@"],
      ["<@#)", "<@#)"],
    ],
  },
  jump: {
    height: 2,
    full: `
      ........
      .y..www.
      .l.wwkwl
      .l.wwkwl
      .gl.wwwl
      ..gdggll
      ....glly
      ....gldy
      ....dgly
      ....gdly
      ...llggl
      ..llgddg
      ..lg....
      ...g....
      .yll....
      ........`,
    tiny: ["wl .l .g l.", "lw. gll ..y ..l .g. l..", "l.w. lwkl .gll ..ly ..gy .lgl .l.. ll.."],
    plain: [
      ["@^^@", "/##\\"],
      ["\\#@>", "/#@>"],
      ["\\##/", "@vv@"],
      ["<@#/", "<@#\\"],
    ],
  },
};

const SPLAT = `
  ................
  ...www....www...
  ..wkwkw..wkwkw..
  ..wwkwwllwwkww..
  ..wkwkwllwkwkw..
  ...wwwllllwww...
  .ylgglllllllggly
  ..ggllsssssllg..
  ..sdsdsdprsdsd..
  ..gglsllprlslg..
  ...gglllllllg...
  ..lggggllggggl..
  .llg.dgggd..gll.
  .y....dg.....y..
  ..........l.....
  ................`;

const TINY_SPLATS = [
  "r.y. .yrr rry. .y.r",
  "y..r.y .lyyl. ryrry. .yrryr .lyyl. y.r..y",
  "y...r..y .l.ll.l. ..wllw.. rlyrryl. .lyrrylr ..lyyl.. .l.ll.l. y..r...y",
];

export function frogs(): Artwork {
  const files = pictureFiles("splat", {
    full: sprite(SPLAT, SKIN).outlined(OUTLINE).scaled(ART_PIXEL),
    tiny: TINY_SPLATS.map((grid) => sprite(grid, SKIN)),
    plain: ["\\xx/", "/**\\"],
  });
  for (const [action, pose] of Object.entries(POSES)) {
    const forward = sprite(withRightHalf(pose.full), SKIN).outlined(OUTLINE);
    DIRECTIONS.forEach((direction, quarters) => {
      const versions = {
        full: forward.turned(quarters).shadowed(SHADOW, [0, pose.height]).scaled(ART_PIXEL),
        tiny: pose.tiny.map((grid) => sprite(withRightHalf(grid), SKIN).turned(quarters)),
        plain: pose.plain[quarters],
      };
      Object.assign(files, pictureFiles(`frog_${action}_${direction}`, versions));
    });
  }
  return files;
}
