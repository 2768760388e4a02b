import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { along, bevelled, doubled } from "../../../tools/art/effects";
import { lettering } from "../../../tools/art/lettering";
import { Picture } from "../../../tools/art/picture";
import { sprite } from "../../../tools/art/sprite";

const WORD = "SUBMARINE";
const [WIDTH, HEIGHT] = [160, 50];
const TOP = 15;

const PERISCOPE = `
  .mmmmmc
  mmnnnnc
  mnnnnnc
  mn.....
  mn.....
  mn.....
  mn.....
  mn.....
  mn.....
  mn.....`;

export function title(): Artwork {
  const shape = doubled(lettering(WORD, "bold"));
  const left = (WIDTH - shape.width) / 2;
  // The letters are half under water.
  const letters = bevelled(shape, {
    light: 231,
    face: (x, y) => {
      const depth = y - 11 - 1.4 * Math.sin(x / 4.5);
      if (depth < 0) return along([228, 227, 220, 214], y / 12);
      return along([231, 87, 45, 45, 39, 39, 33], depth / 9);
    },
    dark: 26,
  });
  const sign = new Picture(WIDTH, HEIGHT)
    .stamp(sprite(PERISCOPE, { m: 252, n: 245, c: 123 }), left + 98, TOP - 10)
    .stamp(shape.inked(18), left, TOP + 3)
    .stamp(letters, left, TOP)
    .outlined(232)
    .outlined([45, 0.5]);
  for (let x = left; x < WIDTH - left; x++) {
    sign.dot(x, 44 + 1.4 * Math.sin(x / 4.5), [45, 1.2 - Math.abs(x - WIDTH / 2) / 64]);
  }
  const [large, small] = [".ccc. cw..c c...c c...c .ccc.", ".c. c.c .c."].map((grid) =>
    sprite(grid, { c: 87, w: 231 }),
  );
  sign.stamp(large, 5, 11).stamp(small, 11, 5).stamp(small, 4, 21);
  sign.stamp(large, 150, 6).stamp(small, 152, 16);

  const word = lettering(WORD, "tiny");
  const tiny = new Picture(word.width, 8).stamp(word.inked((_, y) => [228, 220, 220, 87, 45][y]));
  for (let x = 0; x < tiny.width; x++) tiny.dot(x, 6 + ((x >> 1) % 2), 32);
  return pictureFiles("title", {
    full: sign.scaled(4),
    tiny: [tiny, tiny.padded(47, 15), tiny.scaled(2).padded(72, 20)],
    plain: [[...WORD].join(" "), "~".repeat(2 * WORD.length - 1)],
  });
}
