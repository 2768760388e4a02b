import { readFileSync } from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { UserError } from "../../engine/core/fault";
import { damaged, fuzz } from "../../engine/testing/fuzz";
import { withLink, zipOf } from "../testing/zip";
import { zipEntries } from "./entries";

const FILES = { "Frog.ts": "export class Frog {}\n".repeat(9), "é/Road.ts": "1", "empty.txt": "" };
const ZIPS = [
  zipOf(FILES),
  zipOf(FILES, 0),
  withLink(FILES, "link.ts", "Frog.ts"),
  readFileSync(new URL("samples/streamed-zip64.zip", import.meta.url)),
];

function contentsOf(zip: Uint8Array): string[] {
  const files = zipEntries(zip, "a.zip").filter(({ isSpecial }) => !isSpecial);
  return files.map((entry) => Buffer.from(entry.read()).toString());
}

describe("a damaged zip", () => {
  it("is refused in a sentence, or gives only what was packed", () => {
    const packed = ["Frog.ts", ...ZIPS.flatMap(contentsOf)];
    const property = fc.property(damaged(fc.constantFrom(...ZIPS)), (zip) => {
      try {
        expect(packed).to.include.members(contentsOf(zip));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    });
    fuzz(property, 1000);
  });
});
