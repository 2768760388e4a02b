import { pictureFiles, type Artwork, type Versions } from "../../../tools/art/artwork";

/** The side of an animated sprite in art pixels. */
export const SIZE = 32;
const ART_PIXEL = 8;

/** The files `<name>-0` to `<name>-<steps - 1>`, from pictures of `SIZE`. */
export function animation(name: string, steps: number, draw: (step: number) => Versions): Artwork {
  const files: Artwork = {};
  for (let step = 0; step < steps; step++) {
    const versions = draw(step);
    const full = versions.full.scaled(ART_PIXEL);
    Object.assign(files, pictureFiles(`${name}-${step}`, { ...versions, full }));
  }
  return files;
}
