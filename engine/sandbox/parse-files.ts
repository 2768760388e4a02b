import type { Codebase } from "./codebase";
import { tooSlowToParse } from "./timeouts";

/** A Worker's word that it starts to parse a file, or with no file that it has parsed them all. */
export interface Parsing {
  type: "parsing";
  file?: string;
}

/**
 * Parses the student's files before any code runs. A parser cannot be interrupted, so the Worker
 * names each file first: its owner then knows which one to blame, if it has to end the Worker.
 * @param tooSlow the files that were blamed on an earlier try
 */
export function parseFiles(
  codebase: Codebase,
  tell: (parsing: Parsing) => void,
  tooSlow: readonly string[] = [],
): void {
  for (const file of codebase.studentPaths) {
    if (tooSlow.includes(file)) {
      codebase.refuse(file, tooSlowToParse(file, codebase.setup.files[file]));
    } else {
      tell({ type: "parsing", file });
      codebase.compilation(file);
    }
  }
  tell({ type: "parsing" });
}
