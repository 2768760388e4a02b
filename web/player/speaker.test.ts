import { readFileSync } from "node:fs";
import { expect } from "chai";
import { builtFile } from "../../autograder/system/installation";
import { partsPage } from "../testing/parts";
import { visitors } from "../testing/site";

/** Gives the page a real speaker, a clock that tests move, and a list of what is sounding. */
function setUp(wav: number[]) {
  const sounding = new Map();
  const { start, stop, connect } = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    connect(gain) {
      this.volume = gain.gain;
      return connect.call(this, gain);
    },
    start(when = 0, from = 0) {
      sounding.set(this, { from: Math.round(from * 100) / 100, loops: this.loop });
      start.call(this, when, from);
    },
    stop(when) {
      if (when) sounding.get(this).fades = Math.round(when - this.context.currentTime);
      else sounding.delete(this);
      stop.call(this, when);
    },
  });
  const decoding = [];
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (bytes) {
    decoding.push(decodeAudioData.call(this, bytes));
    return decoding.at(-1);
  };
  let now = 0;
  performance.now = () => now;
  const warnings = [];
  const speaker = new globalThis.parts.Speaker((warning) => warnings.push(warning));
  speaker.use({
    sounds: {},
    readSound: async (name) => new Uint8Array(name === "tune" ? wav : [1, 2]).buffer,
  });
  globalThis.after = async (steps) => {
    for (const [step, value = 1, name = "tune"] of steps) {
      if (step === "wait") now += value * 1000;
      else if (step in speaker) speaker[step](value);
      else speaker.play({ action: step, name, value });
      await new Promise((resolve) => setTimeout(resolve));
      await Promise.allSettled(decoding);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [
      ...warnings.splice(0),
      ...[...sounding].map(([node, how]) => ({ ...how, volume: node.volume.value })),
    ];
  };
}

describe("the browser's speaker", () => {
  const visit = visitors();
  let server;
  before(async () => (server = await partsPage(new URL("speaker.ts", import.meta.url))));
  after(() => server?.close());

  it("obeys every cue, and falls silent for pause, mute and restart", async () => {
    const page = await visit(server.url);
    await page.evaluate(setUp, [
      ...readFileSync(builtFile("packs", "froggy", "assets", "win.wav")),
    ]);
    const after = (...steps) => page.evaluate((all) => globalThis.after(all), steps);
    const music = (from, rest = {}) => [{ from, loops: true, volume: 0.5, ...rest }];

    expect(await after(["sound"], ["music-loop", 0.5]), "before a key or click").to.eql([]);
    await page.mouse.click(1, 1);
    expect(await after(["wait", 0.1], ["unlock"])).to.eql(music(0.1));
    expect(await after(["suspend", true], ["wait", 9])).to.eql([]);
    expect(await after(["suspend", false]), "it kept its place").to.eql(music(0.1));
    expect(await after(["mute", true], ["sound"], ["wait", 0.1])).to.eql([]);
    expect(await after(["mute", false]), "it ran on unheard").to.eql(music(0.2));
    expect(await after(["music-pause"], ["wait", 9])).to.eql([]);
    expect(await after(["music-resume"], ["music-volume", 0.25])).to.eql(
      music(0.2, { volume: 0.25 }),
    );
    expect(await after(["music-fade", 4])).to.eql(music(0.2, { volume: 0.25, fades: 4 }));
    expect(await after(["music-once", 0.5])).to.eql(music(0, { loops: false }));
    expect(await after(["music-stop"], ["sound", 0.75])).to.eql([
      { from: 0, loops: false, volume: 0.75 },
    ]);
    expect(await after(["music-loop"], ["reset"])).to.eql([]);
    expect(await after(["sound", 1, "bad"], ["sound", 1, "bad"])).to.eql([
      "assets/bad.wav cannot be played. Save it as a 16-bit WAV.",
    ]);
  });

  it("resumes at a click after iOS has interrupted it", async () => {
    const page = await visit(server.url);
    await page.mouse.click(1, 1);
    const resumed = await page.evaluate(() => {
      const resumedFrom = [];
      AudioContext.prototype.resume = async function () {
        resumedFrom.push(this.state);
        throw new DOMException("The call is not over.", "InvalidStateError");
      };
      const speaker = new globalThis.parts.Speaker(() => {});
      for (const value of ["running", "interrupted", "interrupted", "running"]) {
        Object.defineProperty(AudioContext.prototype, "state", { value, configurable: true });
        speaker.unlock();
      }
      return resumedFrom;
    });
    expect(resumed).to.eql(["interrupted", "interrupted"]);
  });
});
