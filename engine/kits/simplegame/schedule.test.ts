import { expect } from "chai";
import { runCode } from "../../sandbox/testing/run";

const run = (call) =>
  runCode(
    `import * as kit from "arcade-workbench/simplegame";
     kit.${call}; kit.runGame({ update() {}, draw() {}, onKeyDown() {} });`,
    { id: "beathero", ticks: 0 },
  );

describe("a slip in scheduling a call", () => {
  it("earns a warning if the wait looks like milliseconds, and not if it lasts a game", async () => {
    expect((await run("scheduleCallbackAfter(() => {}, 250)")).logs.join()).to.contain(
      "mean 0.25?",
    );
    expect((await run("scheduleCallbackAfter(() => {}, 120)")).logs).to.eql([]);
  });

  it("shows how to pass an argument, if the function was called too soon", async () => {
    const { fault } = await run("scheduleCallbackAfter([].push(1), 1)");
    expect(fault).to.contain("() => remove(beat)");
  });
});
