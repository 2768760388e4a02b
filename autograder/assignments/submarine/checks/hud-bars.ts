import { expected, Visibility, z, type Finding, type Grading } from "arcade-workbench/checks";
import { BAR_WIDTH, MINE_DAMAGE } from "../rules";
import { unlessCrashed } from "./crashes";
import { Dive, last, LATENCY, type Moment } from "./dive";
import { isOriginal } from "./layout";
import { rectIn } from "./sights";
import { USUAL_MAXIMUMS, type Vital } from "./stores";
import { figure } from "./words";

/** A little over one tick's loss, for code that reports before it subtracts. */
const SLACK = 0.05;
/** Far enough for a bar that stands still to be plainly wrong. */
const MIN_FALL = 0.5;

export function hudBarChecks({ it, expect, lab }: Grading): void {
  const sight = new Visibility(lab);

  /** Expects a bar to show a value that the controller held during the last few ticks. */
  function expectBar(dive: Dive, which: Vital, when: string, moments: Moment[]): void {
    const answer = z.object({ id: z.number(), width: z.number().default(BAR_WIDTH) });
    const { id, width } = dive.play.ask("findBar", answer, which);
    const max = dive.max[which];
    for (let at = LATENCY; at < moments.length; at++) {
      const moment = moments[at];
      // A game that has ended too soon has no bar, and that is for Part 1 to judge.
      if (moment.isOver) return;
      const bar = rectIn(moment.frame, id);
      const shows = ((bar?.width ?? 0) / width) * max;
      const recent = moments.slice(at - LATENCY, at + 1).map((one) => Math.max(0, one[which]));
      const [low, high] = [Math.min(...recent) - SLACK, Math.max(...recent) + SLACK];
      // The original handout does not rule out a bar that moves in whole points.
      const whole = Math.round(shows);
      const isRounded =
        isOriginal(lab) &&
        Math.abs(shows - whole) < 1e-6 &&
        recent.some((value) => Math.abs(whole - value) < 1);
      expect((shows >= low && shows <= high) || isRounded, () => {
        const value = last(recent);
        const empty = shows === 0 ? " A bar is also empty if it is not given two numbers." : "";
        const saw = `${when}, the ${which} was ${figure(value, 2)} of ${max}, but its bar showed ${figure(shows, 2)}.${empty}`;
        if (!bar) return dive.finding(saw, moment);
        const wanted = { ...bar, width: (value / max) * width || 1 };
        return dive.finding(saw, moment, { ...bar, width: bar.width || 1 }, expected(wanted));
      }).to.equal(true);
    }
    const end = last(moments);
    const bar = rectIn(end.frame, id);
    const flaw = bar && bar.width > width / 4 ? sight.whyHidden(bar, end.frame) : undefined;
    const saw = `The ${which} bar has the right length, but a player cannot see it: it is ${flaw}.`;
    expect(flaw, dive.finding(saw, end, bar)).to.equal(undefined);
  }

  /** The end is judged first, since by then a bar that is wrong is plainly so. */
  function expectFall(dive: Dive, which: Vital, when: string, moments: Moment[]): void {
    expectBar(dive, which, when, moments.slice(-LATENCY - 1));
    expectBar(dive, which, when, moments);
  }

  /** The original handout gives no figures. */
  function expectUsualMaximum(dive: Dive, which: Vital, first: Moment): void {
    if (isOriginal(lab)) return;
    const [max, usual] = [dive.max[which], USUAL_MAXIMUMS[which]];
    const { id } = dive.play.ask("findBar", z.object({ id: z.number() }), which);
    const at = (saw: string): Finding =>
      dive.finding(`${saw} The handout's figure is ${usual}.`, first, rectIn(first.frame, id));
    expect(max, at(`The ${which} has a maximum of ${max}.`)).to.equal(usual);
    // The air has already begun to fall, at a rate that Part 1 judges.
    if (which === "air") return;
    expect(first.health, at(`The health began at ${figure(first.health)}.`)).to.equal(usual);
  }

  function hasFallen(which: Vital, moments: Moment[]): boolean {
    return moments.some((moment) => moment[which] < moments[0][which] - MIN_FALL);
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
      const dive = new Dive(lab, { keepsUp: ["air"] });
      dive.set({ air: 0.6 * dive.max.air });
      const calm = dive.run(15);
      expectUsualMaximum(dive, "health", calm[0]);
      expectBar(dive, "health", "Before anything had hurt the submarine", calm);
      dive.keepUp([]);
      dive.set({ air: 0 });
      const airless = dive.run(130);
      expectFall(dive, "health", "While the submarine suffocated", airless);

      const ram = (when: string, health?: number): Moment[] | undefined =>
        unlessCrashed(lab, () => {
          const next = new Dive(lab, { keepsUp: ["air"] });
          if (health) next.set({ health });
          const moments = [...next.run(1), ...next.touch("mine", LATENCY), ...next.run(15)];
          // Where mines cost nothing yet, the bar has had no reason to move.
          if (hasFallen("health", moments)) expectBar(next, "health", when, moments.slice(-15));
          return moments;
        });
      const rammed = ram("After a mine") ?? [];
      ram("After the last mine", MINE_DAMAGE);
      const saw =
        "Neither lack of air nor a mine took any health, so the bar was never put to use.";
      const wasUsed = hasFallen("health", airless) || hasFallen("health", rammed);
      expect(wasUsed, dive.finding(saw, last(airless))).to.equal(true);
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
      const dive = new Dive(lab, { keepsUp: ["health"] });
      const breathing = dive.run(90);
      expectUsualMaximum(dive, "air", breathing[0]);
      const saw = `The air went from ${figure(breathing[0].air)} to ${figure(last(breathing).air)} in ${breathing.length} ticks. It must fall as it does in the stub.`;
      expect(hasFallen("air", breathing), dive.finding(saw, last(breathing))).to.equal(true);
      expectFall(dive, "air", "As the submarine breathed", breathing);
      dive.set({ air: 0.3 });
      expectBar(dive, "air", "As the air ran out", dive.run(40));
      dive.set({ air: dive.max.air / 4 });
      dive.run(LATENCY);
      unlessCrashed(lab, () => {
        expectBar(dive, "air", "After a bubble", [...dive.touch("bubble", 2), ...dive.run(13)]);
      });
    },
  );
}
