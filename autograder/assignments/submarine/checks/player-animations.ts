import type { SpriteCommand } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { MAX_AIR, MAX_HEALTH } from "../rules";
import { Dive, last, LATENCY, type Moment } from "./dive";
import { findText, pictureNumber } from "./sights";
import { figure, seconds } from "./words";

/** How long a mine overlaps the submarine, if it explodes as it should. */
const CONTACT = 30;
/** A picture shows for 6 ticks. One that is still there after this many is being restarted. */
const FROZEN = 20;
const SHORTEST_HIT = 5;
const BACK_TO_IDLE = 120 + 2 * LATENCY;
/** Air for 18 ticks. */
const LAST_BREATH = 0.3;
const GAME_OVER = { soonest: 150, latest: 270 };

function showing(animation: string, moments: Moment[]): Moment[] {
  return moments.filter(({ player }) => player?.animation === animation);
}

/** The first moment at which the submarine shows anything else. */
function firstOther(animation: string, moments: Moment[]): Moment | undefined {
  return moments.find(({ player }) => player && player.animation !== animation);
}

/** The moment at which an animation has been on its first picture for too long. */
function frozen(animation: string, moments: Moment[]): Moment | undefined {
  const isAtStart = (player: SpriteCommand): boolean =>
    player.animation === animation && pictureNumber(player) === 0;
  let ticks = 0;
  return moments.find(({ player }) => {
    if (player) ticks = isAtStart(player) ? ticks + 1 : 0;
    return ticks >= FROZEN;
  });
}

function shown({ player }: Moment): string {
  if (!player) return "nothing: it was not on the screen";
  return player.animation || "no animation";
}

function airAstray(first: Moment, { tick, air }: Moment): string {
  return `The air went from ${LAST_BREATH} to ${figure(air, 2)} in ${count(tick - first.tick + 1, "tick")}. It must fall by 1 a second, as it does in the stub.`;
}

