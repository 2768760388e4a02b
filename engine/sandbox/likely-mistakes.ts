import type { Problem } from "../core/fault";
import { closest } from "../core/suggest";
import type { Codebase } from "./codebase";
import type { Suspect } from "./suspects";

/** Likely slips in the student's files that raise no error. They are guesses, never verdicts. */
export function likelyMistakes(codebase: Codebase): Problem[] {
  const { vocabulary } = codebase.setup.pack;
  return codebase
    .soundFiles()
    .filter(([path]) => codebase.isStudents(path))
    .flatMap(([file, { strings, suspects }]) =>
      [...misspeltWords(strings, vocabulary), ...suspects].map(([message, line]) => ({
        message,
        location: { file, line },
      })),
    );
}

/** A misspelt direction, for one, just never matches. */
function misspeltWords(strings: [string, number][], vocabulary: string[]): Suspect[] {
  return strings.flatMap(([text, line]): Suspect[] => {
    if (vocabulary.includes(text) || !/^[a-z]([\w -]*[a-z])?$/i.test(text)) return [];
    const meant = closest(text, vocabulary, text.length > 8 ? 2 : 1);
    return meant ? [[`"${text}" looks misspelt. Did you mean "${meant}"?`, line]] : [];
  });
}
