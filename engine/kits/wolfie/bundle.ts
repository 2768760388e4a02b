import { bootWith } from "../stage/boot";
import { animationProgress, watchScenes } from "./backstage";
import * as wolfie from "./index";

function stopTimer(timer: wolfie.Timer): void {
  timer.stop();
}

export const boot = bootWith({
  "arcade-workbench/wolfie": wolfie,
  "#backstage/wolfie": { animationProgress, stopTimer, watchScenes },
});
