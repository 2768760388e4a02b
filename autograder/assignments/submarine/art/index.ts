import type { Artwork } from "../../../tools/art/artwork";
import { bubble } from "./bubble";
import { mines } from "./mines";
import { sea } from "./sea";
import { sounds } from "./sounds";
import { subs } from "./subs";
import { title } from "./title";

export function makeArtwork(): Artwork {
  return { ...subs(), ...mines(), ...bubble(), ...sea(), ...title(), ...sounds() };
}
