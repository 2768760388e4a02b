import { count, type Grading } from "arcade-workbench/checks";
import { AIR_LOST_PER_SECOND, BACK_TO_IDLE_SECONDS, HEALTH_LOST_PER_SECOND } from "../rules";
import { expectMoving, showing, shown, STUCK_TICKS } from "./animations";
import { unlessCrashed, workAhead } from "./crashes";
import { Dive, IMMORTAL, last, LATENCY, type Moment } from "./dive";
import { byLayout } from "./layout";
import { figure, seconds, ticksIn } from "./words";

/** How long a mine overlaps the submarine, if it explodes as it should. */
const CONTACT = 30;
/** Air for 18 ticks. */
const LAST_BREATH = 0.3;
const LEEWAY = {
  ours: {
    hitWithin: 3 * LATENCY,
    minHitTicks: 5,
    minShareOfSuffocation: 1 / 3,
    backToIdle: ticksIn(BACK_TO_IDLE_SECONDS) + 2 * LATENCY,
  },
  // Its handout gives no times at all, and its HIT lasts 7 ticks.
  original: { hitWithin: CONTACT, minHitTicks: 3, minShareOfSuffocation: 1 / 10, backToIdle: 200 },
};

function airAstray(first: Moment, { tick, air }: Moment): string {
  return `The air went from ${LAST_BREATH} to ${figure(air, 2)} in ${count(tick - first.tick + 1, "tick")}. It must fall by ${AIR_LOST_PER_SECOND} a second, as it does in the stub.`;
}

export function playerAnimationChecks(grading: Grading): void {
  const { it, expect, lab } = grading;
  const leeway = byLayout(lab, LEEWAY);

  const rammed = lab.once(() => {
    const dive = new Dive(lab, IMMORTAL);
    const before = dive.run(STUCK_TICKS + 4);
    const contact = dive.touch("mine", CONTACT);
    const after = workAhead(lab, () => dive.run(leeway.backToIdle + STUCK_TICKS));
    return { dive, before, contact, after };
  });

  function choke(endsWithBubble: boolean): {
    dive: Dive;
    before: Moment[];
    airless: Moment[];
    after: () => Moment[];
  } {
    const dive = new Dive(lab);
    dive.set({ air: LAST_BREATH });
    const before = dive.run(15);
    const airless = dive.run(100).slice(3 + LATENCY);
    const after = workAhead(lab, () => {
      // The wreck of a submarine that suffocated too fast has no way back to IDLE.
      if (showing("HIT", airless).length === 0 || !(last(airless).health > 0)) return [];
      // A real bubble comes first, for code that looks for the end of suffocation there.
      if (endsWithBubble) dive.touch("bubble", LATENCY);
      dive.set({ air: dive.max.air });
      dive.keepUp(["air"]);
      return dive.run(leeway.backToIdle);
    });
    return { dive, before, airless, after };
  }
  const choked = lab.once(() => choke(true));

  it(
    "the submarine plays HIT when it runs into a mine",
    {
      id: "player-hit-by-mine",
      rule: "Damage from a mine plays HIT, which is not restarted while it is playing.",
      look: "PlayerController.handleEvent",
      points: 3,
    },
    () => {
      const { dive, before, contact } = rammed();
      const always = "The submarine showed HIT before any mine had touched it.";
      expect(shown(last(before)), dive.finding(always, last(before))).not.to.equal("HIT");
      const early = contact.slice(0, leeway.hitWithin);
      const ticks = showing("HIT", early).length;
      const saw =
        ticks === 0
          ? `A mine ran into the submarine. It did not show HIT in the next ${early.length} ticks, and then showed ${shown(last(early))}.`
          : `A mine ran into the submarine, and HIT showed on just ${ticks} of the next ${early.length} ticks.`;
      expect(ticks, dive.finding(saw, last(early))).to.be.at.least(leeway.minHitTicks);
      expectMoving(grading, dive, "HIT", contact);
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
      const unhurt =
        end.air > 0
          ? airAstray(before[0], end)
          : `After ${seconds(airless.length)} with no air, the health was ${figure(end.health, 2)} of ${dive.max.health}. It must fall by ${HEALTH_LOST_PER_SECOND} a second, as it does in the stub.`;
      expect(end.health > 0 && end.health < start.health, dive.finding(unhurt, end)).to.equal(true);
      const ticks = showing("HIT", airless).length;
      const saw = `The submarine had no air and lost health for ${airless.length} ticks. It showed HIT on ${ticks || "none"} of them.`;
      expect(ticks, dive.finding(saw, end)).to.be.at.least(
        airless.length * leeway.minShareOfSuffocation,
      );
      expectMoving(grading, dive, "HIT", airless);
    },
  );

  it(
    "the submarine plays IDLE when nothing hurts it",
    {
      id: "player-returns-to-idle",
      rule: `An unhurt submarine plays IDLE, at most ${BACK_TO_IDLE_SECONDS} seconds after the damage stops.`,
      look: "PlayerController",
      needs: ["player-hit-by-mine"],
      points: 2,
    },
    () => {
      const expectIdle = (dive: Dive, cause: string, after: Moment[]): void => {
        const moment = after[leeway.backToIdle - 1];
        const saw = `${seconds(leeway.backToIdle)} after ${cause}, the submarine showed ${shown(moment)}.`;
        expect(shown(moment), dive.finding(saw, moment)).to.equal("IDLE");
      };
      const mine = unlessCrashed(lab, rammed);
      if (mine) {
        const { dive, before, after } = mine;
        for (const moment of before.filter(({ player }) => player)) {
          const saw = `Before anything had hurt it, the submarine showed ${shown(moment)}.`;
          expect(shown(moment), dive.finding(saw, moment)).to.equal("IDLE");
        }
        expectMoving(grading, dive, "IDLE", [...before, ...after()]);
        expectIdle(dive, "a mine last touched it", after());
      }
      const withBubble = unlessCrashed(lab, choked);
      const air = withBubble && (unlessCrashed(lab, withBubble.after) ? withBubble : choke(false));
      const hasChoked = air !== undefined && air.after().length > 0;
      if (hasChoked) expectIdle(air.dive, "its air came back", air.after());
      const wasHit = hasChoked || showing("HIT", mine?.contact ?? []).length > 0;
      const saw = "The submarine never showed HIT, so it was never seen to go back to IDLE.";
      expect(wasHit, saw).to.equal(true);
    },
  );
}
