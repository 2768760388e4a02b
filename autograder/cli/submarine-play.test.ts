import { expect } from "chai";
import { solutionFiles } from "../testing/command";
import { textsIn } from "../../engine/core/frame";
import { collidersIn } from "../../engine/core/hit-shapes";
import { tap } from "../../engine/core/input";
import { Playback } from "../../engine/core/playback";
import { startSession } from "../../engine/sandbox/testing/run";

/** The finished Submarine at its menu, as a view plays it. */
async function open(replay?) {
  const session = await startSession(solutionFiles("submarine"), {
    id: "submarine",
    entry: "given/main.ts",
  });
  const source = {
    start: async () => ({ frames: [], logs: [] }),
    async advance(inputsByTick) {
      const frames = [];
      session.advance(inputsByTick, frames);
      return { frames, logs: [] };
    },
    close() {},
  };
  const playback = new Playback({ assignment: "submarine", source, nextSeed: () => 1, replay });
  await playback.restart();
  await playback.step();
  return {
    playback,
    words: () =>
      textsIn(playback.frame)
        .map(({ text }) => text)
        .join(),
    press(key: string, ticks = 3) {
      for (const input of tap(key)) playback.send(input);
      return playback.step(ticks);
    },
  };
}

describe("Submarine, as a person plays it", () => {
  it("says for a while that there is no recording yet", async () => {
    const { playback, press, words } = await open();
    await press("up");
    await press("enter", 60);
    expect(words()).to.contain("There is no recording to play yet.");
    await playback.step(180);
    expect(words()).to.contain("Play Recording").and.not.contain("There is no");
  });

  it("has circles for bubbles, boxes for the submarine and mines, and none in the HUD", async () => {
    const { playback, press } = await open();
    await press("enter", 120);
    const shapes = collidersIn(playback.frame, { width: 900, height: 900 }).map(
      ({ image, fragment, hitShape = "box" }) =>
        `${/sub|mine|bubble/.exec(image ?? fragment)} ${hitShape}`,
    );
    expect([...new Set(shapes)]).to.have.members(["sub box", "mine box", "bubble circle"]);
  });

  it("keeps Game Over up under taps of Space, but obeys those that a recording holds", async () => {
    const { playback, press, words } = await open();
    await press("enter");
    // On every tick, since the screen's very first is the one that is easy to miss.
    while (!words().includes("GAME OVER") && playback.frame.tick < 7000) await press("space", 1);
    const over = playback.recording;
    while (words().includes("GAME OVER")) await press("space", 1);
    expect(playback.frame.tick - over.ticks).to.be.within(180, 183);

    const inputs = [
      ...over.inputs,
      ...tap("space").map((one) => ({ ...one, tick: over.ticks + 9 })),
    ];
    const replay = await open({ ...over, inputs, ticks: over.ticks + 12 });
    await replay.playback.step(over.ticks + 12);
    expect(replay.words()).to.contain("Play Recording");
  });
});
