import { TICKS_PER_SECOND, type Lab } from "arcade-workbench/checks";
import { Pilot } from "./checks/pilot";
import { findText } from "./checks/sights";

/** For marking, it holds its fire from then on, and rams the mines. */
const RAMS_FROM = 14 * TICKS_PER_SECOND;

/** Starts a game from the menu, then catches bubbles and shoots mines. */
export function playDemo(lab: Lab, { forMarking = false } = {}): void {
  const play = lab.play();
  play.run(TICKS_PER_SECOND);
  const { x, y } = findText(play.at(play.tick), "Play") ?? { x: 0, y: 0 };
  play.step([{ type: "pointerdown", x, y }]);
  play.step([{ type: "pointerup", x, y }]);
  const pilot = new Pilot(play);
  while (play.tick < (forMarking ? 25 : 18) * TICKS_PER_SECOND) {
    pilot.hunt(forMarking && play.tick > RAMS_FROM);
  }
}
