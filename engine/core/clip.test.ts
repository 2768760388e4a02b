import { readFileSync } from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { CLIP_LIMITS } from "./clip";
import { cutClip } from "./clip-cut";
import { parseClip, stringifyClip } from "./clip-file";
import { encodePng, withOwnPictures } from "./clip-pictures";
import { ClipPlayer } from "./clip-player";
import { MS_PER_TICK } from "./clock";
import { UserError } from "./fault";
import { culprit, expected } from "./marks";
import { decodePng } from "./png";
import { seededRandom } from "./random";

const SAMPLE = readFileSync(new URL("samples/clip-1.json", import.meta.url), "utf8");

function car(x, id = 7) {
  const look = { image: "car", animation: "", rotation: 0, alpha: 1 };
  return { kind: "sprite", id, x, y: 48, width: 90, height: 48, ...look };
}

/** Car 7 drives right by 2 a tick, past car 8. */
function drive(ticks, more = {}) {
  const frames = Array.from({ length: ticks }, (_, at) => {
    return { tick: at + 101, commands: [car(500, 8), car(2 * at)], cues: [] };
  });
  return cutClip({ assignment: "froggy", title: "a drive", frames, ...more });
}

describe("cutting a clip", () => {
  it("gives a bare culprit the id of what is drawn there, and an expectation none", () => {
    const box = { x: 18, y: 48, width: 90, height: 48 };
    const { marks } = drive(10, { marks: [culprit(box), expected(box)] });
    expect(marks.map(({ id }) => id)).to.eql([7, undefined]);
  });

  it("keeps the keys of its own ticks, and those that are still held", () => {
    const key = (tick, type, key) => ({ tick, type, key });
    const before = [key(1, "keydown", "a"), key(2, "keyup", "a"), key(3, "keydown", "up")];
    const inputs = [...before, key(105, "keyup", "up"), key(111, "keydown", "b")];
    expect(drive(10, { inputs }).inputs).to.eql([key(101, "keydown", "up"), inputs[3]]);
  });

  it("keeps each thing's hit shape in its file, when another takes its place", () => {
    const things = [{ ...car(0), hitShape: "circle" }, car(0, 8)];
    const frames = things.map((thing, at) => ({ tick: at + 1, commands: [thing], cues: [] }));
    const file = stringifyClip(cutClip({ assignment: "froggy", title: "", frames }));
    expect(parseClip(file, "clip.json").frames).to.eql(frames);
  });

  it("loses its start, never its end, past the limits", () => {
    const commands = Array.from({ length: 1000 }, (_, at) => car(at));
    const frames = Array.from({ length: 180 }, (_, at) => ({ tick: at + 1, commands, cues: [] }));
    const ticks = cutClip({ assignment: "froggy", title: "", frames }).frames.map((f) => f.tick);
    expect([ticks[0], ticks.at(-1)]).to.eql([81, 180]);
  });

  it("takes along the student's pictures that it shows, a photograph as a small copy", () => {
    const random = seededRandom(1);
    const data = Uint8ClampedArray.from({ length: 400 * 200 * 4 }, () => 1 + random() * 254);
    const photo = encodePng({ width: 400, height: 200, data });
    const { pictures } = withOwnPictures(drive(2), { "car.png": photo, "unused.png": photo });
    expect(pictures).to.have.all.keys("car.png");
    expect(decodePng(pictures["car.png"])).to.include({ width: 160, height: 80 });
  });
});

