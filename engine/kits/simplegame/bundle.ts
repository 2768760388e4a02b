import { bootWith } from "../stage/boot";
import * as backstage from "./backstage";
import * as simplegame from "./index";

export const boot = bootWith({
  "arcade-workbench/simplegame": simplegame,
  "#backstage/simplegame": backstage,
});
