import { expect } from "chai";
import fc from "fast-check";
import { culprit } from "../../core/marks";
import { contrast } from "../color";
import { Grid } from "../grid";
import { widthOf } from "../text-width";
import { png, rect, shader, solidPng, sprite, text } from "../testing/fixtures";
import { FramePainter } from "./frame-painter";
import { rehearse } from "./rehearsal";

/** Twelve of the game's pixels are one of an 80x24 terminal's. */
const WIDE = { width: 960, height: 528 };
const SQUARE = { width: 880, height: 880 };
const LETTERS = { 0xff0000: "r", 0x00ff00: "g", 0x0000ff: "b", 0xffffff: "w", 0: "." };

function paint(commands, options = {}) {
  const {
    screen = WIDE,
    assets = {},
    files = {},
    plain = false,
    width = 80,
    height = 22,
  } = options;
  const warnings = [];
  const painter = new FramePainter({
    screen,
    assets,
    files,
    plain,
    onWarning: (w) => warnings.push(w),
  });
  const grid = new Grid({ width, height });
  const area = { x: 0, y: 0, width, height };
  for (const tick of [1, 2])
    painter.paint(grid, { tick, commands, cues: [] }, { area, ...options });
  const colorAt = (x, y) => {
    const { color, background } = grid.at(x, y >> 1);
    return y % 2 ? (color ?? background) : background;
  };
  const corner = (across, down) =>
    Array.from({ length: down }, (_, y) =>
      Array.from({ length: across }, (_, x) => LETTERS[colorAt(x, y)] ?? "?").join(""),
    );
  const rowOf = (words) => grid.lines.findIndex((line) => line.includes(words));
  return { painter, grid, warnings, colorAt, corner, rowOf };
}

