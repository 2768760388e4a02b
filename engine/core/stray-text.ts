// What gets into code by pasting, saving or merging, and not by typing it.
import { UNREADABLE_CHARACTER } from "./text";

export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]|(?![\t\n\r ])[\p{Cc}\p{Z}]/u;
export const CURLY_QUOTE = /[“”„‟″«»‘’‚‛′´]/;

export const MERGE_CONFLICT =
  "This file has a merge conflict: git left both versions here, between lines of <<<<<<<, " +
  "======= and >>>>>>>. Keep the version that you want, and delete those three lines.";

/** The first line with one of git's conflict markers. */
export function conflictLineIn(source: string): number | undefined {
  const isMarker = (line: string): boolean => /^\s*(([<>|])\2{6}( .*)?|={7}\s*)$/.test(line);
  return source.split("\n").findIndex(isMarker) + 1 || undefined;
}

/** Such as "an invisible character (a zero-width space, U+200B)". */
export function nameInvisible(character: string): string {
  const known = { "\u200b": "a zero-width space, ", "\u00a0": "a no-break space, " }[character];
  return `an invisible character (${known ?? ""}${codeOf(character)})`;
}

export function isFromOtherEncoding(character: string): boolean {
  return character === UNREADABLE_CHARACTER || character === "\0";
}

/** A note for each file that has lost a character, even if only in a comment or a string. */
export function notesOnEncoding(files: Record<string, string>): string[] {
  return Object.keys(files)
    .filter((path) => files[path].includes(UNREADABLE_CHARACTER))
    .map(
      (path) =>
        `${path} has letters that are not saved as UTF-8, and show as ${UNREADABLE_CHARACTER}. ` +
        "In your editor, save the file with the encoding UTF-8.",
    );
}

/** Why a character cannot be read as code, unless it is an ordinary one of the keyboard's. */
export function strayCharacterMessage(character: string): string | undefined {
  if (/^[ -~\t\n]?$/.test(character)) return undefined;
  if (isFromOtherEncoding(character)) {
    return (
      "This file is not saved as UTF-8, so a character on this line cannot be read. " +
      "In your editor, save the file with the encoding UTF-8."
    );
  }
  if (INVISIBLE.test(character)) {
    return (
      `This line has ${nameInvisible(character)}, which often comes with pasted text. ` +
      "Delete the line and type it again."
    );
  }
  if (CURLY_QUOTE.test(character)) return `${character} is a curly quote. Type a straight one: ".`;
  return (
    `${character} (${codeOf(character)}) is not a character of the language, though it may look ` +
    "like one. Delete it, and type the plain one from the keyboard."
  );
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
