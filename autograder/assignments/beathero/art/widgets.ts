import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { along, bevelled, doubled } from "../../../tools/art/effects";
import { lettering } from "../../../tools/art/lettering";
import { Picture } from "../../../tools/art/picture";
import { sprite } from "../../../tools/art/sprite";
import { ART_PIXEL, glowing, NEON, ZONES } from "./neon";

const HEART = `
  ..........
  ..ll..ll..
  .lwhllhhb.
  .lhhhhhbb.
  .bhbbbbbd.
  .bbbbbbbd.
  ..bbbbbd..
  ...bbbd...
  ....dd....
  ..........`;
const TINY_HEARTS = [
  "h.h bbb .b.",
  ".h.h. hhbbb bbbbb .bbb. ..b..",
  ".hh.hh. hlhhbbb hhbbbbb .bbbbd. ..bbd.. ...d...",
];

export function widgets(): Artwork {
  const { light, bright, base, dark } = NEON.red;
  const red = { w: 231, l: light, h: bright, b: base, d: dark };
  const heart = sprite(HEART, red);
  const tinyHearts = TINY_HEARTS.map((grid) => sprite(grid, red));
  return {
    ...pictureFiles("heart", {
      full: heart.outlined(232).scaled(ART_PIXEL),
      tiny: tinyHearts,
      plain: ["<3"],
    }),
    ...pictureFiles("heart-empty", {
      full: heart.inked([232, 0.7]).outlined(60).scaled(ART_PIXEL),
      tiny: tinyHearts.map((version) => version.inked(239)),
      plain: ["--"],
    }),
    ...panel(),
    ...topBar(),
    ...logo(),
  };
}

/** Text goes on the panel and the bar, so their tiny versions are flat and their plain ones blank. */
function flat(width: number, height: number): Picture[] {
  return [1, 1.5, 2].map((zoom) =>
    new Picture(width * zoom, Math.ceil(height * zoom)).paint(() => 235),
  );
}

function panel(): Artwork {
  const plate = new Picture(50, 16).rect([2, 2, 46, 12], (x, y) => {
    const corner = Math.min(x - 2, 47 - x) + Math.min(y - 2, 13 - y);
    return corner < 2 ? undefined : 233;
  });
  plate.stamp(plate.inked((_, y) => [55, y < 8 ? 0.3 : 0.2]));
  return pictureFiles("panel", {
    full: plate.outlined(135).outlined([135, 0.25]).scaled(ART_PIXEL),
    tiny: flat(12, 4),
    plain: [" "],
  });
}

function topBar(): Artwork {
  const bar = new Picture(150, 16).rect([0, 0, 150, 15], 232);
  bar.rect([0, 0, 150, 14], (_, y) => [55, 0.12 + y / 70]);
  const sweep = [208, 209, 204, 205, 170, 135, 69, 39];
  bar.rect([0, 14, 150, 1], (x) => along(sweep, x / 150)).rect([0, 15, 150, 1], [232, 0.5]);
  return pictureFiles("top-bar", { full: bar.scaled(5), tiny: flat(44, 4.6), plain: [" "] });
}

function logo(): Artwork {
  const words = [
    { text: "BEAT", left: 4, ramp: [229, 221, 214, 208, 204, 198], neon: NEON.orange },
    { text: "HERO", left: 68, ramp: [195, 123, 81, 39, 69, 99], neon: NEON.blue },
  ];
  const full = new Picture(140, 40);
  const tiny = new Picture(33, 8);
  words.forEach(({ text, left, ramp, neon }, index) => {
    const upright = doubled(lettering(text, "bold"));
    const slanted = upright.remapped(68, 20, (x, y) => [x - Math.floor((19 - y) / 4), y]);
    const letters = bevelled(slanted, { ...neon, face: (_, y) => along(ramp, y / 20) });
    const word = new Picture(140, 40).stamp(letters.inked(55), left + 1, 6).stamp(letters, left, 4);
    full.stamp(glowing(word, neon));
    tiny.stamp(
      lettering(text, "tiny").inked((_, y) => ramp[y]),
      18 * index,
      0,
    );
  });
  tiny.rect([0, 6, 33, 1], (x) => ZONES[Math.floor(x / 11)].dark);
  for (let bar = 0; bar < 33; bar++) {
    const swell = Math.sin((Math.PI * (bar + 0.5)) / 33);
    const reach = Math.round(4.4 * swell * Math.abs(Math.cos((bar - 16) * 1.1)));
    full.rect([5 + 4 * bar, 34 - reach, 2, 2 * reach + 1], ZONES[Math.floor(bar / 11)].base);
  }
  return pictureFiles("logo", {
    full: full.scaled(ART_PIXEL),
    tiny: [tiny, tiny.padded(49, 14), tiny.scaled(2).padded(66, 19)],
    plain: ["B E A T   H E R O", "-<-^-v->-<-^-v->-"],
  });
}
