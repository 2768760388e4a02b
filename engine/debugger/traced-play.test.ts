import { expect } from "chai";
import { builtPack, wasm } from "../sandbox/testing/run";
import { scriptOfGame } from "../trace/script";
import { TracedCode } from "../trace/traced-code";
import { Replays } from "./replays";
import { TracedPlay } from "./traced-play";

/** No line of it runs on a tick but 100, 200 and 300. */
const MAIN = `import { runGame } from "arcade-workbench/pygame";
let rings = 0;
setInterval(() => {
  rings++;
}, 100_000 / 60);
runGame({ handleEvent: Boolean, update: Boolean, display: Boolean }, [100, 100]);`;

async function start(ticks: number) {
  const pack = builtPack("froggy");
  const setup = { pack, files: { "main.ts": MAIN }, media: pack.media };
  const code = new TracedCode(setup);
  const recordings = [];
  const record = code.recording.bind(code);
  code.recording = (from) => (recordings.push(from), record(from));
  const script = scriptOfGame({ entry: "main.ts", seed: 1, ticks, inputs: [] });
  const tools = { wasm: await wasm, code, onProgress() {} };
  const replays = await Replays.start({ script, lastTick: ticks }, tools, () => {});
  return { play: new TracedPlay(replays, setup), recordings };
}

describe("stepping through a play", () => {
  it("leaps the ticks on which no line ran, and traces none of them again", async () => {
    const { play, recordings } = await start(390);
    const { moment } = await play.move({ tick: 390, index: 0 }, "line", -1);
    expect(moment.stack[0]).to.include({ tick: 300, line: 4 });
    expect(await play.move(moment, "line", 1)).to.eql({});
    await new Promise(setImmediate);
    expect(recordings).to.have.lengthOf.at.most(2);
  });

  it("goes by one tick, whether or not a line ran on it", async () => {
    const { play } = await start(100);
    const { moment } = await play.move({ tick: 100, index: 0 }, "tick", -1);
    expect(moment).to.include({ tick: 99, stepCount: 0 });
    expect(await play.move({ tick: 100, index: 0 }, "tick", 1)).to.eql({});
  });
});