describe("a clip file", () => {
  it("gives back any clip exactly", () => {
    const number = fc.oneof(
      fc.double({ noNaN: true }),
      fc.double({ min: -999, max: 999, noNaN: true }),
    );
    const color = fc.nat(0xffffff);
    const drawn = {
      id: fc.maxSafeNat(),
      alpha: fc.constantFrom(0, 0.333, 1),
      x: number,
      y: number,
    };
    const box = { ...drawn, width: number, height: number };
    const text = fc.string({ unit: "grapheme", maxLength: 4 });
    const kind = fc.constant;
    const command = fc.oneof(
      fc.record({ kind: kind("rect"), ...box, color }),
      fc.record({ kind: kind("sprite"), ...box, image: text, animation: text, rotation: number }),
      fc.record({
        ...{ kind: kind("text"), ...drawn, text, size: number, color, bold: fc.boolean() },
        ...{ align: fc.constantFrom("left", "right"), outlineColor: fc.option(color) },
      }),
    );
    const film = fc.array(fc.array(command, { maxLength: 4 }), { minLength: 1, maxLength: 8 });
    const property = fc.property(film, text, number, (lists, caption, x) => {
      const cues = [{ action: "sound", name: caption, value: 0.5 }];
      const frames = lists.map((commands, at) => ({ tick: at + 5, commands, cues }));
      const marks = [{ role: "expected", shape: "circle", x, y: 1, radius: 2, label: caption }];
      const clip = cutClip({ assignment: "a", checkId: "b", title: "c", caption, frames, marks });
      clip.pictures = { "own.png": Uint8Array.of(0, 128, 255) };
      expect(parseClip(stringifyClip(clip), "it")).to.eql(clip);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("is small: steady motion costs next to nothing", () => {
    expect(stringifyClip(drive(CLIP_LIMITS.frames)).length).to.be.below(1500);
  });

  it("of format 1 stays readable", () => {
    const clip = parseClip(SAMPLE, "sample");
    expect(clip).to.include({ assignment: "froggy", checkId: "road-recycles-off-screen" });
    const [mark] = clip.marks;
    const { x } = clip.frames.at(-1).commands.find(({ id }) => id === mark.id);
    expect(clip.frames).to.have.length.above(5);
    expect(clip.caption).to.contain(`came back at x = ${x},`);
  });

  const packed = (text) => btoa(String.fromCharCode(...deflateSync(strToU8(text))));
  const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
  const withFrames = (frames) => changed({ frames: packed(JSON.stringify(frames)) });
  const shader = { ...car(0), kind: "shader", vertex: "v", fragment: "f", uniforms: {} };
  for (const [name, make, message] of [
    ["is cut short", () => SAMPLE.slice(0, 300), "cut short"],
    ["is from a later version", () => changed({ format: 2 }), "Update Arcade Workbench"],
    ["has a wrong mark", () => changed({ marks: [{}] }), '"marks.0'],
    ["has garbled frames", () => changed({ frames: "AAAA" }), "frames are wrong"],
    ["has no frames", () => withFrames([]), "frames are wrong"],
    ["holds a shader", () => withFrames([[[shader], []]]), "frames are wrong"],
    ["changes what was never drawn", () => withFrames([[[{ x: 1 }], []]]), "frames are wrong"],
    ["is too long", () => withFrames(Array(CLIP_LIMITS.frames + 1).fill([[], []])), "too many"],
  ]) {
    it(`that ${name} is refused`, () => {
      expect(() => parseClip(make(), "x.json")).to.throw(UserError, message);
    });
  }
});

describe("ClipPlayer", () => {
  /** Pumps at a display rate, and returns how many ticks' time it took to end. */
  function playThrough(player, perSecond) {
    let now = 0;
    for (; player.state === "playing"; now += 1000 / perSecond) player.pump(now);
    return now / MS_PER_TICK;
  }

  it("plays in real time at any display rate, and a failure's end in slow motion", () => {
    for (const rate of [30, 60, 250]) {
      expect(playThrough(new ClipPlayer(drive(120)), rate)).to.be.closeTo(120, 4);
      const failure = new ClipPlayer(drive(120, { checkId: "a" }));
      expect(playThrough(failure, rate)).to.be.closeTo(103 + 16 * 5, 10);
      expect([failure.state, failure.frame.tick]).to.eql(["ended", 220]);
    }
  });

  it("steps both ways, stays within the clip, and plays again from its end", () => {
    const player = new ClipPlayer(drive(3));
    const after = (action) => (player[action](), `${player.state} ${player.frame.tick}`);
    const actions = ["stepBack", "step", "step", "step", "stepBack", "step", "togglePause"];
    expect(actions.map(after).join()).to.equal(
      "paused 101,paused 102,ended 103,ended 103,paused 102,ended 103,playing 101",
    );
  });

  it("has marks follow their culprit, and shows the expectation only at the fault", () => {
    const circle = { role: "culprit", shape: "circle", id: 7, x: 20, y: 50, radius: 5 };
    const player = new ClipPlayer(
      drive(10, { marks: [culprit(car(18)), circle, expected(car(0))] }),
    );
    player.seek(104);
    expect(player.marks.map(({ x }) => x)).to.eql([6, 8]);
    player.seek(110);
    expect(player.marks.map(({ x }) => x)).to.eql([18, 20, 0]);
  });

  it("shows a held key while it is held, and a tap for a moment", () => {
    const inputs = [
      { tick: 102, type: "keydown", key: "up" },
      { tick: 105, type: "keydown", key: "space" },
      { tick: 105, type: "keyup", key: "space" },
      { tick: 140, type: "keyup", key: "up" },
    ];
    const player = new ClipPlayer(drive(60, { inputs }));
    const keysAt = (tick) => (player.seek(tick), player.keys.join());
    expect([101, 102, 110, 130, 140].map(keysAt)).to.eql(["", "up", "up,space", "up", ""]);
  });
});
