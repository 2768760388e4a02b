import { expect } from "chai";
import fc from "fast-check";
import { emptyBitmap } from "./png";
import { swatchOf } from "./swatch";
import { whyHidden } from "./visibility";

function picture(width, height, paintAt) {
  const bitmap = emptyBitmap({ width, height });
  for (let at = 0; at < width * height; at++) {
    bitmap.data.set(paintAt(at % width, Math.floor(at / width)), at * 4);
  }
  return swatchOf(bitmap);
}

const swatches = {
  bar: picture(400, 80, () => [40, 40, 90, 255]),
  frame: picture(400, 80, (_x, y) => [200, 200, 200, y < 8 || y >= 72 ? 255 : 0]),
  leftHalf: picture(200, 200, (x) => [255, 0, 0, x < 100 ? 255 : 0]),
  arrow: picture(80, 80, (x) => [255, 130, 0, x > 20 && x < 60 ? 255 : 0]),
};
const canvas = { screen: { width: 400, height: 400 }, swatchOf: (name) => swatches[name] };
const drawn = { id: 0, alpha: 1 };
const text = (more = {}) => ({
  ...drawn,
  kind: "text",
  text: "Score 7",
  x: 200,
  y: 40,
  size: 24,
  color: 0xffffff,
  align: "center",
  bold: false,
  outlineColor: null,
  ...more,
});
const sprite = (image, more = {}) => ({
  ...drawn,
  kind: "sprite",
  image,
  animation: "",
  rotation: 0,
  x: 0,
  y: 0,
  width: 400,
  height: 80,
  ...more,
});
const rect = (more = {}) => ({
  ...drawn,
  kind: "rect",
  color: 0,
  x: 0,
  y: 0,
  width: 400,
  height: 400,
  ...more,
});
const why = (under, command, over = []) =>
  whyHidden(command, { commands: [...under, command, ...over] }, canvas);

describe("what a player can see", () => {
  it("hides what an opaque picture is drawn over, and not what is drawn on it", () => {
    expect(why([], text(), [sprite("bar")])).to.equal("covered");
    expect(why([sprite("bar")], text())).to.equal(undefined);
  });

  it("looks through a picture's holes, and through a tint", () => {
    expect(why([], text(), [sprite("frame")])).to.equal(undefined);
    expect(why([], text(), [rect({ alpha: 0.6 })])).to.equal(undefined);
    expect(why([], text(), [rect({ alpha: 0.95 })])).to.equal("covered");
  });

  it("turns a cover with its picture", () => {
    const cover = (rotation) =>
      sprite("leftHalf", { x: 100, y: 0, width: 200, height: 200, rotation });
    const hidden = [0, 90, 180, 270].map((angle) =>
      why([], text({ text: "7", x: 150 }), [cover(angle)]),
    );
    expect(hidden).to.deep.equal(["covered", "covered", undefined, undefined]);
  });

  it("hides text in the colour behind it, unless it has an outline", () => {
    const reason = "the colour of what lies behind it";
    expect(why([], text({ color: 0 }))).to.equal(reason);
    expect(why([sprite("bar")], text({ color: 0x28285a }))).to.equal(reason);
    expect(why([rect({ color: 0xffffff })], text({ color: 0 }))).to.equal(undefined);
    expect(why([], text({ color: 0, outlineColor: 0xffffff }))).to.equal(undefined);
  });

  it("hides what is faint, tiny or off screen", () => {
    expect(why([], text({ alpha: 0.05 }))).to.equal("too faint");
    expect(why([], text({ size: 3 }))).to.equal("too small");
    expect(why([], text({ y: 420 }))).to.equal("off screen");
    expect(why([], sprite("arrow", { x: 400, width: 80 }))).to.equal("off screen");
  });

  it("lets neither a thing's own trail nor an unknown picture hide it", () => {
    const arrow = () => sprite("arrow", { width: 80 });
    expect(why([arrow()], arrow(), [arrow()])).to.equal(undefined);
    expect(why([sprite("unknown")], text({ color: 0 }), [sprite("unknown")])).to.equal(undefined);
  });

  it("shows any picture that is alone on the screen, and none under a wall", () => {
    const place = fc.integer({ min: 20, max: 300 });
    const placed = fc.record({ x: place, y: place, rotation: fc.integer({ min: -720, max: 720 }) });
    const property = fc.property(placed, (where) => {
      const arrow = sprite("arrow", { ...where, width: 80 });
      expect([why([], arrow), why([], arrow, [rect()])]).to.deep.equal([undefined, "covered"]);
    });
    fc.assert(property, { seed: 1 });
  });
});
