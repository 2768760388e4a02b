import { expect } from "chai";
import { decodePng } from "../../core/png";
import { swatchOf } from "../../core/swatch";
import { solidPng } from "../testing/fixtures";
import { Pictures } from "./pictures";

describe("Pictures", () => {
  const png = solidPng("g", 8);
  const swatch = swatchOf(decodePng(png));

  it("takes a swatch that is known without opening its picture", () => {
    const damaged = { "sea.png": png.slice(0, 40) };
    const pictures = new Pictures(damaged, (warning) => expect.fail(warning), { sea: swatch });
    expect(pictures.swatch("sea")).to.equal(swatch);
  });

  it("makes any other from its picture, whatever that is called", () => {
    const pictures = new Pictures({ "constructor.png": png }, (warning) => expect.fail(warning));
    expect(pictures.swatch("constructor")).to.eql(swatch);
  });
});
