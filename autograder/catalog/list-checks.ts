import { Codebase } from "../../engine/sandbox/codebase";
import type { Pack } from "../../engine/sandbox/pack";
import type { CheckSpec } from "../checks/grading";
import type { Lab } from "../checks/lab";
import { workIn } from "../checks/work";
import type { Assignment } from "./assignment";
import type { CheckModules } from "./check-modules";
import { defineChecks, type DefinedCheck } from "./define-checks";

/** The checks as they are for the stubs. They cannot be run. */
export function listChecks(
  modules: CheckModules,
  assignment: Pick<Assignment, "game" | "style" | "skip">,
  pack: Pack,
  onDefine?: (spec: CheckSpec) => void,
): DefinedCheck[] {
  const onlyInACheck = (name: string) => (): never => {
    throw new Error(`${name} works only while a check runs. Move it into an it, or into lab.once.`);
  };
  const lab: Lab = {
    seed: 0,
    screen: assignment.game.screen,
    work: workIn(new Codebase({ pack, files: pack.stubs, media: pack.media })),
    play: onlyInACheck("lab.play"),
    endPlays: onlyInACheck("lab.endPlays"),
    once: (work) => work,
  };
  return defineChecks(modules, assignment, { lab, expect: onlyInACheck("expect") }, onDefine);
}
