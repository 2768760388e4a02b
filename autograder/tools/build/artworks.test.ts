import { expect } from "chai";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { holds } from "../art/artwork";
import { rgbaOf } from "../art/palette";
import { artworkOf, assetsFolderOf, illustratedAssignments } from "./artworks";

const PALETTE = new Set(Array.from({ length: 240 }, (_, n) => rgbaOf(16 + n).join()));

describe("the games' art", () => {
  it("is found without a list", () => {
    expect(illustratedAssignments()).to.include("froggy");
  });

  for (const id of illustratedAssignments()) {
    describe(id, () => {
      let artwork;
      before(async () => {
        artwork = await artworkOf(id);
      });

      /** The paths that match `pattern` and whose piece is not `good`. */
      function faulty(pattern, good) {
        const paths = Object.keys(artwork).filter((path) => pattern.test(path));
        expect(paths).not.to.be.empty;
        return paths.filter((path) => !good(artwork[path], path));
      }

      it("is committed as the generators make it", () => {
        const stale = faulty(/./, (piece, path) => {
          const file = join(assetsFolderOf(id), path);
          return existsSync(file) && holds(readFileSync(file), piece);
        });
        expect(stale, "run `npm run art`").to.deep.equal([]);
      });

      it("uses only a terminal's colours in the tiny pictures", () => {
        const offPalette = faulty(/^tiny.*png$/, ({ data }) => {
          for (let at = 0; at < data.length; at += 4) {
            if (data[at + 3] > 0 && !PALETTE.has(data.subarray(at, at + 4).join())) return false;
          }
          return true;
        });
        expect(offPalette).to.deep.equal([]);
      });

      it("uses only ASCII in the plain pictures", () => {
        expect(faulty(/txt$/, (lines) => /^[ -~]*$/.test(lines.join("")))).to.deep.equal([]);
      });

      it("has sounds with headroom, whose ends meet without a click", () => {
        const harsh = faulty(
          /wav$/,
          (sound) =>
            sound.every((sample) => Math.abs(sample) <= 0.8) &&
            Math.abs(sound[0] - sound.at(-1)) < 0.03,
        );
        expect(harsh).to.deep.equal([]);
      });
    });
  }
});
