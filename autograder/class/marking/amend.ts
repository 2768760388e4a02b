// An attempt as markers have mended it. The download itself is only ever read.
import { UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import { zipEntries, type Entry } from "../../submission/entries";
import { findRoot, withoutProjectFiles } from "../../submission/find-root";
import { openInnerZips } from "../../submission/inner-zips";
import {
  couldBeCode,
  folderOf,
  hasStemOf,
  importsOf,
  originalName,
  readsLike,
  stemOf,
  textOf,
} from "../../submission/likeness";
import { findRepository } from "../../submission/repository/find-repository";
import type { Submission } from "../../submission/submission";
import type { Attempt } from "../intake/download";
import type { ActionOf } from "./decision";
import { inForce, type Topic } from "./topics";

export interface AmendedAttempt extends Attempt {
  repairs?: ActionOf<"repair">[];
}

type Replacement = ActionOf<"file" | "asset">;

interface Exercise {
  id: string;
  pack: Pack;
}

export function amended(attempt: Attempt, topics: Topic[], exercise: Exercise): AmendedAttempt {
  const [zip] = inForce(topics, "zip");
  const replacements = [...inForce(topics, "file"), ...inForce(topics, "asset")].map(
    ({ action }) => action,
  );
  const whole = zip
    ? () => zipEntries(Buffer.from(zip.action.base64, "base64"), zip.action.from)
    : attempt.entries;
  return {
    ...attempt,
    entries: replacements.length > 0 ? () => withFiles(whole, replacements, exercise) : whole,
    repairs: inForce(topics, "repair").map(({ action }) => action),
  };
}

export function repaired(submission: Submission, repairs: ActionOf<"repair">[] = []): Submission {
  if (repairs.length === 0) return submission;
  const files = { ...submission.setup.files };
  for (const { file, line, before, after } of repairs) {
    const lines = Object.hasOwn(files, file) ? files[file].split("\n") : [];
    if (lines[line - 1] !== before) {
      throw new UserError(`The repair of ${file}:${line} no longer fits that line. Withdraw it.`);
    }
    files[file] = lines.with(line - 1, after.replace(/[\r\n]+/g, " ")).join("\n");
  }
  return { ...submission, setup: { ...submission.setup, files } };
}

function withFiles(read: () => Entry[], replacements: Replacement[], exercise: Exercise): Entry[] {
  const { id, pack } = exercise;
  const { entries, refusals } = orUndefined(() => openInnerZips(read())) ?? {
    entries: [],
    refusals: [
      new UserError("The rest of the submission cannot be read. Supply all of its files."),
    ],
  };
  const repository = pack.layout && orUndefined(() => findRepository(entries, pack.layout!));
  if (repository) {
    const kept = repository.entries.filter(
      ({ path }) => !replacements.some((it) => it.path === path),
    );
    return [...kept, ...replacements.map((it) => entryOf(it, ""))];
  }
  const mended = replacements.reduce(
    (all, replacement) => withFile(all, replacement, exercise),
    withoutProjectFiles(entries, id),
  );
  const isWhole = Object.keys(pack.stubs).every((stub) =>
    replacements.some((it) => it.path === stub),
  );
  // What could not be opened may hold the other files, so they must not quietly become stubs.
  return isWhole ? mended : [...mended, ...refusals.map(refusedEntry)];
}

/** The file takes the place of every version of itself. */
function withFile(entries: Entry[], replacement: Replacement, { id, pack }: Exercise): Entry[] {
  const { path, from } = replacement;
  const texts = [...entries.filter(couldBeCode), entryOf(replacement, "")].map(textOf);
  const imported = new Set(texts.flatMap(importsOf).map(stemOf));
  const isVersion = (entry: Entry): boolean =>
    originalName(entry.path) === originalName(path) ||
    (!replacement.isSupplied && entry.path === from) ||
    (Object.hasOwn(pack.stubs, path) &&
      !imported.has(stemOf(entry.path)) &&
      !Object.keys(pack.stubs).some((stub) => originalName(stub) === originalName(entry.path)) &&
      (hasStemOf(entry.path, path) || readsLike(entry, path, pack.stubs)));
  const rest = entries.filter((entry) => !isVersion(entry));
  const beside = entries.find((entry) => entry.path === from) ?? entries.find(isVersion);
  const root =
    orUndefined(() => findRoot(rest, id, pack.stubs)) ??
    orUndefined(() => findRoot(entries, id, pack.stubs)) ??
    rootAround(beside?.path ?? "", path);
  return [...rest, entryOf(replacement, root)];
}

function rootAround(place: string, path: string): string {
  const [folder, own] = [folderOf(place), folderOf(path)];
  return folder.endsWith(own) ? folder.slice(0, folder.length - own.length) : folder;
}

function entryOf(replacement: Replacement, root: string): Entry {
  const bytes =
    replacement.type === "file"
      ? Buffer.from(replacement.text)
      : Buffer.from(replacement.base64, "base64");
  return { path: root + replacement.path, size: bytes.length, read: () => bytes };
}

function refusedEntry(refusal: UserError, place: number): Entry {
  const read = (): never => {
    throw refusal;
  };
  return { path: `refused-${place}.zip`, size: 0, read };
}

function orUndefined<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
