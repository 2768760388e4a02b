import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { quote } from "../robot/screen";
import {
  crowd,
  drummer,
  fidget,
  glance,
  idle,
  patient,
  perfect,
  stray,
  wrong,
  type Script,
} from "../robot/scripts";
import { missingCollections } from "./collections";
import { markNumber, type Tools } from "./tools";

const needs = ["beats-keep-coming"];
const AUDIT_SECONDS = 5;

/** With `draw` called twice a tick, and any change that it makes through the kit an error. */
function audited(script: Script): Script {
  return (player, take) => {
    player.game.play.call("auditDrawing");
    script(player, take);
  };
}

export function codeChecks({ it, expect, expectNone, robot, lab }: Tools): void {
  it(
    "draw only draws",
    {
      id: "draw-only-draws",
      rule: "draw must change nothing: calling it an extra time should make no difference to the game. Count time in update.",
      look: "draw",
      needs,
    },
    () => {
      for (const script of [idle, perfect, wrong]) {
        if (robot.game(script).drawChangedSomething) robot.whole(robot.game(audited(script)));
      }
      const [usual, doubled] = [robot.idle, robot.game(audited(glance(AUDIT_SECONDS)))];
      const tick = usual.start + AUDIT_SECONDS * TICKS_PER_SECOND - 1;
      if (usual.tick > tick) robot.whole(doubled);
      const [once, twice] = [usual, doubled].map(({ timer }) => timer?.counter.at(tick));
      expectNone(
        once && twice && once.value !== twice.value ? [{ once, twice }] : [],
        ({ once, twice }) => {
          const saw = `${AUDIT_SECONDS} seconds after Space the timer shows ${quote(once.text)}. With draw called twice on each tick, it showed ${quote(twice.text)}.`;
          return doubled.finding(saw, tick, markNumber(twice));
        },
      );
    },
  );

  it(
    "the code uses arrays, objects and tuples",
    {
      id: "uses-collections",
      rule: "Use an array to hold several things, an object or a Map to hold named values, and a tuple such as [x, y].",
      look: "beatHero.ts",
      needs,
    },
    () => {
      const { codebase } = lab;
      const { files, pack } = codebase.setup;
      const missing = missingCollections(codebase.link(pack.entry).map(({ path }) => files[path]));
      expect(missing, `The code has no ${missing.join(" and no ")} of its own.`).to.have.lengthOf(
        0,
      );
    },
  );

  it(
    "the game never stops with an error",
    {
      id: "never-crashes",
      rule: "The game runs to its end whatever the player does.",
      needs,
    },
    () => {
      for (const script of [idle, patient, fidget, perfect, wrong, drummer, crowd, stray]) {
        robot.whole(robot.game(script));
      }
    },
  );
}
