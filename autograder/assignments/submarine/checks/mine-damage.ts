import { TICKS_PER_SECOND, type Grading } from "arcade-workbench/checks";
import { HEALTH_LOST_PER_SECOND, INVINCIBLE_SECONDS, MINE_DAMAGE } from "../rules";
import { Dive, last, LATENCY, type Moment } from "./dive";
import { byLayout, isOriginal } from "./layout";
import { figure, seconds, ticksIn } from "./words";

const { min: MIN_SECONDS, max: MAX_SECONDS } = INVINCIBLE_SECONDS;
/** Ticks after a hit: a mine that comes then does its damage just within the shortest spell. */
const STILL_SAFE = ticksIn(MIN_SECONDS) - 9;
/** The original's HIT lasts 7 ticks, and the spell may start when that ends. */
const SAFE_NO_MORE = { ours: ticksIn(MAX_SECONDS) + 8, original: ticksIn(MAX_SECONDS) + 20 };
/** Mines come this often while a spell lasts, which none of them may lengthen. */
const TICKS_BETWEEN_MINES = 25;
/** Damage may wait for the end of the explosion. */
const MAX_TICKS_TO_HURT = 40;
const SUFFOCATION = { ticks: 45, slack: 0.2 };
const ROUNDING = 1e-6;

interface Hit {
  dive: Dive;
  /** The tick on which the first mine cost health. */
  hit: Moment;
  cost: number;
  /** Sends a mine this many ticks after a hit, and returns the tick on which it cost health, if it did. */
  sendMine: (since: Moment, age: number) => Moment | undefined;
}

