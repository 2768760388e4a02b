// Starts the game under a rig, and works its main menu.
import { StudentFault, type Lab, type Luck, type Play } from "arcade-workbench/checks";
import { isOriginal } from "./layout";
import { clickAt, findText, playerIn, type Wording } from "./sights";

/** With these off the sea is empty, and a mistake in Part 4 or 5 cannot spoil another part. */
const QUIET = ["spawnMine", "spawnBubble", "handleScreenDespawn", "wrapPlayer", "lockPlayer"];
export const COLLISIONS = ["handleMinePlayerCollisions", "handleBubblePlayerCollisions"];
const MAX_TICKS_TO_START = 120;

export interface RigOptions {
  /** Whether the student's LaserShaderType is judged. If not, a fault in it costs nothing. */
  drawsBeams?: boolean;
  /** Methods of the scene, among the quiet ones, that are to run. */
  using?: string[];
  /** More methods to switch off. */
  without?: string[];
  luck?: Luck;
}

/** The game at its main menu. Every play has luck, if only ordinary, so no verdict has a seed. */
export function openMenu(lab: Lab, options: RigOptions): Play {
  const { drawsBeams, using = [], without = [], luck = {} } = options;
  lab.endPlays();
  const play = lab.play({ rig: drawsBeams || isOriginal(lab) ? "whole-game" : "dive", luck });
  if (isOriginal(lab)) play.call("allowRenaming");
  if (isOriginal(lab) && !drawsBeams) play.call("ignoreErrorsInBeams");
  play.call("switchOff", [...QUIET.filter((name) => !using.includes(name)), ...without]);
  play.step();
  return play;
}

/** Clicks a button, and returns the first tick with the submarine in it, if one comes. */
export function startFromMenu(lab: Lab, play: Play, button: Wording): number | undefined {
  const find = (): ReturnType<typeof findText> => findText(play.at(play.tick), button);
  for (let waited = 0; waited < MAX_TICKS_TO_START && !find(); waited++) play.step();
  const place = find();
  if (!place) throw menuFault(lab, `No button that says "${button}" was found in the main menu.`);
  play.step(clickAt(place));
  for (let waited = 0; waited < MAX_TICKS_TO_START; waited++) {
    if (playerIn(play.step())) return play.tick;
  }
  return undefined;
}

export function startGame(lab: Lab, play: Play): number {
  const start = startFromMenu(lab, play, "Play");
  if (start !== undefined) return start;
  throw menuFault(lab, "Two seconds after a click on Play, there was no submarine on the screen.");
}

/** In the original layout the menu is the student's own, and may work in a way of its own. */
function menuFault(lab: Lab, message: string): StudentFault {
  const location = { file: lab.work.pathOf("scenes/MainMenu.ts"), line: 1 };
  const unsure = isOriginal(lab) ? `The checks could not work the menu. ${message}` : undefined;
  return new StudentFault({ message, location, unsure });
}
