import { bootWith } from "../stage/boot";
import * as internals from "./internals";
import * as simplegame from "./index";

export const boot = bootWith({
  "arcade-workbench/simplegame": simplegame,
  "#internals/simplegame": internals,
});
