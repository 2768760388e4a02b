import * as z from "zod";
import type { RectCommand } from "../../../../engine/core/frame";
import { expected } from "../../../../engine/core/marks";
import type { Grading } from "../../../runner/grading";
import { BAR_WIDTH, MAX_AIR, MAX_HEALTH } from "../rules";
import { Dive, LATENCY, type Moment } from "./dive";
import { figure } from "./words";

const MOST = { health: MAX_HEALTH, air: MAX_AIR };
/** A little over one tick's loss, for code that reports before it subtracts. */
const SLACK = 0.05;

export function hudBarChecks({ it, expect, lab }: Grading): void {
  /** Expects a bar to show a value that the controller held during the last few ticks. */
  function expectBar(dive: Dive, which: keyof typeof MOST, when: string, moments: Moment[]): void {
    const ids = dive.play.ask("barIds", z.object({ health: z.number(), air: z.number() }));
    for (let at = LATENCY; at < moments.length; at++) {
      const moment = moments[at];
      const bar = moment.frame.commands.find(
        (one): one is RectCommand => one.kind === "rect" && one.id === ids[which],
      );
      // A game that has ended too soon has no bar, and that is for Part 1 to judge.
      if (!bar && !moment.player && moments[0].player) return;
      const shows = ((bar?.width ?? 0) / BAR_WIDTH) * MOST[which];
      const recent = moments.slice(at - LATENCY, at + 1).map((one) => Math.max(0, one[which]));
      const [low, high] = [Math.min(...recent) - SLACK, Math.max(...recent) + SLACK];
      expect(shows >= low && shows <= high, () => {
        const value = recent[LATENCY];
        const empty = shows === 0 ? " A bar is also empty if it is not given two numbers." : "";
        const saw = `${when}, the ${which} was ${figure(value, 2)} of ${MOST[which]}, but its bar showed ${figure(shows, 2)}.${empty}`;
        if (!bar) return dive.finding(saw, moment);
        const wanted = { ...bar, width: (value / MOST[which]) * BAR_WIDTH || 1 };
        return dive.finding(saw, moment, { ...bar, width: bar.width || 1 }, expected(wanted));
      }).to.equal(true);
    }
  }

  /** The end is judged first, since by then a bar that is wrong is plainly so. */
  function expectFall(dive: Dive, which: keyof typeof MOST, when: string, ticks: number): void {
    const moments = dive.run(ticks);
    const [from, to] = [moments[0], moments[ticks - 1]];
    const saw = `${when}, the ${which} went from ${figure(from[which])} to ${figure(to[which])} in ${ticks} ticks. It must fall as it does in the stub.`;
    expect(from[which] - to[which], dive.finding(saw, to)).to.be.above(0.1);
    expectBar(dive, which, when, moments.slice(-LATENCY - 1));
    expectBar(dive, which, when, moments);
  }

  it(
    "the health bar follows the health",
    {
      id: "health-bar",
      rule: "Whenever the health changes, for whatever reason, handleHealthChange is given the new health and the maximum.",
      look: "HW2Scene.handleEvent",
      points: 5,
    },
    () => {
      const dive = new Dive(lab);
      dive.set({ air: MAX_AIR / 2 });
      expectBar(dive, "health", "Before anything had hurt the submarine", dive.run(15));
      // Where mines cost nothing yet, the bar rightly stays as it is.
      expectBar(dive, "health", "After a mine", [...dive.ram(LATENCY), ...dive.run(10)]);
      dive.set({ health: MAX_HEALTH - 1, air: 0 });
      expectFall(dive, "health", "While the submarine suffocated", 130);
      dive.cut();
      dive.set({ health: 1.3 });
      dive.run(12);
      dive.set({ air: MAX_AIR });
      expectBar(dive, "health", "After the last mine", [...dive.ram(LATENCY), ...dive.run(10)]);
    },
  );

  it(
    "the air bar follows the air",
    {
      id: "air-bar",
      rule: "Whenever the air changes, for whatever reason, handleAirChange is given the new air and the maximum.",
      look: "HW2Scene.handleEvent",
      points: 5,
    },
    () => {
      const dive = new Dive(lab);
      expectFall(dive, "air", "As the submarine breathed", 90);
      dive.set({ air: 5 });
      dive.run(LATENCY);
      dive.place("bubble");
      expectBar(dive, "air", "After a bubble", dive.run(15));
      dive.set({ air: 0.3 });
      expectBar(dive, "air", "As the air ran out", dive.run(40));
    },
  );
}
