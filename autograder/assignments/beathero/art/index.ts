import type { Artwork } from "../../../tools/art/artwork";
import { backgrounds } from "./backgrounds";
import { beats } from "./beats";
import { mellow } from "./mellow";
import { sounds } from "./sounds";
import { upbeat } from "./upbeat";
import { widgets } from "./widgets";

export function makeArtwork(): Artwork {
  const music = { "upbeat.wav": upbeat(), "mellow.wav": mellow() };
  return { ...beats(), ...backgrounds(), ...widgets(), ...sounds(), ...music };
}