describe("FramePainter", () => {
  describe("sprites", () => {
    const assets = {
      "thing.png": solidPng("w", 48),
      "tiny/thing.png": png("rggr", ".gg.", ".bb.", "w..."),
      "tiny/thing@6.png": solidPng("b", 6),
    };

    it("shows the tiny picture pixel for pixel, snapped to the grid", () => {
      const { corner } = paint([sprite("thing", { x: 14, y: -3 })], { assets });
      expect(corner(6, 5)).to.eql([".rggr.", "..gg..", "..bb..", ".w....", "......"]);
    });

    it("turns it exactly by quarters, clockwise", () => {
      const turned = (rotation) => paint([sprite("thing", { rotation })], { assets }).corner(4, 4);
      expect(turned(90)).to.eql(["w..r", ".bgg", ".bgg", "...r"]);
      expect(turned(-270)).to.eql(turned(90));
      expect(turned(180)).to.eql(["...w", ".bb.", ".gg.", "rggr"]);
    });

    it("centres a tiny picture that is larger than its sprite", () => {
      const small = sprite("thing", { x: 12, y: 12, width: 24, height: 24 });
      expect(paint([small], { assets }).corner(4, 4)).to.eql(["rggr", ".gg.", ".bb.", "w..."]);
    });

    it("takes a larger version, a multiple or the real picture as the room grows", () => {
      const at = (width, height) => paint([sprite("thing")], { assets, width, height });
      expect(at(120, 33).corner(7, 1)).to.eql(["bbbbbb."]);
      expect(at(160, 44).corner(9, 2)).to.eql(["rrggggrr.", "rrggggrr."]);
      expect(at(520, 143).corner(27, 1)).to.eql([`${"w".repeat(26)}.`]);
    });

    it("fills the true box at every zoom with a picture that is drawn to size", () => {
      const car = { "car.png": solidPng("g", 84, 48), "tiny/car.png": solidPng("g", 7, 4) };
      for (let zoom = 1; zoom <= 4; zoom += 0.5) {
        const room = { assets: car, width: 80 * zoom, height: 22 * zoom };
        const rows = paint([sprite("car", { width: 84 })], room)
          .corner(30, 20)
          .filter((row) => row.includes("g"));
        expect(rows).to.eql(
          new Array(4 * zoom).fill("g".repeat(Math.round(7 * zoom)).padEnd(30, ".")),
        );
      }
    });

    it("shrinks a picture without a tiny version, and keeps its edge colours clean", () => {
      const rows = new Array(48).fill(`${"r".repeat(20)}${".".repeat(16)}${"b".repeat(12)}`);
      expect(paint([sprite("own")], { assets: { "own.png": png(...rows) } }).corner(5, 1)).to.eql([
        "rr.b.",
      ]);
    });

    it("marks a damaged picture and says so once", () => {
      const { warnings, colorAt } = paint([sprite("bad")], {
        assets: { "bad.png": Uint8Array.of(1) },
      });
      expect(colorAt(1, 1)).to.equal(0xff00ff);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain("assets/bad.png");
    });

    it("stays inside its picture whatever the numbers", () => {
      const number = fc.oneof(
        fc.integer({ min: -200, max: 1200 }),
        fc.constantFrom(0, 0.1, -1e9, 1e9, 1e30),
      );
      const box = fc.record({
        x: number,
        y: number,
        width: number,
        height: number,
        rotation: number,
      });
      const stays = fc.property(box, fc.boolean(), (place, plain) => {
        const commands = [sprite("thing", place), rect(0xff0000, place)];
        const options = { assets, plain, screen: SQUARE, hitBoxes: true, marks: [culprit(place)] };
        const { grid } = paint(commands, options);
        return grid.lines.every((line) => (line.slice(0, 17) + line.slice(63)).trim() === "");
      });
      fc.assert(stays, { seed: 1, numRuns: 60 });
    });
  });

  it("blends rectangles, keeps a thin bar and drops an empty one", () => {
    const bars = [rect(0x00ff00, { y: 13, height: 2 }), rect(0xff0000, { width: 0 })];
    expect(paint(bars).corner(5, 3)).to.eql([".....", "gggg.", "....."]);
    expect(paint([rect(0xff0000), rect(0x0000ff, { alpha: 0.5 })]).colorAt(0, 0)).to.equal(
      0x800080,
    );
  });

  it("tints a circle without its corners, and nothing that never collides", () => {
    const square = (hitShape) => [rect(0x00ff00, { x: 0, y: 0, width: 48, height: 48, hitShape })];
    const tinted = (hitShape) => paint(square(hitShape), { hitBoxes: true }).corner(4, 4);
    expect(tinted("circle")).to.eql(["g??g", "????", "????", "g??g"]);
    expect(tinted("none")).to.eql(["gggg", "gggg", "gggg", "gggg"]);
  });

  it("tints hit boxes but not scenery, and outlines a mark from outside", () => {
    const things = [
      rect(0x00ff00, { x: 12, y: 12, width: 24, height: 12 }),
      rect(0x0000ff, { id: 0, x: 48 }),
    ];
    expect(paint(things, { hitBoxes: true }).corner(5, 2)).to.eql(["....b", ".??.b"]);
    expect(paint(things, { marks: [culprit(things[0])] }).corner(4, 4)).to.eql([
      "????",
      "?gg?",
      "????",
      "....",
    ]);
  });

  describe("text", () => {
    it("is aligned, in lines, bold and readable", () => {
      const { grid } = paint([
        rect(0xd7d7d7, WIDE),
        text("left", { x: 120, y: 12, align: "left", bold: true }),
        text("right", { x: 840, y: 12, align: "right" }),
        text("one\n\nthree", { x: 486, y: 108 }),
      ]);
      expect([grid.lines[0].indexOf("left"), grid.lines[0].indexOf("right")]).to.eql([10, 65]);
      expect(grid.lines.slice(3, 6).map((line) => line.search(/\S/))).to.eql([39, -1, 38]);
      const { color, background, bold } = grid.at(10, 0);
      expect([color, bold]).to.eql([0xffffff, true]);
      expect(contrast(color, background)).to.be.at.least(4);
    });

    it("shows control characters and never sends them", () => {
      const { grid } = paint([text("a\x1b[2Jb\x07漢", { x: 480, y: 12 })]);
      expect(grid.lines[0]).to.contain("a\ufffd[2Jb\ufffd漢");
      expect(widthOf(grid.lines[0])).to.equal(80);
    });

    it("moves neighbours apart and close lines down, in order", () => {
      const { grid, rowOf } = paint(
        [
          text("second line", { x: 440, y: 425, size: 16 }),
          text("first line", { x: 440, y: 405, size: 16 }),
          text("Time left: 30", { x: 500, y: 20, size: 14 }),
          text("Your score: 120", { x: 380, y: 20, size: 14 }),
        ],
        { screen: SQUARE },
      );
      expect(grid.lines[0]).to.contain("Your score: 120 Time left: 30");
      expect([rowOf("first line"), rowOf("second line")]).to.eql([10, 11]);
    });

    it("keeps every text whole, wherever they crowd", () => {
      const near = fc.oneof(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 820, max: 880 }));
      const one = fc.record({ x: near, y: near, length: fc.integer({ min: 1, max: 60 }) });
      const whole = fc.property(fc.array(one, { maxLength: 12 }), (places) => {
        const texts = places.map(({ x, y, length }, at) =>
          text("abcdefghijkl"[at].repeat(length), { x, y }),
        );
        const { rowOf } = paint(texts, { screen: SQUARE });
        return texts.every((drawn) => rowOf(drawn.text) >= 0);
      });
      fc.assert(whole, { seed: 1 });
    });

    it("leaves out a shadow, and text that is covered or off screen", () => {
      const { grid } = paint([
        text("covered", { x: 480, y: 200 }),
        rect(0x0000ff, WIDE),
        text("gone", { x: 480, y: -40 }),
        text("Title", { x: 482, y: 102, color: 0 }),
        text("Title", { x: 480, y: 100 }),
      ]);
      expect(grid.lines.join("").replaceAll(" ", "")).to.equal("Title");
    });

    it("leaves out text that a browser would lose against what lies behind it", () => {
      const lost = text("lost", { x: 480, y: 100 });
      const { grid } = paint([
        rect(0xffffff, WIDE),
        lost,
        { ...lost, text: "seen", y: 200, color: 0 },
      ]);
      expect(grid.lines.join("").replaceAll(" ", "")).to.equal("seen");
    });

    it("sends a click anywhere on a label to the label's place in the game", () => {
      const label = text("A label wider than its button", { x: 440, y: 300, size: 12 });
      const { painter, grid, rowOf } = paint([label], { screen: SQUARE });
      const y = rowOf("A label");
      expect(painter.pointAt({ x: grid.lines[y].indexOf("A"), y })).to.eql({
        x: 440,
        y: 300,
        inside: true,
      });
      expect(painter.pointAt({ x: 18, y: 0 })).to.eql({ x: 10, y: 20, inside: true });
      expect(painter.pointAt({ x: 3, y: 0 })).to.include({ x: 0, inside: false });
    });
  });

  describe("shaders", () => {
    const files = (wave) => ({
      "beam.vshader": `attribute vec4 a_Position; uniform mat4 u_Transform; varying vec4 v_Position;
        void main() { gl_Position = u_Transform * a_Position; v_Position = a_Position; }`,
      "beam.fshader": `precision mediump float; varying vec4 v_Position; uniform vec3 color;
        void main() {
          float away = abs(v_Position.y - ${wave});
          gl_FragColor = vec4(color, 1.0 - smoothstep(0.0, 0.02, away));
        }`,
    });
    const beam = shader({ x: 300, y: 430, width: 560, height: 40, uniforms: { color: [1, 0, 0] } });
    /** The brightest row of each of the beam's columns. */
    const path = (wave) => {
      const { colorAt } = paint([beam], { screen: SQUARE, files: files(wave) });
      return Array.from({ length: 28 }, (_, x) => {
        const column = Array.from({ length: 44 }, (_, y) => colorAt(33 + x, y));
        expect(Math.max(...column)).to.be.above(0xc00000);
        expect(column.filter((color) => color & 0xffff)).to.eql([]);
        return column.indexOf(Math.max(...column));
      });
    };

    it("shows a thin beam's colour, and its wave however small or short", () => {
      expect([...new Set(path("0.0"))]).to.eql([22]);
      for (const wave of ["0.008 * sin(30.0 * v_Position.x)", "0.02 * sin(150.0 * v_Position.x)"]) {
        expect([...new Set(path(wave))]).to.include.members([21, 23]);
      }
    });

    it("paints and warns after a rehearsal as it does without one", () => {
      const area = { x: 0, y: 0, width: 80, height: 22 };
      const outcome = (rehearses, wave) => {
        const assets = { "bad.png": solidPng("w", 8).slice(0, 40), "dot.png": solidPng("g", 8) };
        const options = { screen: SQUARE, assets, files: files(wave), plain: false };
        if (rehearses) rehearse(options, area);
        const { warnings, corner } = paint(
          [sprite("bad"), sprite("dot", { y: 99 }), beam],
          options,
        );
        return { warnings, pixels: corner(80, 44) };
      };
      for (const [wave, warnings] of Object.entries({ "0.01": 1, "2": 2 })) {
        const unrehearsed = outcome(false, wave);
        expect(unrehearsed.warnings).to.have.length(warnings);
        expect(outcome(true, wave)).to.eql(unrehearsed);
      }
    });

    it("names the line of a shader that does not compile, once, and paints the rest", () => {
      const { warnings, rowOf } = paint([beam, text("on", { x: 90, y: 12 })], {
        files: files("1"),
      });
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/^beam.fshader:3: /);
      expect(rowOf("on")).to.equal(0);
    });
  });

  describe("in plain characters", () => {
    const assets = {
      "tiny/arrow.txt": Buffer.from(
        "/\\\r\n||\r\n\r\n->\r\n->\r\n\r\n||\r\n\\/\r\n\r\n<-\r\n<-\r\n",
      ),
      "own.png": png("ww.w", "w.ww", "....", "...."),
      "sky.png": solidPng("b", 8),
    };
    const lines = (...commands) =>
      paint(commands, { assets, plain: true }).grid.lines.map((line) => line.trimEnd());

    it("picks a drawing by its rotation", () => {
      const tops = [0, 90, 180, -90, 450].map(
        (rotation) => lines(sprite("arrow", { rotation }))[0],
      );
      expect(tops).to.eql([" /\\", " ->", " ||", " <-", " ->"]);
    });

    it("derives characters from pixels, and leaves a backdrop blank", () => {
      expect(lines(sprite("sky", WIDE), sprite("own")).join("")).to.equal('#".#');
    });

    it("frames a panel once, and clears what is behind it", () => {
      const panel = [rect(0xff0000, { width: 72, height: 72 }), rect(0, { x: 12, y: 12 })];
      expect(lines(sprite("own"), ...panel).slice(0, 3)).to.eql(["+----+", "|    |", "+----+"]);
    });

    it("shows how full a bar is", () => {
      const bar = [
        rect(0x202020, { width: 96, height: 12 }),
        rect(0x00ff00, { width: 60, height: 12 }),
      ];
      expect(lines(...bar)[0]).to.equal("=====...");
    });
  });
});
