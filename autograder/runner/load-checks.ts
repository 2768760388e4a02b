import { TICKS_PER_SECOND } from "../../engine/core/clock";
import { CHECKS_FILE, type Assignment } from "../catalog/assignment";
import { CheckModules, type BuiltChecks } from "../catalog/check-modules";
import type { Lab } from "../checks/lab";

/** Reads a file of an assignment's built folder: from the disk in Node, from the site in a browser. */
export type ReadText = (url: URL) => Promise<string>;

type PlayDemo = (lab: Lab, options?: { forMarking: boolean }) => void;

const TICKS_WITHOUT_A_ROBOT = 10 * TICKS_PER_SECOND;

/** By built folder, whose checks never change. */
const loaded = new Map<string, CheckModules>();

export async function loadChecks(
  { folder, course }: Assignment,
  read: ReadText,
): Promise<CheckModules> {
  const modules =
    loaded.get(folder) ??
    (await CheckModules.of(JSON.parse(await read(new URL(CHECKS_FILE, folder))) as BuiltChecks));
  loaded.set(folder, modules);
  // A variable at the top of a course's file must not carry one student's run into the next.
  return course ? modules.afresh() : modules;
}

/** Lets the assignment's robot play. With none, the game is only watched. */
export function playDemo(modules: CheckModules, ...[lab, options]: Parameters<PlayDemo>): void {
  const { demo } = modules.built;
  if (demo) (modules.exportsOf(demo).playDemo as PlayDemo)(lab, options);
  else lab.play().run(TICKS_WITHOUT_A_ROBOT);
}
