import { bootWith } from "../stage/boot";
import * as pygame from "./index";

export const boot = bootWith({ "arcade-workbench/pygame": pygame });
