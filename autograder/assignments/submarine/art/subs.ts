import type { Artwork, Versions } from "../../../tools/art/artwork";
import { Picture } from "../../../tools/art/picture";
import { animation } from "./animation";
import { blast, BLAST_STEPS, PLAIN_BLASTS } from "./blast";
import { hull, PAINTS, tinyHulls, type Look } from "./hull";

const PLAIN_WRECK = ["       ", " _ . _ ", "/_\\ /x)"];

export function subs(): Artwork {
  return {
    ...animation("sub-idle", 4, (spin) => whole({ paint: PAINTS.fresh, pilot: "calm", spin })),
    ...animation("sub-hit", 4, hit),
    ...animation("sub-death", 2 + BLAST_STEPS, death),
  };
}

function whole(look: Look): Versions {
  const blade = look.spin % 2 === 0 ? "+" : "x";
  const middle = look.pilot === "calm" ? "(===O)" : "(!!!X)";
  return {
    full: hull(look),
    tiny: tinyHulls(look),
    plain: ["  _|^_ ", blade + middle, ' `"""\' '],
  };
}

function hit(step: number): Versions {
  const paint = [PAINTS.flash, PAINTS.hurt, PAINTS.fresh, PAINTS.hurt][step];
  const versions = whole({ paint, pilot: "shocked", spin: step });
  const { width, height } = versions.full;
  const jolt = [0, 1, 0, -1][step];
  return { ...versions, full: new Picture(width, height).stamp(versions.full, 0, jolt) };
}

/** Two steps of fire on the hull, then a blast behind which it breaks. */
function death(step: number): Versions {
  if (step < 2) {
    const versions = whole({ paint: [PAINTS.flash, PAINTS.hurt][step], pilot: "shocked", spin: 0 });
    versions.full.stamp(blast(14, step + 1), 3, 8).stamp(blast(12, step), 17, 2);
    return versions;
  }
  const stage = step - 2;
  const look: Look = { paint: stage < 2 ? PAINTS.hurt : PAINTS.burnt, pilot: "gone", spin: 2 };
  const wreck = (picture: Picture): Picture => {
    const { width, height } = picture;
    const remains = broken(picture, stage / (BLAST_STEPS - 1));
    // The game may rest on the last step, so no smoke hangs in it.
    if (stage === BLAST_STEPS - 1) return remains;
    return remains.stamp(blast(height, stage), (width - height) / 2);
  };
  return {
    full: wreck(hull(look)),
    tiny: tinyHulls(look).map(wreck),
    plain: stage < 4 ? PLAIN_BLASTS[stage].map((line) => ` ${line} `) : PLAIN_WRECK,
  };
}

/** Split by a jagged crack and sagging towards it, as `damage` goes from 0 to 1. */
function broken(picture: Picture, damage: number): Picture {
  const { width, height } = picture;
  return picture.remapped(width, height, (x, y) => {
    const fromCrack = x - Math.floor(width * 0.44) - (width > 16 ? Math.abs((y % 6) - 3) - 1 : 0);
    if (Math.abs(fromCrack) < damage * width * 0.06) return [-1, -1];
    const sag = damage * (0.07 * height - 0.3 * Math.abs(x - width * 0.44));
    return [x, y - Math.round(sag)];
  });
}
