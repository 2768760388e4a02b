import { bootWith } from "../stage/boot";
import { animationProgress, stopTimer, watchScenes } from "./backstage";
import * as wolfie from "./index";

export const boot = bootWith({
  "arcade-workbench/wolfie": wolfie,
  "#backstage/wolfie": { animationProgress, stopTimer, watchScenes },
});
