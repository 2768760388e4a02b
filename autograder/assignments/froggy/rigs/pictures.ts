import { Surface } from "arcade-workbench/pygame";

/** The name of a loaded picture, or null for anything else. */
export function pictureName(value: unknown): string | null {
  if (!(value instanceof Surface)) return null;
  return /^the picture (.+)\.png$/.exec(value.toString())?.[1] ?? null;
}
