import { expect } from "chai";
import { tap } from "../../core/input";
import { runCode, startSession } from "../../sandbox/testing/run";

const IMPORT = 'import * as kit from "arcade-workbench/simplegame";';
const START = "kit.runGame({ update() {}, draw() {}, onKeyDown() {}, ...hooks });";

/** `code` is on line 2, and may fill in `hooks`. */
const program = (code) => `${IMPORT} const hooks = {}, log = console.log;\n${code}\n${START}`;
const run = (code, ticks = 0) => runCode(program(code), { id: "beathero", ticks });

async function logsOf(code, ticks = 0) {
  const { logs, fault } = await run(code, ticks);
  expect(fault).to.equal(undefined);
  return logs;
}

describe("the SimpleGame kit", () => {
  it("moves, turns and changes an element about its centre, through any copy of it", async () => {
    const logs = await logsOf(`
      const made = kit.createElement("Panel.png", [100, 200]), copy = { ...made, speed: 2 };
      const edges = () => ["left", "right", "top", "bottom"].map((edge) => kit.getPosition(made, edge));
      kit.moveByOffset(copy, [0.5, 10]); log(kit.getPosition(made, "center"), edges());
      kit.moveToPosition(copy, [0, 0]); kit.rotateBy(copy, -90); log(kit.getRotationAngle(made), edges());
      kit.rotateBy(copy, 450); kit.changeImage(copy, "hit"); log(kit.getRotationAngle(made), kit.getImage(made), edges());
    `);
    expect(logs).to.eql([
      "[100.5, 210] [0.5, 200.5, 178, 242]",
      "270 [-32, 32, -100, 100]",
      "0 hit [-40, 40, -40, 40]",
    ]);
  });

  it("draws what draw asks for, in order", async () => {
    const { frames } = await run(
      `const arrow = kit.createElement("arrow-pink", [100, 50]); kit.rotateBy(arrow, 90);
      hooks.draw = () => {
        kit.drawBackgroundImage("panel", "navy"); kit.drawElement(arrow); kit.drawTextOnScreen(7, [1, 2]);
        kit.drawTextOnScreen("a", [3, 4], { fontSize: 9, color: [255, 0, 0], outlineColor: "black", bold: true, alpha: 0.5, align: "left" });
      };`,
      1,
    );
    const [fill, backdrop, arrow, plain, styled] = frames[0].commands;
    expect(fill).to.include({ kind: "rect", color: 0x000080, width: 750, height: 750 });
    expect(backdrop).to.include({ image: "panel", x: 0, y: 0, width: 750, height: 750 });
    expect(arrow).to.include({ id: 1, image: "arrow-pink", x: 60, y: 10, rotation: 90 });
    expect(plain).to.include({ text: "7", x: 1, y: 2, size: 24, color: 0xffffff, align: "center" });
    expect(styled).to.include({
      size: 9,
      color: 0xff0000,
      outlineColor: 0,
      bold: true,
      alpha: 0.5,
      align: "left",
    });
  });

  it("runs keys, callbacks, update and draw, in that order", async () => {
    const logs = [];
    const code = `kit.scheduleCallbackAfter(() => log("callback"), 0);
      Object.assign(hooks, { update: () => log("update"), draw: () => log("draw"), onKeyDown: (key) => log(kit.getKeyPressed(key)) });`;
    const session = await startSession({ "main.ts": program(code) }, { id: "beathero", logs });
    const keys = ["space", "enter", "escape", "up", "down", "left", "right", "a", "7", "é"];
    session.advance([keys.flatMap(tap)], []);
    expect(logs).to.eql([...keys, "callback", "update", "draw"]);
  });

  it("calls back on time without drifting, and cancels every entry of a function", async () => {
    const logs = await logsOf(
      `const say = (word) => () => log(word, Math.round(performance.now() * 0.06)), every = say("every"), never = say("never");
      kit.scheduleCallbackEvery(every, 0.11); kit.scheduleCallbackAfter(say("once"), 0.25);
      kit.scheduleCallbackAfter(never, 0.1); kit.scheduleCallbackEvery(never, 0.1); kit.cancelCallbackSchedule(never);
      kit.scheduleCallbackAfter(() => kit.cancelCallbackSchedule(every), 0.6);`,
      60,
    );
    expect(logs).to.eql(["every 7", "every 13", "once 15", "every 20", "every 26", "every 33"]);
  });

  it("steers the music, and knows whether it is playing", async () => {
    const { frames, logs } = await run(
      `const music = (action, options) => kit.manageBackgroundMusic("upbeat", action, options);
      log(music("is-playing"), music("play", { volume: 0.5 }), kit.manageBackgroundMusic("mellow", "is-playing"));
      log(music("pause"), music("resume"), music("change-volume", { volume: 0.2 }), music("stop"));
      log(music("play-once"), music("fadeout", { seconds: 0.5 })); kit.playSoundClip("hit1");
      for (const seconds of [0.4, 0.6]) kit.scheduleCallbackAfter(() => log(music("is-playing")), seconds);`,
      40,
    );
    expect(logs).to.eql([
      "false true false",
      "false true true false",
      "true true",
      "true",
      "false",
    ]);
    expect(frames[0].cues.map(({ action, value }) => `${action} ${value}`)).to.eql([
      ...["music-loop 0.5", "music-pause 0.5", "music-resume 0.5", "music-volume 0.2"],
      ...["music-stop 0.2", "music-once 0.2", "music-fade 0.5", "sound 1"],
    ]);
  });

  it("warns once about drawing outside draw, and about changes inside it", async () => {
    const { frames, logs } = await run(
      `const arrow = kit.createElement("hit");
      hooks.update = () => kit.drawElement(arrow); hooks.draw = () => kit.rotateBy(arrow, 1);`,
      3,
    );
    expect(frames.flatMap(({ commands }) => commands)).to.eql([]);
    expect(logs).to.have.lengthOf(2);
    expect(logs[0]).to.contain("drawElement shows nothing unless it is called from draw");
    expect(logs[1]).to.contain("rotateBy was called while draw was running");
  });

  for (const [call, sentence] of [
    ['createElement("hit", 100, 200)', "center must be two numbers in square brackets"],
    ["moveByOffset(arrow, [0, arrow.speed])", "The y of moveByOffset's offset must be a number"],
    ["moveToPosition(arrow, [NaN, 0])", "The x of moveToPosition's center must be a number"],
    ["drawElement([][0])", "was given undefined. Look for an empty list"],
    ['getImage("hit")', "getImage needs an element made by createElement"],
    ['rotateBy(arrow, "90")', 'degrees must be a number, but it was given "90"'],
    ["drawTextOnScreen(arrow, [0, 0])", "text must be a string or a number"],
    ["scheduleCallbackAfter(log(), 1)", "no () after it"],
    ["scheduleCallbackEvery(log, -1)", "seconds must be 0 or more"],
    ['getKeyPressed("up")', "needs the number that onKeyDown receives"],
    ["runGame({ update() {} })", "runGame's draw must be a function"],
  ]) {
    it(`explains ${call}`, async () => {
      const { fault } = await run(`const arrow = kit.createElement("hit"); kit.${call};`);
      expect(fault).to.contain("main.ts:2: ").and.contain(sentence);
    });
  }

  for (const [call, sentence] of [
    ['createElement("arow-pink")', 'Did you mean "arrow-pink"?'],
    ['getPosition(arrow, "centre")', 'Did you mean "center"?'],
    ['drawTextOnScreen("a", [0, 0], 32)', "style must be in braces"],
    ['drawTextOnScreen("a", [0, 0], { colour: "red" })', 'Did you mean "color"?'],
    ['drawTextOnScreen("a", [0, 0], { bold: true, fontsize: 9 })', 'Did you mean "fontSize"?'],
    ['drawTextOnScreen("a", [0, 0], { fontSize: 0 })', "fontSize must be from 1 to 1000"],
    ['drawBackground("background9")', 'There is no picture called "background9"'],
    ['playSoundClip("hit")', 'There is no sound called "hit"'],
    ['manageBackgroundMusic("upbeat", "start")', 'cannot be "start". Choose from: "play"'],
    ['manageBackgroundMusic("upbeat", "play", { volume: 50 })', "must be from 0 to 1"],
    ['changeImage(arrow, "mis")', 'Did you mean "miss"?'],
    ['drawTextOnScreen("a", [0, 0], { color: "goldd" })', 'Did you mean "gold"?'],
  ]) {
    it(`reports ${call} once, and goes on`, async () => {
      const code = `const arrow = kit.createElement("hit"); hooks.draw = () => kit.${call};`;
      const session = await startSession({ "main.ts": program(code) }, { id: "beathero" });
      session.advance([[], [], []], []);
      expect(session.forgiven).to.have.lengthOf(1);
      expect(session.forgiven[0].message).to.contain(sentence);
      expect(session.forgiven[0].location).to.include({ file: "main.ts", line: 2 });
    });
  }

  it("still shows what a small mistake was meant to show", async () => {
    const { frames } = await run(
      `const arrow = kit.createElement("arow-pink"); kit.changeImage(arrow, "nothing");
      kit.manageBackgroundMusic("upbeat", "play", { volume: 50 });
      hooks.draw = () => { kit.drawBackground("nothing"); kit.drawElement(arrow); kit.drawTextOnScreen("a", [0, 0], { fontSize: 9, color: "goldd", blod: true }); };`,
      1,
    );
    const [fill, arrow, text] = frames[0].commands;
    expect(fill).to.include({ kind: "rect", color: 0x808080 });
    expect(arrow).to.include({ image: "arrow-pink" });
    expect(text).to.include({ size: 9, color: 0xffffff, outlineColor: 0 });
    expect(frames[0].cues).to.eql([{ action: "music-loop", name: "upbeat", value: 1 }]);
  });

  it("stops a game that schedules a repeat on every tick", async () => {
    const { fault } = await run("hooks.update = () => kit.scheduleCallbackEvery(log, 99);", 1100);
    expect(fault).to.contain("1000 callbacks are already waiting");
  });
});
