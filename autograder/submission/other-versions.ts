import type { Files } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";
import {
  hasStemOf,
  isBackup,
  isTestOrTypes,
  originalName,
  readsLike,
  sameCode,
  textOf,
} from "./likeness";

export interface OtherVersion {
  /** Its path. */
  other: string;
  /** Set unless it holds nothing new: it is a copy, the stub, or compiled from the file in use. */
  sentence?: string;
  /** Its name says that it is the older. That is a guess, which only full marks can confirm. */
  looksOlder: boolean;
}

/**
 * The unused files that could be the file in use at another stage of the work.
 * @param place where the file in use goes in the assignment's folder
 */
export function otherVersionsOf(
  [place, used]: [string, Entry],
  unused: Entry[],
  stubs: Files,
): OtherVersion[] {
  const stub = Object.hasOwn(stubs, place) ? stubs[place] : undefined;
  const isVersion = (other: Entry): boolean =>
    stub === undefined
      ? originalName(other.path) === originalName(place) && !isTestOrTypes(other.path)
      : hasStemOf(other.path, place) || readsLike(other, place, stubs);
  const text = textOf(used);
  const isEdited = !sameCode(text, stub);
  return unused.filter(isVersion).map((other) => {
    const otherText = textOf(other);
    const isCompiled = isEdited && other.path.endsWith(".js") && !used.path.endsWith(".js");
    const isNew = !isCompiled && !sameCode(otherText, text) && !sameCode(otherText, stub);
    const sentence = `${used.path} was used, but ${other.path} looks like another version of it.`;
    return {
      other: other.path,
      sentence: isNew ? sentence : undefined,
      looksOlder: isEdited && isBackup(other.path),
    };
  });
}
