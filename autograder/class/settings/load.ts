import { isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import { messageOf, UserError } from "../../../engine/core/fault";
import { isFromOtherEncoding } from "../../../engine/core/stray-text";
import { didYouMean } from "../../../engine/core/suggest";
import { decodeText } from "../../../engine/core/text";
import { entryOf, findAssignment } from "../../catalog";
import type { Assignment } from "../../catalog/assignment";
import { readInput } from "../../system/read-input";
import {
  assignmentSchema,
  courseSchema,
  SETTINGS_FORMAT,
  type AssignmentSettings,
  type CourseSettings,
} from "./schema";

type Path = readonly PropertyKey[];

/** With no file, the defaults. */
export function loadSettings(file: string | undefined): CourseSettings {
  if (file === undefined) return courseSchema.parse({});
  return parseSettings(decodeText(readInput(file, "the settings file")), file);
}

export function settingsFor(course: CourseSettings, { game }: Assignment): AssignmentSettings {
  return course.assignments[game.id] ?? assignmentSchema.parse({});
}

export function parseSettings(text: string, fileName: string): CourseSettings {
  const lineCounter = new LineCounter();
  const document = parseDocument(plainSpaces(text), { schema: "failsafe", lineCounter });
  const refuse = (path: Path, message: string): never => {
    const line = lineCounter.linePos(offsetOf(document, path)).line;
    const key = path.findLast((step) => typeof step === "string");
    throw new UserError(`${fileName}, line ${line}${key ? ` (${key})` : ""}: ${message}`);
  };

  requireReadable(document, lineCounter, fileName);
  const data = dataOf(document, fileName);
  if (Number(data.format) > SETTINGS_FORMAT) {
    refuse(
      ["format"],
      `This version reads up to format ${SETTINGS_FORMAT}. Update Arcade Workbench.`,
    );
  }
  const parsed = courseSchema.safeParse(data);
  if (!parsed.success) {
    const { issues } = parsed.error;
    const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
    if (unknown) return refuse([...unknown.path, unknown.keys[0]], unknown.message);
    return refuse(issues[0].path, issues[0].message);
  }

  const assignments: CourseSettings["assignments"] = {};
  for (const [id, settings] of Object.entries(parsed.data.assignments)) {
    try {
      const assignment = findAssignment(id);
      if (assignment.game.id in assignments) throw new UserError("It is listed twice.");
      requireLetters(assignment, settings);
      assignments[assignment.game.id] = settings;
    } catch (error) {
      refuse(["assignments", id], messageOf(error));
    }
    const flaw = flawInSkips(id, settings.skip);
    if (flaw) refuse(["assignments", id, "skip"], flaw);
  }
  return { ...parsed.data, assignments };
}

/** Text pasted from a web page or a word processor brings spaces and quotes that YAML misreads. */
function plainSpaces(text: string): string {
  return text
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/(?<=[:-] +)[“‘]([^“”‘’"\n]*)[”’](?= *$)/gm, '"$1"');
}

/** Bytes cannot say which old code page they are in, and a guess could change a name. Comments may hold any. */
function requireReadable(document: Document, lines: LineCounter, fileName: string): void {
  visit(document, {
    Scalar: (_, { value, range }) => {
      const text = String(value);
      if (![...text].some(isFromOtherEncoding)) return;
      const shown = text.replaceAll("\0", "").replace(/\s+/g, " ").slice(0, 60);
      throw new UserError(
        `${fileName}, line ${lines.linePos(range![0]).line}: "${shown}" is not in the UTF-8 encoding.\n` +
          'Open the file in an editor, check that line, and choose "UTF-8" under Save As, or in ' +
          'VS Code under "Save with Encoding".',
      );
    },
  });
}

function dataOf(document: Document, fileName: string): { format?: unknown } {
  const broken = (cause: string): UserError =>
    new UserError(`${fileName} is not valid YAML: ${cause.split("\n")[0].replace(/:$/, ".")}`);
  if (document.errors.length > 0) throw broken(document.errors[0].message);
  visit(document, {
    Pair: (_, { key, value }) => {
      if (!isScalar(value) || value.value !== "" || !isScalar(key)) return;
      // A heading with nothing under it yet says nothing. A single value left blank is an error.
      if (SECTIONS.includes(String(key.value))) return visit.REMOVE;
    },
  });
  try {
    return (document.toJS() as object | null) || {};
  } catch (error) {
    throw broken(messageOf(error));
  }
}

const SECTIONS = [
  "aliases",
  "assignments",
  "points",
  "hidden",
  "manual",
  "skip",
  "extensions",
  "adjustments",
];

function offsetOf(document: Document, path: Path): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

function flawInSkips(id: string, skip: string[]): string | undefined {
  const { checkIds } = entryOf(id);
  if (checkIds.every((it) => skip.includes(it))) return "It leaves no check. Skip fewer.";
  const unknown = skip.find((it) => !checkIds.includes(it));
  if (unknown === undefined) return undefined;
  const advice = didYouMean(unknown, checkIds) || ` Choose from: ${checkIds.join(", ")}.`;
  return `"${unknown}" is no check of ${id}.${advice}`;
}

/** An assignment's own letters come from its checks, so a change of points cannot move them. */
function requireLetters(assignment: Assignment, settings: AssignmentSettings): void {
  if (!assignment.letters || settings.letters) return;
  const movesPoints = settings.adjustments.some(
    ({ add, score, grade }) => (add ?? score) !== undefined && grade === undefined,
  );
  if (!movesPoints && typeof settings.late !== "object") return;
  throw new UserError(
    `${assignment.game.title} is graded by letter, and a penalty or an adjustment changes points. ` +
      'Set "letters" to say which points earn which letter, or give each adjustment a "grade".',
  );
}
