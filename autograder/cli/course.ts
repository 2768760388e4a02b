import path from "node:path";
import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import { currentCatalog } from "../catalog";
import {
  hasSettings,
  seemingCourseAround,
  seemsACourse,
  SETTINGS_FILE,
  trustedCourseAround,
} from "../catalog/trust";
import { nameCourseInCommands, quoted, shownPath } from "./command-line";

/** These go on with an earlier run, and take the settings that it had. */
const REMEMBER_SETTINGS = ["merge", "mark"];

/** Puts the course in use that `--course` names, or else the trusted one that the command runs in. */
export async function chooseCourse(named: string | undefined): Promise<void> {
  const around = trustedCourseAround(process.cwd());
  if (named === undefined && around === undefined) return noteUntrustedCourse();
  const { acceptCourse, openCourse } = await import("./open-course");
  const folder = named === undefined ? around! : acceptCourse(named);
  if (folder !== around) nameCourseInCommands(named!);
  await openCourse(folder);
}

/** Makes the course's settings the default of a command that takes some. */
export function defaultToCourseSettings(command: Command): void {
  const { courseFolder } = currentCatalog();
  const takesSettings = command.options.some(({ long }) => long === "--settings");
  if (!takesSettings || REMEMBER_SETTINGS.includes(command.name())) return;
  if (command.opts().settings !== undefined) return;
  if (courseFolder === undefined || !hasSettings(courseFolder)) return;
  command.setOptionValue("settings", shownPath(path.join(courseFolder, SETTINGS_FILE)));
}

/** Drops the checks that a settings file skips. A course's settings never run without the course. */
export async function useSettings(file: string | undefined): Promise<void> {
  if (file === undefined) return;
  const folder = path.dirname(file);
  const isCourses = path.basename(file) === SETTINGS_FILE && seemsACourse(folder);
  if (isCourses && currentCatalog().courseFolder === undefined) {
    throw new UserError(
      `${file} belongs to a course, whose checks would be left out. Add: --course ${quoted(folder)}`,
    );
  }
  (await import("./open-course")).applySkips(file);
}

function noteUntrustedCourse(): void {
  const folder = seemingCourseAround(process.cwd());
  if (folder === undefined) return;
  console.error(
    printable(
      `The course in ${folder} was not loaded, since a course can run any code. ` +
        `If it is your own and no student's, name it once: --course ${quoted(shownPath(folder))}`,
    ),
  );
}
