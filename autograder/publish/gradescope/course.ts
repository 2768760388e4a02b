import type { AssignmentSettings } from "../../class/settings/schema";

export const COURSE_FILE = "course.json";

/** The settings that a zip carries. It is read only by the code that is in the same zip. */
export interface Course {
  assignment: string;
  /** Decided when the zip is built: Gradescope's machines are not in the course's zone. */
  zone: string;
  /** One run cannot know what other assignments have spent, so no late rule is applied then. */
  hasGraceDays: boolean;
  settings: AssignmentSettings;
}
