import { crc32 } from "@exodus/bytes/crc.js";
import { expect } from "chai";
import fc from "fast-check";
import { overlayAssets } from "../../engine/core/media";
import { inspectPng, inspectWav } from "../../engine/core/media-files";
import { findAssignment, loadGivenAssets, loadPack } from "../catalog";
import { assembleSubmission } from "./submission";

const MB = 2 ** 20;

describe("a student's own media", () => {
  const pack = loadPack("beathero");
  const given = loadGivenAssets("beathero");
  const [picture, sound] = [Buffer.from(given["heart.png"]), Buffer.from(given["hit1.wav"])];

  /** A number stands for a file of that size which must not be read. */
  function submit(files) {
    const all = { "beatHero.ts": Buffer.from(pack.stubs["beatHero.ts"] + "//"), ...files };
    const entries = Object.entries(all).map(([path, bytes]) =>
      typeof bytes === "number"
        ? { path, size: bytes, read: () => expect.fail(`${path} was read`) }
        : { path, size: bytes.length, read: () => bytes },
    );
    const submission = assembleSubmission(entries, findAssignment("beathero"), pack);
    return { ...submission, ...submission.setup.media };
  }

  function edited(bytes, edit) {
    const copy = Buffer.from(bytes);
    edit(copy);
    return copy;
  }

  const sized = (width, height) =>
    edited(picture, (png) => {
      png.writeUInt32BE(width, 16);
      png.writeUInt32BE(height, 20);
      png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    });

  it("is found in each of the usual places, whatever its letter case", () => {
    const { assets, images, sounds } = submit({
      "assets/One.PNG": picture,
      "Images/two.png": picture,
      "assets/images/three.png": picture,
      "four.png": picture,
      "sounds/Five.wav": sound,
      "music/six.WAV": sound,
      "assets/tiny/one.txt": Buffer.from("#"),
      "old/seven.png": 10,
      "screenshot.png": 10,
    });
    const pictures = ["one.png", "two.png", "three.png", "four.png", "tiny/one.txt"];
    expect(assets).to.have.all.keys(...pictures, "five.wav", "six.wav");
    expect(images.one).to.eql({ width: 40, height: 40 });
    expect(sounds.six).to.eql(pack.media.sounds.hit1);
  });

  it("leaves out copies of the given files, so that a replacement wins from any folder", () => {
    const copies = Object.entries(given).map(([path, bytes]) => [`assets/${path}`, bytes]);
    const { assets, notes } = submit({ ...Object.fromEntries(copies), "images/hit.png": picture });
    expect(assets).to.have.all.keys("hit.png");
    expect(notes).to.eql([]);
    expect(overlayAssets(given, assets)).to.not.have.any.keys("tiny/hit.png", "tiny/hit.txt");
  });

  it("says which of two files with one name was used", () => {
    const { images, notes } = submit({ "a.png": sized(9, 9), "assets/A.png": picture });
    expect(images.a.width).to.equal(40);
    expect(notes).to.eql(["a.png was left out, since assets/A.png has the same name."]);
  });

  for (const [file, content, reason] of [
    ["hit.png", picture.subarray(0, -20), "is cut short"],
    ["hit.png", Buffer.alloc(0), "is cut short"],
    ["hit.png", edited(picture, (png) => (png[png.length - 30] ^= 1)), "is damaged"],
    ["hit.png", sized(0, 40), "is damaged"],
    ["hit.png", sound, "is not really a PNG"],
    ["hit.png", sized(4097, 2), "is 4097 by 2 pixels, and the limit is 4096"],
    ["hit.png", 8 * MB + 1, "is over the limit of 8 MB"],
    ["hit1.wav", sound.subarray(0, -100), "is cut short"],
    ["hit1.wav", picture, "is not really a WAV"],
    ["hit1.wav", edited(sound, (wav) => wav.writeUInt16LE(2, 20)), "is a kind of WAV file"],
    ["hit1.wav", edited(sound, (wav) => wav.writeUInt32LE(0, 40)), "holds no sound"],
    ["hit1.wav", 50 * MB + 1, "is over the limit of 50 MB"],
    ["song.mp3", 5 * MB, "cannot be used as it is. Export it as WAV"],
  ]) {
    it(`is unusable when ${file} ${reason}`, () => {
      const { images, sounds, unusable } = submit({ [file]: content });
      const name = file.slice(0, -4);
      expect({ ...images, ...sounds }).to.not.have.property(name);
      expect(unusable[name]).to.contain(`${file} ${reason}`);
    });
  }

  it("takes a recording whose length was never filled in", () => {
    const streamed = edited(sound, (wav) => wav.writeUInt32LE(0xffffffff, 40));
    expect(inspectWav(streamed)).to.eql(pack.media.sounds.hit1);
  });

  it("stops reading at the limits on the number of files, their bytes and their pixels", () => {
    const many = (count, content, ending = "png") =>
      Object.fromEntries(
        Array.from({ length: count }, (_, at) => [`p${100 + at}.${ending}`, content]),
      );
    const crowded = submit({ ...many(300, 10), ...many(200, picture) });
    expect(Object.keys(crowded.assets)).to.have.lengthOf(200);
    expect(crowded.unusable.p399).to.contain("limit of 200");
    expect(crowded.notes).to.have.lengthOf(6);
    const heavy = submit({ "a.wav": Buffer.alloc(41 * MB), "b.wav": 41 * MB });
    expect(heavy.unusable.b).to.contain("80 MB in all");
    const { p102, p103 } = submit(many(4, sized(4096, 4096))).unusable;
    expect([p102, p103].map((reason) => /million pixels/.test(reason))).to.eql([false, true]);
  });

  it("is never taken for whole when it is cut short, and never throws when it is garbled", () => {
    for (const [inspect, bytes] of [
      [inspectPng, picture],
      [inspectWav, sound],
    ]) {
      const garbling = fc.array(fc.tuple(fc.nat(60), fc.nat(255)));
      fc.assert(
        fc.property(fc.nat(bytes.length - 2), garbling, (length, changes) => {
          expect(inspect(bytes.subarray(0, length))).to.have.property("flaw");
          const facts = inspect(
            edited(bytes, (file) => changes.forEach(([at, to]) => (file[at] = to))),
          );
          if (!facts.flaw)
            expect(Object.values(facts).every((one) => one > 0 && one < Infinity)).to.be.true;
        }),
        { seed: 1 },
      );
    }
  });
});
