import type { Artwork } from "../../../tools/art/artwork";
import { backdrop } from "./backdrop";
import { frogs } from "./frogs";
import { sounds } from "./sounds";
import { vehicles } from "./vehicles";

export function makeArtwork(): Artwork {
  return { ...frogs(), ...vehicles(), ...backdrop(), ...sounds() };
}
