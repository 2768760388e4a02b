import { UserError } from "../../engine/core/fault";
import type { Assets } from "../../engine/core/media";
import { indexMedia } from "../../engine/core/media-index";
import { decodeText } from "../../engine/core/text";
import { MAX_SOURCE_BYTES } from "../../engine/sandbox/limits";
import { isSource, type Files, type GameSetup, type Pack } from "../../engine/sandbox/pack";
import type { Assignment } from "../catalog/assignment";
import type { Entry } from "./entries";
import { findStudentFiles } from "./find-files";
import { isGiven, sameCode } from "./likeness";
import { findOwnMedia } from "./own-media";
import { assembleRepository } from "./repository/assemble-repository";
import { findRepository } from "./repository/find-repository";

/** A student's work, ready to run. */
export interface Submission {
  setup: GameSetup;
  /** The student's own pictures and sounds, which lie over the given ones. No copy of one is here. */
  assets: Assets;
  /** Why other pictures and sounds were not read, by file name. */
  refused: Record<string, string>;
  /** What had to be assumed. */
  notes: string[];
  /** Those of the notes that suggest the wrong files were read. A class run gives no mark then. */
  ambiguities: string[];
  /** Those of the notes that say a file was not used: it is damaged, past a limit, or a second version. */
  leftOut: string[];
  /** Set for a whole repository, which has no stubs to be compared with. */
  isAsHandedOut?: boolean;
}

const MAX_EXTRA_FILES = 50;

export function assembleSubmission(
  entries: Entry[],
  assignment: Assignment,
  pack: Pack,
): Submission {
  const { layout } = pack;
  const repository = layout && findRepository(entries, layout);
  if (repository) return assembleRepository(repository, pack, layout);

  const { found, others, notes, ambiguities, leftOut } = findStudentFiles(
    entries,
    assignment.game.id,
    pack,
  );
  const files: Files = { ...pack.stubs };
  for (const [path, entry] of found) files[path] = readSource(entry);

  const sources = others.filter(({ path }) => isSource(path));
  for (const entry of sources.filter(({ path }) => isGiven(path))) {
    if (entry.size <= MAX_SOURCE_BYTES && sameCode(readSource(entry), pack.given[entry.path]))
      continue;
    notes.push(`Changes to ${entry.path} are ignored: given/ always comes from the assignment.`);
  }
  const extras = sources.filter(({ path }) => !isGiven(path) && !path.startsWith("#"));
  extras.forEach((entry, index) => {
    if (entry.size > MAX_SOURCE_BYTES) leftOut.push(`${tooLarge(entry)} It was left out.`);
    else if (index < MAX_EXTRA_FILES) files[entry.path] = readSource(entry);
  });
  if (extras.length > MAX_EXTRA_FILES) {
    leftOut.push(
      `Only the first ${MAX_EXTRA_FILES} of ${extras.length} extra code files were read.`,
    );
  }

  const own = findOwnMedia(assignment.ownMedia ? others : [], pack.fingerprints);
  const { assets, refused } = own;
  const setup = { pack, files, media: indexMedia(assets, pack.media, refused) };
  notes.push(...leftOut, ...own.notes, ...ambiguities);
  leftOut.push(...own.notes.filter((note) => Object.values(refused).includes(note)));
  return { setup, assets, refused, notes, ambiguities, leftOut };
}

function readSource(entry: Entry): string {
  if (entry.size > MAX_SOURCE_BYTES) {
    throw new UserError(`${tooLarge(entry)} Check that it is the right file.`);
  }
  return decodeText(entry.read());
}

function tooLarge({ path }: Entry): string {
  return `${path} is over the limit of ${MAX_SOURCE_BYTES / 1024} kB for a code file.`;
}