export function mineDamageChecks({ it, expect, lab }: Grading): void {
  function justHit(): Hit {
    const dive = new Dive(lab, { keepsUp: ["air"] });
    let now = last(dive.run(1));
    const touch = (patience: number): Moment | undefined => {
      const before = now.health;
      const isHurt = ({ health }: Moment): boolean => health < before - ROUNDING;
      const contact = dive.touch("mine", 1);
      now = last(contact.some(isHurt) ? contact : dive.runUntil(isHurt, patience));
      return isHurt(now) ? now : undefined;
    };
    const start = now;
    const hit = touch(MAX_TICKS_TO_HURT);
    const saw = `A mine touched the submarine, and its health stayed at ${figure(now.health, 2)}.`;
    expect(hit, dive.finding(saw, now)).not.to.equal(undefined);
    const delay = now.tick - start.tick;
    const sendMine: Hit["sendMine"] = (since, age) => {
      const wait = since.tick + age - dive.play.tick;
      if (wait > 0) now = last(dive.run(wait));
      return touch(delay);
    };
    return { dive, hit: now, cost: start.health - now.health, sendMine };
  }

  function expectSafe({ dive, sendMine }: Hit, since: Moment, age: number): void {
    const again = sendMine(since, age);
    const { tick, health } = again ?? since;
    const saw = `A mine took the health to ${figure(since.health, 2)}. Only ${seconds(tick - since.tick)} later another took it to ${figure(health, 2)}.`;
    expect(again, dive.finding(saw, again ?? since)).to.equal(undefined);
  }

  it(
    `a mine costs exactly ${MINE_DAMAGE} health`,
    {
      id: "mine-costs-one",
      rule: `Running into a mine costs ${MINE_DAMAGE} health, once, however many ticks the two overlap. It gives no air.`,
      look: "PlayerController.handleEvent",
      points: 3,
    },
    () => {
      const dive = new Dive(lab, { keepsUp: ["air"] });
      dive.set({ air: 0.75 * dive.max.air });
      const calm = dive.run(10);
      const moments = [...calm, ...dive.touch("mine", 30), ...dive.run(2 * LATENCY)];
      const losses = moments.filter(({ health }, at) => health < moments[at - 1]?.health);
      const [before, after] = [calm[0].health, last(moments.filter((one) => !one.isOver)).health];
      const how = losses.length > 1 ? `, in ${losses.length} separate losses` : "";
      const what = losses.length > 0 ? `went from ${figure(before, 2)} to` : "was";
      const saw = `The submarine ran into one mine, and the health ${what} ${figure(after, 2)}${how}.`;
      const finding = dive.finding(saw, losses[1] ?? losses[0] ?? last(moments));
      expect(before - after, finding).to.be.closeTo(MINE_DAMAGE, ROUNDING);

      // A greater rise is the dive's own refill. Air that rises with no mine about is Part 2's.
      const rise = moments.findIndex(({ air }, at) => {
        const gain = air - moments[at - 1]?.air;
        return gain > ROUNDING && gain < dive.max.air / 4;
      });
      if (rise < calm.length) return;
      const breathed = `The submarine ran into a mine, and its air rose from ${figure(moments[rise - 1].air)} to ${figure(moments[rise].air)}. Does a case with no break run on into the next?`;
      expect(moments[rise], dive.finding(breathed, moments[rise])).to.equal(undefined);
    },
  );

  it(
    `after a mine, the submarine is invincible for at least ${MIN_SECONDS} second`,
    {
      id: "invincible-after-hit",
      rule: `For ${MIN_SECONDS} to ${MAX_SECONDS} seconds after a mine has cost health, no mine costs any more.`,
      look: "PlayerController.handleEvent",
      needs: ["mine-costs-one"],
      points: 2,
    },
    () => {
      // The last mine has a game of its own, in case each mine starts the spell afresh.
      for (const ages of [[LATENCY, TICKS_BETWEEN_MINES], [STILL_SAFE]]) {
        const scene = justHit();
        for (const age of ages) expectSafe(scene, scene.hit, age);
      }
    },
  );

  it(
    `invincibility is over after ${MAX_SECONDS} seconds`,
    {
      id: "invincibility-ends",
      rule: `At most ${MAX_SECONDS} seconds after a mine cost health, whatever came between, a mine costs health again, and starts a new spell of invincibility.`,
      look: "PlayerController.handleEvent",
      needs: ["mine-costs-one", "invincible-after-hit"],
      points: 2,
    },
    () => {
      const scene = justHit();
      const { dive, hit, cost, sendMine } = scene;
      // A spell that never began is not seen to end.
      expectSafe(scene, hit, 0);
      const end = byLayout(lab, SAFE_NO_MORE);
      const ages = [1, 2, 3, 4].map((round) => round * TICKS_BETWEEN_MINES).concat(end);
      let second: Moment | undefined;
      const sent = ages.findIndex((age) => (second = sendMine(hit, age)));
      const now = second ?? last(dive.run(1));
      const saw = `A mine cost health. Then ${ages.length + 1} more came, the last of them ${seconds(end)} later, and none cost any.`;
      expect(second, dive.finding(saw, now)).not.to.equal(undefined);
      if (!second) return;
      const later = hit.health - second.health;
      const differs = `The first mine cost ${figure(cost, 2)} health, and a later one ${figure(later, 2)}.`;
      expect(later, dive.finding(differs, second)).to.be.closeTo(cost, ROUNDING);
      expectSafe(scene, second, 0);
      if (sent > 0) expectSafe(scene, second, TICKS_BETWEEN_MINES);
    },
  );

  it(
    "invincibility does not stop suffocation",
    {
      id: "suffocates-while-invincible",
      rule: `With no air the health falls by ${HEALTH_LOST_PER_SECOND} a second, even while the submarine is invincible.`,
      look: "PlayerController.update",
      needs: ["mine-costs-one", "player-hit-suffocating"],
    },
    () => {
      const { dive, hit } = justHit();
      dive.keepUp([]);
      dive.set({ air: 0 });
      if (isOriginal(lab)) {
        // Its handout says only "invincible", so suffocation may wait for the end of the spell.
        const isHurt = ({ health }: Moment): boolean => health < hit.health;
        const end = last(dive.runUntil(isHurt, 2 * SAFE_NO_MORE.original, LATENCY));
        const saw = `The air ran out just after a mine hit. ${seconds(end.tick - hit.tick)} later the submarine had lost no more health.`;
        return void expect(isHurt(end), dive.finding(saw, end)).to.equal(true);
      }
      const end = last(dive.run(SUFFOCATION.ticks));
      const lost = hit.health - end.health;
      const due = (HEALTH_LOST_PER_SECOND * SUFFOCATION.ticks) / TICKS_PER_SECOND;
      const saw = `The air ran out just after a mine hit. In the next ${seconds(SUFFOCATION.ticks)} the submarine lost ${figure(lost, 2)} health, not ${due}.`;
      expect(lost, dive.finding(saw, end)).to.be.closeTo(due, SUFFOCATION.slack);
    },
  );
}
