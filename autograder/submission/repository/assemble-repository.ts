import { indexMedia } from "../../../engine/core/media-index";
import { decodeText } from "../../../engine/core/text";
import { packForRepository, type Layout } from "../../../engine/sandbox/layout";
import { MAX_SOURCE_BYTES } from "../../../engine/sandbox/limits";
import { isCode, isSource, type Files, type Pack } from "../../../engine/sandbox/pack";
import type { Entry } from "../entries";
import { baseName, isTestOrTypes } from "../likeness";
import type { Submission } from "../submission";
import { findEngineEdits } from "./engine-edits";
import type { FoundRepository } from "./find-repository";
import { digestOfCode } from "./fingerprints";
import { readAssets } from "./repository-assets";

const MAX_SOURCE_FILES = 100;

export function assembleRepository(
  { entries, ambiguities }: FoundRepository,
  pack: Pack,
  layout: Layout,
): Submission {
  const { assetFolder, fingerprints } = layout;
  const files: Files = {};
  const leftOut: string[] = [];
  const read = (entry: Entry): void => {
    if (entry.isSpecial || entry.size > MAX_SOURCE_BYTES) {
      leftOut.push(
        `${entry.path} was left out: it is a link, or over ${MAX_SOURCE_BYTES / 1024} kB.`,
      );
    } else files[entry.path] = decodeText(entry.read());
  };

  const code = entries.filter(({ path }) => isOwnCode(path, layout));
  code.slice(0, MAX_SOURCE_FILES).forEach(read);
  if (code.length > MAX_SOURCE_FILES) {
    leftOut.push(`Only the first ${MAX_SOURCE_FILES} of ${code.length} code files were read.`);
  }
  const allCode = Object.values(files).join("\n");
  const inAssets = entries.filter(({ path }) => path.startsWith(assetFolder));
  inAssets
    .filter(({ path }) => isSource(path) && !isCode(path) && isWanted(path, allCode, layout))
    .slice(0, MAX_SOURCE_FILES)
    .forEach(read);

  const { assets, mediaNames, data, leftOut: unread } = readAssets(inAssets, allCode, layout);
  const edits = findEngineEdits(entries, layout);
  leftOut.push(...unread);
  const isUntouched = ([path, text]: [string, string]): boolean =>
    digestOfCode(text) === fingerprints.starter[path];
  // A report shows the files in this order, so the student's work comes first.
  const worked = Object.entries(files).filter((file) => !isUntouched(file));
  const assetPaths = inAssets.map(({ path }) => path);
  return {
    setup: {
      pack: packForRepository(pack, files),
      files: { ...Object.fromEntries(worked), ...files },
      media: indexMedia(assets, pack.media),
      repository: { settings: edits.settings, assetFolder, assetPaths, mediaNames, data },
      unsureIfUnmet: edits.unsureIfUnmet,
    },
    assets,
    refused: {},
    notes: [...edits.notes, ...leftOut, ...ambiguities],
    ambiguities,
    leftOut,
    isAsHandedOut: edits.notes.length === 0 && worked.length === 0,
  };
}

/** A file that the student added to the engine's folder is theirs too. */
function isOwnCode(path: string, { codeFolder, engine, fingerprints }: Layout): boolean {
  if (!path.startsWith(codeFolder) || !isCode(path) || isTestOrTypes(path)) return false;
  if (!path.startsWith(engine.folder)) return true;
  return !Object.hasOwn(fingerprints.engine, path.slice(engine.folder.length).replace(/js$/, "ts"));
}

/** A shader that the code names, or that a check points at. */
function isWanted(path: string, code: string, { paths }: Layout): boolean {
  const isPointedAt = Object.values(paths).some((start) => path.startsWith(start));
  return isPointedAt || code.toLowerCase().includes(baseName(path).toLowerCase());
}
