import type { StudentView } from "../../autograder/server/marking/protocol";
import type { Marking } from "./marking";

/** What each part of a student's screen is given. A dialog keeps the one that it was opened with. */
export interface Screen {
  marking: Marking;
  view: StudentView;
  /** Covers the student's name in a text, while names are hidden. */
  mask: (text: string) => string;
}
