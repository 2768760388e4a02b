import { expect } from "chai";
import { Pacer } from "./clock";
import { tap } from "./input";
import { Playback, type FrameSource } from "./playback";

/** A game that plays a sound named after each key, and fails on "x". */
function echoGame(): FrameSource {
  let tick = 0;
  return {
    start: async () => ({ frames: [], logs: [`from ${(tick = 0)}`] }),
    advance: async (inputsByTick) => {
      if (inputsByTick.flat().some((input) => input.key === "x")) {
        return { frames: [], logs: [], fault: { message: "no" } };
      }
      const cuesOf = (inputs) =>
        inputs.map(({ key }) => ({ action: "sound", name: key, value: 1 }));
      const frames = inputsByTick.map((inputs) => ({
        tick: ++tick,
        commands: [],
        cues: cuesOf(inputs),
      }));
      return { frames, logs: [] };
    },
    close() {},
  };
}

async function started(replay?) {
  const playback = new Playback({
    assignment: "echo",
    source: echoGame(),
    nextSeed: () => 3,
    replay,
  });
  await playback.restart();
  return playback;
}

describe("playback", () => {
  it("paces 60 ticks a second at any display rate", () => {
    for (const rate of [30, 60, 75, 144]) {
      const pacer = new Pacer();
      const ticks = Array.from({ length: 10 * rate + 1 }, (_, at) => pacer.due((at * 1000) / rate));
      expect(ticks.reduce((sum, due) => sum + due)).to.equal(601);
    }
  });

  it("replays what it recorded, ignoring the player, and then ends", async () => {
    const live = await started();
    await live.step(2);
    live.send({ type: "keydown", key: "a" });
    await live.step(3);
    const replay = await started(live.recording);
    replay.send({ type: "keydown", key: "b" });
    await replay.step(99);
    expect(live.history[2].cues).to.have.lengthOf(1);
    expect(replay.history).to.deep.equal(live.history);
    expect(replay.state).to.equal("ended");
  });

  it("records the input that caused a fault, so that the replay fails too", async () => {
    const live = await started();
    await live.step(2);
    live.send({ type: "keydown", key: "x" });
    await live.step();
    const replay = await started(live.recording);
    for (let tick = 0; tick < 3; tick++) await replay.step();
    expect([live.state, replay.state]).to.deep.equal(["failed", "failed"]);
  });

  it("goes back through its history and forward again without running the game", async () => {
    const playback = await started();
    await playback.step(5);
    playback.seek(2);
    playback.stepBack();
    expect(playback.frame?.tick).to.equal(1);
    await playback.step(2);
    expect([playback.frame?.tick, playback.history.length]).to.deep.equal([3, 5]);
  });

  it("drops what is pressed in the past, but lets go of a key that was down before", async () => {
    const playback = await started();
    playback.send({ type: "keydown", key: "held" });
    await playback.step(5);
    playback.seek(2);
    for (const input of [...tap("past"), { type: "keyup", key: "held" } as const])
      playback.send(input);
    await playback.step(3);
    playback.send({ type: "keydown", key: "now" });
    await playback.step();
    expect(playback.recording.inputs.map(({ tick, type, key }) => `${tick} ${type} ${key}`)).to.eql(
      ["1 keydown held", "6 keyup held", "6 keydown now"],
    );
  });

  it("makes up for a late frame, but not for the first", async () => {
    const playback = await started();
    const ticks = [];
    for (const now of [0, 50, 100]) {
      playback.pump(now);
      await new Promise(setImmediate);
      ticks.push(playback.frame.tick);
    }
    expect(ticks).to.eql([1, 2, 5]);
  });

  it("drops an answer from before a restart", async () => {
    const playback = await started();
    playback.pump(0);
    await playback.restart();
    expect(playback.history).to.deep.equal([]);
  });
});
