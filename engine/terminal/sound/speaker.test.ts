import { install } from "@sinonjs/fake-timers";
import { expect } from "chai";
import { wav } from "../testing/fixtures";
import { Speaker } from "./speaker";
import { decodeWav, secondsOf } from "./wav";

describe("Speaker", () => {
  let clock, speaker, voices, warnings;
  const cue = (action, name = "tune", value = 1) => speaker.play({ action, name, value });
  const pass = (seconds) => clock.tick(seconds * 1000);
  /** The length and first sample of everything that is sounding. */
  const heard = () =>
    voices.filter((voice) => voice.on).map(({ samples }) => [secondsOf(samples), samples.data[0]]);

  beforeEach(() => {
    clock = install({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"], now: 1e6 });
    [voices, warnings] = [[], []];
    const play = (bytes, onEnd) => {
      const stop = () => (voice.on = false);
      const voice = { on: true, samples: decodeWav(bytes), stop, end: () => (stop(), onEnd()) };
      voices.push(voice);
      return voice;
    };
    speaker = new Speaker({
      assets: { "tune.wav": wav(10), "hop.wav": wav(1), "bad.wav": Buffer.from("RIFF") },
      muted: false,
      onWarning: (warning) => warnings.push(warning),
      player: { works: true, play, close() {} },
    });
  });
  afterEach(() => clock.uninstall());

  it("plays a sound at its volume, and holds back a flood", () => {
    cue("sound", "hop", 0.5);
    cue("sound", "hop");
    expect(heard()).to.eql([[1, 5000]]);
    for (let times = 0; times < 30; times++) {
      pass(0.1);
      cue("sound", "hop");
    }
    expect(heard()).to.have.length(8);
  });

  it("loops music that loops, but never faster than it lasts", () => {
    cue("music-loop");
    voices[0].end();
    pass(9);
    expect(heard()).to.eql([]);
    pass(1);
    expect(heard()).to.eql([[10, 10000]]);
    cue("music-once");
    voices[2].end();
    pass(30);
    expect(heard()).to.eql([]);
  });

  it("resumes where the game or the view paused it, once both allow", () => {
    cue("music-loop");
    pass(3);
    cue("music-pause");
    speaker.suspend(true);
    pass(5);
    cue("music-resume");
    expect(heard()).to.eql([]);
    speaker.suspend(false);
    expect(heard()).to.eql([[7, 10000]]);
  });

  it("runs on unheard while muted", () => {
    cue("music-loop");
    cue("sound", "hop");
    speaker.muted = true;
    pass(14);
    cue("sound", "hop");
    expect(heard()).to.eql([]);
    speaker.muted = false;
    expect(heard()).to.eql([[6, 10000]]);
  });

  it("follows a stream of volume changes with one restart", () => {
    cue("music-loop");
    for (const volume of [0.9, 0.5, 0.2]) cue("music-volume", "tune", volume);
    pass(0.25);
    expect(heard()).to.eql([[9.75, 2000]]);
    expect(voices).to.have.length(2);
  });

  it("fades out past the end of a round, and stays silent", () => {
    cue("music-loop");
    pass(9);
    cue("music-fade", "tune", 2);
    const { data } = voices[1].samples;
    expect([data.length, data[0], data[4000]]).to.eql([8000, 10000, 5000]);
    voices[1].end();
    pass(30);
    expect(heard()).to.eql([]);
  });

  it("stops on a cue and on a reset", () => {
    for (const stop of [() => cue("music-stop"), () => speaker.reset()]) {
      cue("music-loop");
      expect(heard()).to.have.length(1);
      stop();
      expect(heard()).to.eql([]);
    }
  });

  it("names a damaged sound once", () => {
    cue("sound", "bad");
    cue("music-loop", "bad");
    expect(warnings).to.eql(["assets/bad.wav cannot be played. Save it as a 16-bit WAV."]);
  });
});

describe("decodeWav", () => {
  it("reads 8, 24 and 32 bits and floats, and refuses compressed sound", () => {
    const firstSample = (encoding, bytes) => {
      const file = Buffer.concat([wav(1).subarray(0, 44), Buffer.from(bytes)]);
      file.writeUInt32LE(bytes.length, 40);
      file.writeUInt16LE(encoding, 20);
      file.writeUInt16LE(bytes.length * 8, 34);
      return decodeWav(file)?.data[0];
    };
    expect(firstSample(1, [0x40])).to.equal(-0x4000);
    expect(firstSample(1, [9, 0, 0xc0])).to.equal(-0x4000);
    expect(firstSample(1, [9, 9, 0, 0xc0])).to.equal(-0x4000);
    expect(firstSample(3, [0, 0, 0, 0xbf])).to.equal(-0x3fff);
    expect(firstSample(2, [0, 0])).to.equal(undefined);
  });
});
