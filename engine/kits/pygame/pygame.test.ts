import { expect } from "chai";
import fc from "fast-check";
import { runCode } from "../../sandbox/testing/run";
import { Rect } from "./rect";

const place = fc.integer({ min: -12, max: 12 });
const size = fc.integer({ min: 0, max: 8 });
const rects = fc.tuple(place, place, size, size).map((values) => new Rect(...values));
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

function pixels({ left, right, top, bottom }: Rect) {
  const all: string[] = [];
  for (let x = left; x < right; x++) for (let y = top; y < bottom; y++) all.push(`${x},${y}`);
  return all;
}

describe("the pygame kit", () => {
  it("rounds an assigned fraction, halves away from zero, and cuts one that is passed", () => {
    const rect = new Rect(1.9, -1.9, 4, 4);
    expect([rect.x, rect.y, rect.move(0.9, -0.9).topLeft]).to.deep.equal([1, -1, [1, -1]]);
    rect.topLeft = [2.5, -2.5];
    expect(rect.topLeft).to.deep.equal([3, -3]);
  });

  it("moves the whole rect when any side is set", () => {
    const sides = fc.constantFrom("left", "right", "top", "bottom", "centerX", "centerY");
    holds(
      fc.property(rects, sides, place, (rect, side, value) => {
        const { width, height } = rect;
        rect[side] = value;
        expect([rect[side], rect.width, rect.height]).to.deep.equal([value, width, height]);
      }),
    );
  });

  it("moves the whole rect when a corner or the middle of an edge is set", () => {
    const points = {
      topRight: [16, 20],
      bottomLeft: [10, 24],
      bottomRight: [16, 24],
      midTop: [13, 20],
      midBottom: [13, 24],
      midLeft: [10, 22],
      midRight: [16, 22],
    };
    for (const [name, point] of Object.entries(points)) {
      const rect = Object.assign(new Rect(0, 0, 6, 4), { [name]: point });
      expect([String(rect), rect[name]], name).to.deep.equal(["Rect(10, 20, 6, 4)", point]);
    }
  });

  it("names every other spelling of pygame's, whether it is read or set", () => {
    const names = `topleft bottomleft topright bottomright midtop midleft midbottom midright centerx
      centery size w h move_ip move_to inflate_ip scale_by scale_by_ip update clamp_ip clip clipline
      union union_ip unionall unionall_ip fit normalize collidepoint collidePoint colliderect
      collidelist collidelistall collideobjects collideobjectsall collidedict collidedictall`;
    for (const name of names.split(/\s+/)) {
      const rect = new Rect(0, 0, 1, 1);
      expect(() => rect[name]).to.throw(`has no "${name}"`);
      expect(() => (rect[name] = [1, 2])).to.throw(/Did you mean|Use its sides/);
    }
  });

  it("keeps any other property, and warns of it unless the class is the student's", async () => {
    const { logs } = await runCode(`import { Rect } from "arcade-workbench/pygame";
      class Car extends Rect { size = 2; speed = 3; }
      const rect = new Rect(0, 0, 1, 1);
      rect.position = 5;
      console.log(rect.position, new Car(0, 0, 1, 1).size);`);
    expect(logs).to.have.lengthOf(2);
    expect(logs[0]).to.contain('A Rect has no "position"');
    expect(logs[1]).to.equal("5 2");
  });

  it("collides exactly when a pixel is shared", () => {
    holds(
      fc.property(rects, rects, (one, other) => {
        const shared = pixels(one).some((pixel) => pixels(other).includes(pixel));
        expect(one.collideRect(other)).to.equal(shared);
      }),
    );
  });

  it("clamps into an area, moving only what is outside, and leaves the original alone", () => {
    const area = new Rect(-5, -5, 10, 10);
    holds(
      fc.property(rects, (rect) => {
        const before = String(rect);
        const clamped = rect.clamp(area);
        expect(area.contains(clamped)).to.equal(true);
        expect(String(clamped) === before).to.equal(area.contains(rect));
        expect(String(rect)).to.equal(before);
      }),
    );
  });

  it("picks both ends in randint, and gives a new rect each time", async () => {
    const { logs } = await runCode(`import { image, randint } from "arcade-workbench/pygame";
      console.log([...new Set(Array.from({ length: 200 }, () => randint(1, 3)))].sort());
      const splat = image.load("./assets/Splat.PNG");
      console.log(splat.getRect(), splat.getRect() === splat.getRect());`);
    expect(logs).to.deep.equal(["[1, 2, 3]", "Rect { x: 0, y: 0, width: 48, height: 48 } false"]);
  });

  it("turns drawing into frames, where a rect keeps its id", async () => {
    const { frames } = await runCode(
      `import { image, playSound, Rect, runGame } from "arcade-workbench/pygame";
      const rect = new Rect(5, 6, 1, 1);
      runGame({ handleEvent() {}, update() { rect.x += 2; playSound("hop"); }, display(screen) {
        screen.fill([1, 2, 3]); screen.blit(image.load("splat"), rect); screen.drawText("é", [3, 4]);
      } }, [30, 20]);`,
      { ticks: 2 },
    );
    const drawn = { id: 0, alpha: 1 };
    expect(frames[1]).to.deep.equal({
      tick: 2,
      commands: [
        { kind: "rect", ...drawn, x: 0, y: 0, width: 30, height: 20, color: 0x010203 },
        { ...frames[0].commands[1], id: 1, image: "splat", x: 9, y: 6, width: 48, height: 48 },
        {
          kind: "text",
          ...drawn,
          x: 3,
          y: 4,
          text: "é",
          size: 24,
          color: 0xffffff,
          align: "center",
          bold: true,
          outlineColor: 0,
        },
      ],
      cues: [{ action: "sound", name: "hop", value: 1 }],
    });
  });

  it("still blits the right picture after thousands of different texts", async () => {
    const code = `import { image, runGame } from "arcade-workbench/pygame";
      const splat = image.load("splat");
      let texts = 0;
      runGame({ handleEvent() {}, update() {}, display(screen) {
        for (let n = 0; n < 100; n++) screen.drawText("text " + texts++, [0, 0]);
        screen.blit(splat, [0, 0]);
      } }, [30, 20]);`;
    const { frames } = await runCode(code, { ticks: 100 });
    expect(frames.map(({ commands }) => commands[100].image)).to.deep.equal(
      Array(100).fill("splat"),
    );
  });
});
