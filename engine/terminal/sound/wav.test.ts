import { expect } from "chai";
import fc from "fast-check";
import { inspectWav } from "../../core/media-files";
import { damaged, fuzz } from "../../testing/fuzz";
import { decodeWav, encodeWav, secondsOf } from "./wav";

const sounds = fc
  .tuple(
    fc.constantFrom(8000, 44100),
    fc.integer({ min: 1, max: 2 }),
    fc.int16Array({ minLength: 1 }),
  )
  .map(([rate, channels, one]) => ({ rate, channels, data: Int16Array.of(...one, ...one) }));

describe("WAV files", () => {
  it("are read as they were written", () => {
    const property = fc.property(sounds, (sound) => {
      expect(decodeWav(encodeWav(sound, { volume: 1 }))).to.eql(sound);
    });
    fuzz(property, 50);
  });

  it("when damaged, play exactly if the grader takes them, and for as long", () => {
    const formats = fc.constantFrom([1, 8], [1, 16], [1, 24], [1, 32], [3, 32], [0xfffe, 16]);
    const files = fc.tuple(sounds, formats).map(([sound, [encoding, bits]]) => {
      const file = encodeWav(sound, { volume: 1 });
      file.writeUInt16LE(encoding, 20);
      file.writeUInt16LE(bits, 34);
      return file;
    });
    const property = fc.property(damaged(files), (bytes) => {
      const [facts, samples] = [inspectWav(bytes), decodeWav(bytes)];
      if ("flaw" in facts) expect(samples).to.equal(undefined);
      else
        expect(secondsOf(samples))
          .to.be.above(0)
          .and.closeTo(facts.seconds, 1 / samples.rate);
    });
    fuzz(property, 1000);
  });
});
