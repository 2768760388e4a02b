import { crc32 } from "@exodus/bytes/crc.js";
import { UserError } from "../../engine/core/fault";
import type { Assets } from "../../engine/core/media";
import type { Pack } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";
import { baseName } from "./likeness";

interface OwnMedia {
  /** By path inside `assets/`, wherever they were found. */
  assets: Assets;
  /** Why a file was not read, by the same path. */
  refused: Record<string, string>;
  notes: string[];
}

const MB = 2 ** 20;
const MAX_BYTES: Record<string, number> = { png: 8 * MB, wav: 50 * MB, txt: MB };
const MAX_FILES = 200;
const MAX_TOTAL_BYTES = 80 * MB;
const MAX_NOTES = 5;

/** Where media may lie, the best place first. A course site flattens folders, hence the last. */
const PLACES = [/^assets\//, /^(images|sounds|music)\//, /^(?!screenshot\.png$)[^/]+$/];
const OTHER_PICTURES = /\.(jpe?g|gif|bmp|webp|svg)$/;
const OTHER_SOUNDS = /\.(mp3|ogg|m4a|flac|aac)$/;

/** The pictures and sounds that a student added or changed. Limits are applied before reading. */
export function findOwnMedia(entries: Entry[], given: Pack["fingerprints"]): OwnMedia {
  const media: OwnMedia = { assets: {}, refused: {}, notes: [] };
  const sources = new Map<string, Entry>();
  let [files, total] = [0, 0];

  for (const entry of PLACES.flatMap((place) => entries.filter((one) => place.test(lower(one))))) {
    const path = assetPath(entry);
    if (!path) continue;
    const kind = OTHER_PICTURES.test(path) ? "PNG" : OTHER_SOUNDS.test(path) ? "WAV" : undefined;
    if (kind) {
      // No note: it may be only what a PNG or WAV file was made from.
      media.refused[path] = `${entry.path} cannot be used as it is. Export it as ${kind}.`;
      continue;
    }
    try {
      const [size, checksum] = Object.hasOwn(given, path) ? given[path] : [];
      if (entry.size === size && crc32(entry.read()) === checksum) continue;
      const first = sources.get(path);
      if (first) {
        media.notes.push(`${entry.path} was left out, since ${first.path} has the same name.`);
        continue;
      }
      sources.set(path, entry);
      requireRoom(entry, { files: files + 1, total: total + entry.size });
      media.assets[path] = entry.read();
      [files, total] = [files + 1, total + entry.size];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      media.refused[path] = error.message;
      media.notes.push(error.message);
    }
  }
  const more = media.notes.splice(MAX_NOTES).length;
  if (more > 0) media.notes.push(`Other pictures and sounds were left out too: ${more} more.`);
  return media;
}

function lower({ path }: Entry): string {
  return path.toLowerCase();
}

/** Undefined for a file that is no picture or sound. */
function assetPath(entry: Entry): string | undefined {
  const path = lower(entry);
  const name = baseName(path);
  if (/(^|\/)tiny\/[^/]+\.(png|txt)$/.test(path)) return `tiny/${name}`;
  return [/\.(png|wav)$/, OTHER_PICTURES, OTHER_SOUNDS].some((ending) => ending.test(name))
    ? name
    : undefined;
}

function requireRoom(entry: Entry, { files, total }: { files: number; total: number }): void {
  const most = MAX_BYTES[lower(entry).slice(-3)];
  if (entry.size > most) {
    throw new UserError(`${entry.path} is over the limit of ${most / MB} MB. Make it smaller.`);
  }
  if (files > MAX_FILES || total > MAX_TOTAL_BYTES) {
    throw new UserError(
      `${entry.path} is past the limit of ${MAX_FILES} pictures and sounds, or ` +
        `${MAX_TOTAL_BYTES / MB} MB in all. Remove those that the game does not use.`,
    );
  }
}
