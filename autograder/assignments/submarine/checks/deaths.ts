import { count, Visibility, type Grading } from "arcade-workbench/checks";
import { GAME_OVER_SECONDS, HEALTH_LOST_PER_SECOND, MINE_DAMAGE } from "../rules";
import { expectMoving, showing, shown } from "./animations";
import { unlessCrashed, workAhead } from "./crashes";
import { Dive, last, LATENCY, type Moment } from "./dive";
import { byLayout, isOriginal } from "./layout";
import { findText } from "./sights";
import { findStores } from "./stores";
import { expectWholeGame } from "./whole-game";
import { figure, seconds, ticksIn } from "./words";

const LAST_HEALTH = 0.5;
const MAX_TICKS_TO_DIE = 40;
/** When mines drift into the wreck: within any invincibility, and after it. */
const WRECK_RAMMED_AT = [30, 130];
const STRIDE = 10;
/** All in ticks after the death. `flicker` is how long the wreck may show something else. */
const LEEWAY = {
  ours: {
    deathWithin: 2 * LATENCY,
    minDeathTicks: 5,
    flicker: 0,
    soonest: ticksIn(GAME_OVER_SECONDS - 0.5),
    latest: ticksIn(GAME_OVER_SECONDS + 1.5),
  },
  // Its handout gives no wait, and its DEATH lasts 5 ticks.
  original: { deathWithin: 40, minDeathTicks: 1, flicker: 2, soonest: 0, latest: ticksIn(10) },
};

interface Death {
  dive: Dive;
  cause: string;
  /** From the tick on which the health was gone, for as long as the wreck must be there. */
  wreck: Moment[];
  /** From that tick until the game was over, or was overdue. */
  ending: () => Moment[];
}

function hasEnded({ frame, isOver }: Moment): boolean {
  return isOver || findText(frame, "GAME OVER") !== undefined;
}

/** The submarine dies of no air and of a mine. Either will do, where the other does no damage. */
export function stageDeaths({ expect, lab }: Grading): () => Death[] {
  const { latest } = byLayout(lab, LEEWAY);
  const isDead = ({ health }: Moment): boolean => health <= 0;

  function watch(dive: Dive, cause: string, dead: Moment[], rammedAt: number[] = []): Death {
    const wreck = [...dead];
    const runTo = (age: number): Moment[] =>
      wreck.some(hasEnded) ? [] : dive.runUntil(hasEnded, age - wreck.length, STRIDE);
    for (const age of rammedAt) {
      wreck.push(...runTo(age));
      if (!wreck.some(hasEnded)) wreck.push(...dive.touch("mine", LATENCY));
    }
    wreck.push(...runTo(LEEWAY.ours.soonest));
    // A mine on the wreck may start the wait afresh, which the handout does not forbid.
    const ending = workAhead(lab, () => [...wreck, ...runTo(latest + (rammedAt.at(-1) ?? 0))]);
    return { dive, cause, wreck, ending };
  }

  function drown(): Death | undefined {
    const dive = new Dive(lab);
    dive.set({ health: LAST_HEALTH, air: 0 });
    const end = last(dive.runUntil(isDead, MAX_TICKS_TO_DIE));
    if (end.health === LAST_HEALTH) return undefined;
    const saw = `With no air, the health went from ${LAST_HEALTH} to ${figure(end.health, 2)}, and no longer falls to 0. It must fall by ${HEALTH_LOST_PER_SECOND} a second.`;
    expect(isDead(end), dive.finding(saw, end)).to.equal(true);
    return watch(dive, "lack of air", [end]);
  }

  function blowUp(): Death | undefined {
    const dive = new Dive(lab, { keepsUp: ["air"] });
    dive.set({ health: MINE_DAMAGE });
    const moments = dive.touch("mine", LATENCY);
    if (!moments.some(isDead)) moments.push(...dive.runUntil(isDead, MAX_TICKS_TO_DIE));
    const end = moments.findIndex(isDead);
    return end < 0 ? undefined : watch(dive, "a mine", moments.slice(end), WRECK_RAMMED_AT);
  }

  /** Whether a mine that does not kill crashes the game, which other checks then report. */
  const doMinesCrash = (): boolean =>
    !unlessCrashed(lab, () => new Dive(lab, { keepsUp: ["air"] }).touch("mine", MAX_TICKS_TO_DIE));

  return lab.once(() => {
    const drowned = drown();
    const blownUp = lab.once(blowUp);
    const isExcused = !unlessCrashed(lab, () => [blownUp()]) && drowned && doMinesCrash();
    const deaths = [drowned, isExcused ? undefined : blownUp()].filter((one) => one !== undefined);
    const saw = "Neither lack of air nor a mine takes the health down: it no longer falls to 0.";
    const unsure = isOriginal(lab) ? findStores(lab).doubt : undefined;
    expect(deaths, { saw, unsure }).not.to.have.lengthOf(0);
    return deaths;
  });
}

