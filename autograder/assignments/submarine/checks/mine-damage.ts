import type { Grading } from "../../../runner/grading";
import { MAX_AIR, MAX_HEALTH } from "../rules";
import { Dive, last, LATENCY } from "./dive";
import { figure, seconds } from "./words";

/** Ticks after a hit, just short of 1 second and just past 2. */
const STILL_SAFE = 51;
const SAFE_NO_MORE = 128;
const ROUNDING = 1e-6;

export function mineDamageChecks({ it, expect, lab }: Grading): void {
  /** A dive that stops on the tick on which a mine has cost health. */
  function justHit(): Dive {
    const dive = new Dive(lab);
    let moment = last(dive.ram(1));
    for (let waited = 0; waited < LATENCY && moment.health >= MAX_HEALTH; waited++) {
      moment = last(dive.run(1));
    }
    return dive;
  }

  it(
    "a mine costs exactly 1 health",
    {
      id: "mine-costs-one",
      rule: "Running into a mine costs 1 health, once, however many ticks the two overlap. It gives no air.",
      look: "PlayerController.handleEvent",
      points: 3,
    },
    () => {
      const dive = new Dive(lab);
      dive.set({ air: MAX_AIR / 2 });
      const calm = dive.run(10);
      const moments = [...calm, ...dive.ram(30), ...dive.run(LATENCY)];
      const losses = moments.filter(({ health }, at) => health < moments[at - 1]?.health);
      const { health } = last(moments);
      const how = losses.length > 1 ? `, in ${losses.length} separate losses` : "";
      const what = losses.length > 0 ? `went from ${MAX_HEALTH} to` : "was";
      const saw = `One mine overlapped the submarine for half a second, and the health ${what} ${figure(health, 2)}${how}.`;
      const finding = dive.finding(saw, losses[1] ?? losses[0] ?? last(moments));
      expect(health, finding).to.be.closeTo(MAX_HEALTH - 1, ROUNDING);
      // Air that rises with no mine about is for Part 2 to report.
      if (last(calm).air > calm[0].air) return;
      const [before, after] = [last(calm).air, last(moments).air];
      const breathed = `The submarine ran into a mine, and its air rose from ${figure(before)} to ${figure(after)}. A case with no break runs on into the next.`;
      expect(after, dive.finding(breathed, last(moments))).to.be.at.most(before);
    },
  );

  it(
    "after a mine, the submarine is invincible for at least 1 second",
    {
      id: "invincible-after-hit",
      rule: "For 1 to 2 seconds after a mine has cost health, no mine costs any more.",
      look: "PlayerController.handleEvent",
      needs: ["mine-costs-one"],
      points: 2,
    },
    () => {
      const dive = justHit();
      const hit = dive.play.tick;
      for (const age of [15, 35, STILL_SAFE]) {
        dive.run(hit + age - dive.play.tick);
        const moment = last([...dive.ram(2), ...dive.run(3)]);
        const saw = `Another mine came ${seconds(age)} after the first, and the health fell again, to ${figure(moment.health, 2)}.`;
        expect(moment.health, dive.finding(saw, moment)).to.be.closeTo(MAX_HEALTH - 1, ROUNDING);
      }
    },
  );

  it(
    "invincibility is over after 2 seconds",
    {
      id: "invincibility-ends",
      rule: "After at most 2 seconds a mine costs 1 health again, and starts a new spell of invincibility.",
      look: "PlayerController.handleEvent",
      needs: ["mine-costs-one"],
      points: 2,
    },
    () => {
      const dive = justHit();
      dive.run(SAFE_NO_MORE);
      const moment = last([...dive.ram(20), ...dive.run(LATENCY)]);
      const saw = `A second mine came ${seconds(SAFE_NO_MORE)} after the first. The health was then ${figure(moment.health, 2)}, not ${MAX_HEALTH - 2}.`;
      expect(moment.health, dive.finding(saw, moment)).to.be.closeTo(MAX_HEALTH - 2, ROUNDING);
    },
  );

  it(
    "invincibility does not stop suffocation",
    {
      id: "suffocates-while-invincible",
      rule: "With no air the health falls by 2 a second, even while the submarine is invincible.",
      look: "PlayerController.update",
      needs: ["mine-costs-one"],
    },
    () => {
      const dive = justHit();
      dive.set({ air: 0 });
      const moment = last(dive.run(45));
      const lost = MAX_HEALTH - 1 - moment.health;
      const saw = `The air ran out just after a mine hit. In the next 0.75 seconds the submarine lost ${figure(lost, 2)} health, not 1.5.`;
      expect(lost, dive.finding(saw, moment)).to.be.closeTo(1.5, 0.2);
    },
  );
}
