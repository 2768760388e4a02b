import { bootWith } from "../stage/boot";
import { animationProgress, stopTimer, watchScenes } from "./internals";
import * as wolfie from "./index";

export const boot = bootWith({
  "arcade-workbench/wolfie": wolfie,
  "#internals/wolfie": { animationProgress, stopTimer, watchScenes },
});
