import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Artwork } from "../art/artwork";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const ASSIGNMENTS = join(ROOT, "autograder", "assignments");

const generatorOf = (id: string): string => join(ASSIGNMENTS, id, "art", "index.ts");

/** The assignments that have an `art/index.ts`, which must export `makeArtwork`. */
export function illustratedAssignments(): string[] {
  return readdirSync(ASSIGNMENTS).filter((id) => existsSync(generatorOf(id)));
}

export function assetsFolderOf(id: string): string {
  return join(ROOT, "exercises", id, "assets");
}

export async function artworkOf(id: string): Promise<Artwork> {
  const generator: { makeArtwork(): Artwork } = await import(pathToFileURL(generatorOf(id)).href);
  return generator.makeArtwork();
}
