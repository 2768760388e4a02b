import type { Problem } from "../core/fault";
import { closest } from "../core/suggest";
import type { Codebase } from "./codebase";

/**
 * Strings in the student's files that are nearly a word of the assignment's vocabulary. A misspelt
 * direction raises no error of its own: it just never matches. These are guesses, never verdicts.
 */
export function spellingDoubts(codebase: Codebase): Problem[] {
  const { vocabulary } = codebase.setup.pack;
  if (vocabulary.length === 0) return [];
  return codebase
    .soundFiles()
    .filter(([path]) => codebase.isStudents(path))
    .flatMap(([path, { strings }]) =>
      strings.flatMap(([text, line]) => {
        if (vocabulary.includes(text) || !/^[a-z]([\w -]*[a-z])?$/i.test(text)) return [];
        const meant = closest(text, vocabulary, text.length > 8 ? 2 : 1);
        if (!meant) return [];
        const message = `"${text}" looks misspelt. Did you mean "${meant}"?`;
        return [{ message, location: { file: path, line } }];
      }),
    );
}
