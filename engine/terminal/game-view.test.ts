import { expect } from "chai";
import { Playback } from "../core/playback";
import { GameView } from "./game-view";
import { text } from "./testing/fixtures";

const GAME = {
  id: "count",
  title: "Count",
  screen: { width: 960, height: 528 },
  controls: "arrows count",
  heldKeys: [],
  usesPointer: false,
};

/** A view of a game that shows its tick. `onTick` may add logs or a fault. */
async function open({ onTick = () => ({}), replay = undefined, heldKeys = [] } = {}) {
  let [tick, now] = [0, 0];
  const received = [];
  const source = {
    start: async () => ((tick = 0), { frames: [], logs: [] }),
    async advance([inputs]) {
      received.push(...inputs);
      const frame = {
        tick: ++tick,
        commands: [text(`frame ${tick}.`, { x: 480, y: 12 })],
        cues: [],
      };
      const extra = onTick(tick);
      return { frames: extra.fault ? [] : [frame], logs: [], ...extra };
    },
    close() {},
  };
  const playback = new Playback({ assignment: "count", source, nextSeed: () => 7, replay });
  const host = {
    size: { width: 80, height: 24 },
    plain: false,
    redraw() {},
    hasQuit: false,
    quit: () => (host.hasQuit = true),
  };
  const files = { "Count.ts": "first();\n  second();\n" };
  const view = new GameView(
    { game: { ...GAME, heldKeys }, playback, assets: {}, files, mute: true },
    host,
  );
  await playback.restart();
  const settle = () => new Promise(setImmediate);
  return {
    host,
    received,
    lines: () => view.draw().lines,
    screen: () => view.draw().lines.join("\n"),
    async press(...keys) {
      for (const key of keys) await settle(view.handle({ type: "key", key, action: "press" }, now));
    },
    async run(ticks) {
      for (let left = ticks; left > 0; left--) await settle(view.pump((now += 1000 / 60)));
    },
  };
}

describe("GameView", () => {
  it("pauses, steps and goes back, and keeps its own keys from the game", async () => {
    const { run, press, screen, received } = await open();
    await run(5);
    await press("p", "x", "pageup", "b", ".", ".", ",");
    await run(5);
    expect(screen()).to.contain("frame 6.").and.contain("PAUSED").and.contain("tick 6, seed 7");
    expect(received.map(({ key }) => key)).to.eql(["x", "x"]);
  });

  it("shows the last line of the log, a panel when there is room, and all of it on Tab", async () => {
    const { run, press, lines, screen, host } = await open({
      onTick: (tick) => ({ logs: [`line ${tick}.`] }),
    });
    await run(60);
    expect(lines()[23]).to.contain("> line 60.").and.contain("Tab log");
    expect(screen()).not.to.contain("line 59.");
    host.size = { width: 80, height: 30 };
    expect(screen()).to.contain("line 56.").and.contain("frame 60.");
    await press("tab", "home");
    await run(5);
    expect(lines()[1]).to.contain("line 1.");
    await press("down");
    expect(lines()[1]).to.contain("line 2.");
    await press("escape");
    expect(screen()).to.contain("frame 60.");
  });

  it("shows a fault's place, line of code and whole message, and retries", async () => {
    const words = Array.from({ length: 60 }, (_, index) => `word${index}`);
    const fault = { message: words.join(" "), location: { file: "Count.ts", line: 2 } };
    const { run, press, screen } = await open({ onTick: (tick) => (tick === 3 ? { fault } : {}) });
    await run(5);
    expect(screen()).to.contain("Count.ts:2").and.contain("2 | second();").and.contain("r retry");
    expect(screen().match(/word\d+/g)).to.eql(words);
    await press("r");
    await run(1);
    expect(screen()).to.contain("frame 1.").and.not.contain("word");
  });

  it("leads to the rest of a message that is longer than the screen", async () => {
    const fault = { message: `${"long\n".repeat(40)}the end` };
    const { run, press, screen } = await open({ onTick: () => ({ fault }) });
    await run(1);
    expect(screen()).to.contain("The game stopped").and.contain("Tab shows the rest");
    await press("tab");
    expect(screen()).to.contain("the end");
  });

  it("asks about q and r where letters steer, and plays on at any of the game's keys", async () => {
    const { run, press, screen, host } = await open({ heldKeys: ["w", "a"] });
    await run(2);
    for (const [key, question] of [
      ["q", "QUIT?  MUTED  Press q again"],
      ["r", "RESTART?  MUTED  Press r again"],
    ]) {
      await press(key);
      await run(5);
      expect(screen()).to.contain(question).and.contain("frame 2.");
    }
    await press("w");
    await run(1);
    await press("q");
    expect(screen()).to.contain("frame 3.");
    expect(host.hasQuit).to.equal(false);
    await press("q");
    expect(host.hasQuit).to.equal(true);
  });

  it("says that the past is playing, and latches no key in it", async () => {
    const { run, press, screen, received } = await open({ heldKeys: ["up"] });
    await run(5);
    await press(",", ",", "p", "up");
    expect(screen()).to.contain("THE PAST");
    await run(5);
    expect(screen()).to.contain("a tap keeps going").and.not.contain("PAST");
    expect(received).to.eql([]);
  });

  it("waits while the terminal is too small", async () => {
    const { run, screen, host } = await open();
    await run(2);
    host.size = { width: 79, height: 12 };
    await run(10);
    expect(screen()).to.contain("too small: 79x12").and.contain("80 columns and 24 rows");
    host.size = { width: 1, height: 1 };
    expect(screen()).to.equal("T");
    host.size = { width: 80, height: 24 };
    expect(screen()).to.contain("frame 2.");
  });

  it("says when a replay has ended", async () => {
    const { run, screen } = await open({ replay: { seed: 1, ticks: 3, inputs: [] } });
    await run(6);
    expect(screen()).to.contain("frame 3.").and.contain("ENDED").and.contain("r watch again");
  });
});
