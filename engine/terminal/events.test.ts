import { expect } from "chai";
import fc from "fast-check";
import { EventDecoder } from "./events";

const key = (name, action = "press") => ({ type: "key", key: name, action });

const SAMPLES = {
  "\x1b[A": [key("up")],
  "\x1bOD": [key("left")],
  "\x1b[5~": [key("pageup")],
  "\x1b[15~": [],
  "\r": [key("enter")],
  " ": [key("space")],
  "\t": [key("tab")],
  "\x03": [key("ctrl-c")],
  W: [key("w")],
  é: [key("é")],
  "\x1b[?15u": [{ type: "releases" }],
  "\x1b[?1u": [],
  "\x1b[?62;4c": [{ type: "identity" }],
  "\x1b[O": [{ type: "blur" }],
  "\x1b[I": [],
  "\x1b[97u": [key("a")],
  "\x1b[97;65:2u": [key("a", "repeat")],
  "\x1b[1;129:3C": [key("right", "release")],
  "\x1b[99;5u": [key("ctrl-c")],
  "\x1b[113;9u": [],
  "\x1b[57441;2u": [],
  "\x1b[57414u": [key("enter")],
  "\x1b[57419u": [key("up")],
  "\x1b[<0;5;3M": [{ type: "pointerdown", x: 4, y: 2 }],
  "\x1b[<0;5;3m": [{ type: "pointerup", x: 4, y: 2 }],
  "\x1b[<35;200;1M": [{ type: "pointermove", x: 199, y: 0 }],
  "\x1b[<2;5;3M": [],
  "\x1b[<64;5;3M": [{ type: "wheel", rows: -3 }],
};

describe("EventDecoder", () => {
  it("reads plain, kitty and mouse sequences, however they are split", () => {
    const sequences = fc.shuffledSubarray(Object.keys(SAMPLES), { minLength: 20 });
    const split = fc.property(sequences, fc.integer({ min: 1, max: 9 }), (sent, size) => {
      const decoder = new EventDecoder();
      const pieces = sent.join("").match(new RegExp(`.{1,${size}}`, "gs"));
      const events = pieces.flatMap((piece) => decoder.feed(piece));
      expect(events).to.eql(sent.flatMap((sequence) => SAMPLES[sequence]));
    });
    fc.assert(split, { seed: 1 });
  });

  it("takes an escape character for the key only when nothing follows it", () => {
    const decoder = new EventDecoder();
    expect(decoder.feed("\x1b")).to.eql([]);
    expect(decoder.settle()).to.eql([key("escape")]);
    expect([...decoder.feed("\x1b["), ...decoder.settle(), ...decoder.feed("B")]).to.eql([
      key("down"),
    ]);
  });

  it("releases a shifted key under the name that it was pressed with", () => {
    const events = new EventDecoder().feed("\x1b[49:33;2u\x1b[49;1:3u");
    expect(events).to.eql([key("!"), key("!", "release")]);
  });

  it("still hears Ctrl-C after any noise", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."\x1b[O<?;:09uM~ 🐸") });
    const hears = fc.property(noise, (text) => {
      expect(new EventDecoder().feed(`${text}\x03`).at(-1)).to.eql(key("ctrl-c"));
    });
    fc.assert(hears, { seed: 1, numRuns: 500 });
  });
});
