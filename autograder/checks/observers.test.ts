import { expect } from "chai";
import fc from "fast-check";
import { countdownsOf } from "./countdown";
import { CounterTracker } from "./counters";
import { Hearing, isBuzz } from "./hearing";
import { slopeOf } from "./statistics";
import { Track, Tracker } from "./tracking";

const text = (words, x = 100) => ({ kind: "text", text: String(words), x, y: 40, color: 0 });
const sprite = (id, x, y) => ({ kind: "sprite", id, image: "dot", x, y, width: 0, height: 0 });
const two = (number) => String(Math.floor(number)).padStart(2, "0");

describe("a countdown", () => {
  /** Watches a timer of 20 seconds. `spell` is given the seconds that are left, and the tick. */
  function watch(spell) {
    const tracker = new CounterTracker();
    for (let tick = 1; tick <= 1200; tick++) {
      tracker.see(
        [text(spell((1200 - tick) / 60, tick), 100 + (tick % 7)), text("Score: 3", 400)],
        tick,
      );
    }
    return tracker.counters.flatMap(countdownsOf).at(-1);
  }

  for (const [name, spell] of Object.entries({
    "whole seconds": (left) => `Time: ${Math.ceil(left)}`,
    "minutes and seconds": (left) => `0:${two(Math.ceil(left))}`,
    "seconds and hundredths": (left) => `${Math.floor(left)}:${two((left % 1) * 100)}`,
    "seconds and ticks": (left) => `00:${two(left)}:${two(Math.round(left * 60) % 60)}`,
    milliseconds: (left) => `${Math.round(left * 1000)} ms`,
    "seconds after a lead-in": (left) => Math.ceil(left > 16 ? left - 16 : left),
  })) {
    it(`is read in ${name}, while it shakes`, () => {
      const { rate, zeroTick } = watch(spell);
      expect(rate).to.be.closeTo(1, 0.02);
      expect(zeroTick).to.be.closeTo(1200, 1);
    });
  }

  it("falls by 60 a second if it shows ticks, and is not found in a number that rises", () => {
    expect(watch((left) => Math.round(left * 60)).rate).to.equal(60);
    expect(watch((_, tick) => tick)).to.equal(undefined);
  });
});

describe("hearing", () => {
  it("tells separate sounds from a buzz", () => {
    const hearing = new Hearing();
    for (let tick = 1; tick <= 40; tick++) {
      const names = tick % 10 === 0 ? ["drone", "ding", "ding"] : ["drone"];
      hearing.hear({ tick, cues: names.map((name) => ({ action: "sound", name, value: 1 })) });
    }
    const heard = hearing.between(19, 21).map((sound) => [sound.name, sound.starts, isBuzz(sound)]);
    expect(heard).to.eql([
      ["drone", 40, true],
      ["ding", 1, false],
    ]);
  });
});

describe("a tracker", () => {
  const bornIn = (frames) => {
    const tracker = new Tracker({
      begin: (first, tick) => new Track(first, tick),
      continues: (_track, _sprite, _across, down) => down >= 0,
      successions: [],
      matters: () => true,
      maxTicksUnseen: 1,
    });
    frames.forEach((sprites, at) => tracker.see(sprites, at + 1));
    return tracker.tracks.map(({ born }) => born);
  };
  const at = (y) => [sprite(1, 0, y)];

  it("begins a new thing where an object that was going steadily is used again", () => {
    expect(bornIn([at(10), at(20), at(30), at(5), at(15)])).to.eql([1, 4]);
  });

  it("begins a new thing where an object comes back after more than a blink", () => {
    expect(bornIn([at(10), at(20), [], [], at(30)])).to.eql([1, 5]);
  });

  it("keeps each thing on its own track, however ids are shared or renewed", () => {
    const idsOf = {
      own: (thing) => thing + 1,
      shared: () => 1,
      renewed: (thing, tick) => 10 * tick + thing,
    };
    const speeds = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(speeds, fc.constantFrom(...Object.values(idsOf)), (all, idOf) => {
        const tracker = new Tracker({
          begin: (first, tick) => new Track(first, tick),
          continues: () => true,
          successions: [
            {
              applies: (_track, _tick, isDrawn) => !isDrawn,
              fits: (_track, _sprite, across) => across < 5,
            },
          ],
          matters: () => true,
          maxTicksUnseen: 3,
        });
        for (let tick = 1; tick <= 20; tick++) {
          const sprites = all.map((speed, thing) =>
            sprite(idOf(thing, tick), 50 * thing, speed * tick),
          );
          tracker.see(tick % 2 ? sprites : sprites.reverse(), tick);
        }
        const slopes = tracker.tracks.map((track) =>
          slopeOf([5, 6, 7, 8].map((tick) => track.yAt(tick))),
        );
        expect(slopes).to.eql(all);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
