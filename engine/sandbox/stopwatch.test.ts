import { install } from "@sinonjs/fake-timers";
import { expect } from "chai";
import { Fuel } from "./fuel";
import { Watchdog } from "./worker-link";

describe("the limits in seconds", () => {
  const { cpuUsage } = process;
  let clock, usedMs;

  beforeEach(() => {
    clock = install({ toFake: ["setInterval", "clearInterval", "performance"] });
    usedMs = 0;
    process.cpuUsage = () => ({ user: usedMs * 1000, system: 0 });
  });
  afterEach(() => {
    clock.uninstall();
    process.cpuUsage = cpuUsage;
  });

  /** `share` is how many processors the process gets. */
  function secondsUntil(isOver, share) {
    let seconds = 0;
    for (; !isOver() && seconds < 1000; seconds++) {
      usedMs += 1000 * share;
      clock.tick(1000);
    }
    return seconds;
  }

  for (const [share, seconds] of [
    [4, 11],
    [1, 11],
    [0.25, 41],
    [0, 321],
  ]) {
    it(`have the watchdog bark after ${seconds} s on ${share} processors`, () => {
      let barked = false;
      new Watchdog(() => (barked = true)).feed();
      expect(secondsUntil(() => barked, share)).to.equal(seconds);
    });
  }

  for (const [share, seconds] of [
    [4, 7],
    [0.25, 22],
  ]) {
    it(`stop a loop of slow built-ins after ${seconds} s on ${share} processors`, () => {
      const fuel = new Fuel();
      expect(secondsUntil(() => fuel.burn(), share)).to.equal(seconds);
    });
  }
});
