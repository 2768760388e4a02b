import { pictureFiles, type Artwork } from "../../../tools/art/artwork";
import { Picture } from "../../../tools/art/picture";
import { rowsOf, sprite, type Legend } from "../../../tools/art/sprite";
import { ART_PIXEL, SHADOW } from "./grid";
import { MODELS } from "./vehicle-models";

/** Outline, black, tyres, metal, white, glass, headlights and tail lights. */
const PARTS = { o: 232, k: 16, t: 234, T: 241, m: 248, w: 231, g: 17, G: 153, y: 229, r: 196 };

const FACING_CHARACTERS = "/\\<>()[]7F";

export function vehicles(): Artwork {
  const files: Artwork = {};
  for (const [kind, model] of Object.entries(MODELS)) {
    const lit = { ...PARTS, ...model.paint };
    const shaded = { ...lit, h: model.paint.d, G: 68 };
    const full = fromUpperHalf(model.full, lit, shaded).shadowed(SHADOW, [0, 2]).scaled(ART_PIXEL);
    const tiny = model.tiny.map((grid) => fromUpperHalf(grid, lit, { ...shaded, G: lit.G }));
    Object.assign(
      files,
      pictureFiles(`vehicle_${kind}_right`, { full, tiny, plain: model.plain }),
      pictureFiles(`vehicle_${kind}_left`, {
        full: full.mirrored(),
        tiny: tiny.map((version) => version.mirrored()),
        plain: model.plain.map(mirroredLine),
      }),
    );
  }
  return files;
}

function fromUpperHalf(grid: string, lit: Legend, shaded: Legend): Picture {
  const upper = sprite(grid, lit);
  const lower = sprite(rowsOf(grid).reverse().join("\n"), shaded);
  return new Picture(upper.width, 2 * upper.height).stamp(upper).stamp(lower, 0, upper.height);
}

/** Words stay readable, and brackets and slashes swap with their partners. */
function mirroredLine(line: string): string {
  const parts = line.match(/[A-Z]+|./g) ?? [];
  return parts
    .reverse()
    .map((part) => {
      const index = FACING_CHARACTERS.indexOf(part);
      return index < 0 ? part : FACING_CHARACTERS[index ^ 1];
    })
    .join("");
}