export function playerDeathCheck(grading: Grading, deaths: () => Death[]): void {
  const { it, expect, lab } = grading;
  const { deathWithin, minDeathTicks, flicker } = byLayout(lab, LEEWAY);
  it(
    "the submarine plays DEATH when its health is gone",
    {
      id: "player-death",
      rule: "Once the health is 0 the submarine plays DEATH, and nothing else after it, even if a mine drifts into it.",
      look: "PlayerController.update",
      points: 3,
    },
    () => {
      for (const { dive, cause, wreck } of deaths()) {
        const at = (moment: Moment): ReturnType<Dive["finding"]> => {
          const saw = `${count(moment.tick - wreck[0].tick, "tick")} after ${cause} took the last of its health, the submarine showed ${shown(moment)}.`;
          return dive.finding(saw, moment);
        };
        const early = wreck.slice(0, deathWithin + minDeathTicks);
        const due = early.findLast(({ player }) => player) ?? last(early);
        const death = showing("DEATH", early);
        // A game that ends too soon is for another check.
        expect(death.length, at(due)).to.be.at.least(early.some(hasEnded) ? 1 : minDeathTicks);
        const later = wreck.slice(Math.max(LATENCY, wreck.indexOf(death[0])));
        const isOther = ({ player }: Moment): boolean => !!player && player.animation !== "DEATH";
        const wrong = later.find(
          (_, index) => index >= flicker && later.slice(index - flicker, index + 1).every(isOther),
        );
        expect(wrong, at(wrong ?? due)).to.equal(undefined);
        expectMoving(grading, dive, "DEATH", later);
      }
    },
  );
}

export function gameOverCheck(
  grading: Grading,
  deaths: () => Death[],
  unmet: ReadonlySet<string>,
): void {
  const { it, expect, lab } = grading;
  const { soonest, latest } = byLayout(lab, LEEWAY);
  const when = isOriginal(lab) ? "" : `about ${GAME_OVER_SECONDS} seconds `;
  const sight = new Visibility(lab);
  it(
    `a game runs to its end ${when}after the submarine dies`,
    {
      id: "game-over",
      rule: `A whole game keeps the rules until the game-over screen, which appears ${when}after the health reaches 0.`,
      look: "PlayerController.update",
      points: 2,
    },
    () => {
      for (const { dive, cause, ending } of deaths()) {
        const dead = ending();
        // In the original layout the last screen is the student's own, and may say anything.
        const wait = dead.findIndex((moment) => {
          if (isOriginal(lab)) return hasEnded(moment);
          const text = findText(moment.frame, "GAME OVER");
          return text && sight.isShown(text, moment.frame);
        });
        const saw =
          wait < 0
            ? `${seconds(dead.length)} after ${cause} took the last of the health, there was no game-over screen. The scene's wait starts when it hears DEAD, and starts afresh each time.`
            : `The game-over screen came ${seconds(wait)} after the submarine died.`;
        const moment = wait < 0 ? last(dead) : dead[Math.max(0, wait - 1)];
        expect(wait, dive.finding(saw, moment)).to.be.at.least(soonest);
      }
      // Whatever another check has found would spoil a whole game too, and has had its message.
      const isAlone = [...unmet].every((id) => id === "game-over");
      if (isAlone) expectWholeGame(grading, latest + last(WRECK_RAMMED_AT));
    },
  );
}
