import { install } from "@sinonjs/fake-timers";
import { expect } from "chai";
import { Fuel } from "./fuel";
import { Watchdog } from "./watchdog";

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
      for (let lap = 0; lap < 4; lap++) {
        usedMs += 250 * share;
        clock.tick(250);
      }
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
      new Watchdog(() => (barked = true)).feed(10);
      expect(secondsUntil(() => barked, share)).to.equal(seconds);
    });
  }

  it("charge each of eight Workers on two processors a quarter of the time", () => {
    let barks = 0;
    for (let worker = 0; worker < 8; worker++) new Watchdog(() => barks++).feed(10);
    expect(secondsUntil(() => barks > 0, 2)).to.equal(41);
    secondsUntil(() => barks === 8, 2);
  });

  it("end a Worker that keeps answering, once its budget is spent", () => {
    let barked = false;
    const [watchdog, budget] = [new Watchdog(() => (barked = true)), { seconds: 30 }];
    expect(secondsUntil(() => barked || watchdog.feed(10, budget), 0.5)).to.equal(60);
  });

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
