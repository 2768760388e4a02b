import { bootWith, type Boot } from "../../stage/boot";
import { animationProgress, watchScenes } from "../internals";
import { addBrowserGlobals } from "./browser";
import * as wolfie from "./index";

function stopTimer(timer: wolfie.Timer): void {
  timer.state = wolfie.TimerState.STOPPED;
}

const bootKit = bootWith({
  "arcade-workbench/wolfie": wolfie,
  "#internals/wolfie": { animationProgress, stopTimer, watchScenes },
});

export const boot: Boot = (...host) => {
  const controls = bootKit(...host);
  addBrowserGlobals();
  return controls;
};