export function playerAnimationChecks({ it, expect, lab }: Grading): void {
  function expectMoving(dive: Dive, animation: string, moments: Moment[]): void {
    const stuck = frozen(animation, moments);
    const saw = `${animation} stayed on its first picture for ${FROZEN} ticks: it is being started again on every tick.`;
    expect(stuck, () => dive.finding(saw, stuck ?? moments[0])).to.equal(undefined);
  }

  const rammed = lab.once(() => {
    const dive = new Dive(lab);
    // Without Part 3's invincibility, one mine would sink the submarine.
    dive.play.call("keepHealth", MAX_HEALTH);
    const before = dive.run(FROZEN + 4);
    return { dive, before, contact: dive.ram(CONTACT), after: dive.run(BACK_TO_IDLE + FROZEN) };
  });

  const choked = lab.once(() => {
    const dive = new Dive(lab);
    dive.set({ air: LAST_BREATH });
    const before = dive.run(15);
    const airless = dive.run(100).slice(3 + LATENCY);
    // A real bubble comes first, for code that looks for the end of suffocation there.
    dive.place("bubble");
    dive.run(LATENCY);
    dive.set({ air: MAX_AIR });
    const hasHit = showing("HIT", airless).length > 0;
    return { dive, before, airless, after: hasHit ? dive.run(BACK_TO_IDLE) : [] };
  });

  const drowned = lab.once(() => {
    const dive = new Dive(lab);
    dive.set({ health: 0.5, air: 0 });
    const moments = dive.run(20 + GAME_OVER.latest);
    const end = moments.findIndex(({ health }) => health <= 0);
    const saw = "With no air, the health no longer falls to 0. It must fall by 2 a second.";
    expect(end, dive.finding(saw, moments[60])).to.be.within(0, 20);
    return { dive, dead: moments.slice(end) };
  });

  it(
    "the submarine plays HIT when it runs into a mine",
    {
      id: "player-hit-by-mine",
      rule: "Damage from a mine plays HIT, which is not restarted while it is playing.",
      look: "PlayerController.handleEvent",
      points: 3,
    },
    () => {
      const { dive, contact } = rammed();
      const early = contact.slice(0, LATENCY + 2 * SHORTEST_HIT);
      const ticks = showing("HIT", early).length;
      const saw =
        ticks === 0
          ? `A mine ran into the submarine, and ${early.length} ticks later it had shown only ${shown(last(early))}.`
          : `A mine ran into the submarine, and HIT showed for just ${count(ticks, "tick")} before something replaced it.`;
      expect(ticks, dive.finding(saw, last(early))).to.be.at.least(SHORTEST_HIT);
      expectMoving(dive, "HIT", contact);
    },
  );

  it(
    "the submarine plays HIT while it suffocates",
    {
      id: "player-hit-suffocating",
      rule: "Having no air is damage too: it plays HIT, which is not restarted while it is playing.",
      look: "PlayerController.update",
      points: 3,
    },
    () => {
      const { dive, before, airless } = choked();
      const [start, end] = [airless[0], last(airless)];
      for (const moment of before) {
        const saw =
          moment.air > 0
            ? "The submarine showed HIT while it still had air, and nothing had hurt it."
            : airAstray(before[0], moment);
        expect(shown(moment), dive.finding(saw, moment)).not.to.equal("HIT");
      }
      const ticks = showing("HIT", airless).length;
      const isHurt = end.health > 0 && end.health < start.health;
      const whyUnhurt =
        end.air > 0
          ? airAstray(before[0], end)
          : `After ${seconds(airless.length)} with no air, the health was ${figure(end.health, 2)} of ${MAX_HEALTH}. It must fall by 2 a second, as it does in the stub.`;
      const saw = isHurt
        ? `The submarine had no air and lost health for ${airless.length} ticks. It showed HIT on ${ticks || "none"} of them.`
        : whyUnhurt;
      expect(ticks, dive.finding(saw, end)).to.be.at.least(airless.length / 3);
      expectMoving(dive, "HIT", airless);
    },
  );

  it(
    "the submarine plays IDLE when nothing hurts it",
    {
      id: "player-returns-to-idle",
      rule: "An unhurt submarine plays IDLE, at most 2 seconds after the damage stops.",
      look: "PlayerController",
      needs: ["player-hit-by-mine"],
      points: 2,
    },
    () => {
      const { dive, before, after } = rammed();
      for (const moment of before.filter(({ player }) => player)) {
        const saw = `Before anything had hurt it, the submarine showed ${shown(moment)}.`;
        expect(shown(moment), dive.finding(saw, moment)).to.equal("IDLE");
      }
      expectMoving(dive, "IDLE", [...before, ...after]);
      const recoveries = [
        { cause: "a mine last touched it", dive, moment: after[BACK_TO_IDLE - 1] },
        { cause: "its air came back", dive: choked().dive, moment: choked().after.at(-1) },
      ];
      for (const { cause, dive, moment } of recoveries) {
        if (!moment) continue;
        const saw = `More than 2 seconds after ${cause}, the submarine still showed ${shown(moment)}.`;
        expect(shown(moment), dive.finding(saw, moment)).to.equal("IDLE");
      }
    },
  );

  it(
    "the submarine plays DEATH when its health is gone",
    {
      id: "player-death",
      rule: "Once the health is 0 the submarine plays DEATH, and nothing else after it.",
      look: "PlayerController.update",
      points: 3,
    },
    () => {
      const expectWreck = (dive: Dive, cause: string, dead: Moment[], settled: number): void => {
        const wreck = dead.slice(settled, GAME_OVER.soonest);
        const wrong = firstOther("DEATH", wreck) ?? wreck[0];
        const saw = `${count(wrong.tick - dead[0].tick, "tick")} after ${cause} took the last of its health, the submarine showed ${shown(wrong)}.`;
        expect(shown(wrong), dive.finding(saw, wrong)).to.equal("DEATH");
        expectMoving(dive, "DEATH", wreck);
      };
      expectWreck(drowned().dive, "lack of air", drowned().dead, LATENCY);

      // Whether a mine costs health is for Part 3 to judge.
      lab.endPlays();
      const dive = new Dive(lab);
      dive.set({ health: 1 });
      const contact = dive.ram(LATENCY);
      if (!(last(contact).health <= 0)) return;
      const dead = [...contact, ...dive.run(GAME_OVER.soonest)].filter(({ health }) => health <= 0);
      if (dead.length > 2 * LATENCY) expectWreck(dive, "a mine", dead, 2 * LATENCY);
    },
  );

  it(
    "the game ends about 3 seconds after the submarine dies",
    {
      id: "game-over",
      rule: "The game-over screen appears about 3 seconds after the health reaches 0.",
      look: "PlayerController.update",
      points: 2,
    },
    () => {
      const { dive, dead } = drowned();
      const wait = dead.findIndex(({ frame }) => findText(frame, "GAME OVER"));
      const saw =
        wait < 0
          ? `${seconds(GAME_OVER.latest)} after the submarine died, the game had not ended. The scene's wait starts when it hears DEAD, and starts afresh each time.`
          : `The game-over screen came ${seconds(wait)} after the submarine died.`;
      const moment = wait < 0 ? last(dead) : dead[Math.max(0, wait - 1)];
      expect(wait, dive.finding(saw, moment)).to.be.at.least(GAME_OVER.soonest);
    },
  );
}
