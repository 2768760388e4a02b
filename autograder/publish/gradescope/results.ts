import type { CheckResult, Result } from "../../runner/result";
import { html } from "../../class/report/html";
import { lineOf, type LikeliestLine } from "../../class/report/likeliest-line";
import { imageOf, stillOf, type Still } from "../../class/report/still/still";
import { markText } from "../../class/report/words";
import type { FinalMark } from "../../class/marks/results";
import { forStudent } from "../../class/settings/apply";
import type { AssignmentSettings } from "../../class/settings/schema";

type Visibility = "visible" | "hidden" | "after_published";

/** Gradescope's `results.json`. */
export interface GradescopeResults {
  score: number;
  output: string;
  /** Its default is HTML, and the output quotes students' text. */
  output_format: "text";
  test_output_format: "text";
  test_name_format: "text";
  stdout_visibility: Visibility;
  tests: GradescopeTest[];
}

interface GradescopeTest {
  name: string;
  number: string;
  score?: number;
  max_score?: number;
  status: "passed" | "failed";
  output: string;
  /** Only for one with a picture. All text in it is escaped. */
  output_format?: "html";
  tags: string[];
  visibility: Visibility;
}

interface Marked {
  /** Under the course's points. */
  result: Result;
  mark: FinalMark;
  /** Signs that the wrong files were read. */
  fileProblems: string[];
  remarks: string[];
  /** Why the grader could not tell. */
  unsure?: string;
  stills?: Still[];
  likeliest?: LikeliestLine;
}

const TO_CONFIRM = "STAFF MUST CONFIRM THIS MARK";

/** Gradescope must have a score, so the words have to say that this one is no mark. */
export function notGraded(why: string): GradescopeResults {
  return resultsOf(0, [`NOT GRADED. This 0 is not your mark.\n${why}`], []);
}

export function graded(
  { result, mark, fileProblems, remarks, unsure, stills = [], likeliest }: Marked,
  settings: AssignmentSettings,
): GradescopeResults {
  const shown = forStudent(result, settings);
  const standing = `Mark: ${markText(mark)}. The checks find this work ${result.level}.`;
  const tests = result.checks.map((check, place) => {
    const seen = shown.checks.find(({ id }) => id === check.id);
    if (!seen) return testOf(check, place, "after_published");
    const told = withLine(seen, lineOf(seen, likeliest));
    const still = stillOf(seen, stills);
    return { ...testOf(told, place, "visible"), ...(still && illustrated(told, still)) };
  });
  if (shown.remaining) {
    const number = String(tests.length + 1);
    const status = result.level === "incomplete" ? "failed" : "passed";
    tests.push({
      name: "In all",
      number,
      status,
      output: standing,
      tags: [],
      visibility: "after_published",
    });
  }
  if (shown.remaining && unsure) {
    const number = String(tests.length + 1);
    tests.push({
      name: TO_CONFIRM,
      number,
      status: "failed",
      output: unsure,
      tags: [],
      visibility: "after_published",
    });
  }
  // The reason may be about a hidden check. With all else passing, so is the very fact.
  const isUnsureShown = !shown.remaining || shown.checks.some(({ status }) => status !== "passed");
  const reason = shown.remaining ? "The reason is shown with the hidden checks." : unsure;
  const paragraphs = [
    unsure !== undefined &&
      isUnsureShown &&
      `${TO_CONFIRM}. It may be too low, so ask them to look at it.\n${reason}`,
    fileProblems.length > 0 &&
      `CHECK YOUR FILES, and hand in again if this is wrong:\n${fileProblems.join("\n")}`,
    shown.remaining ?? standing,
    [...remarks, ...shown.notes.filter((note) => !fileProblems.includes(note))].join("\n"),
    shown.output && `Your code printed:\n${shown.output}`,
  ];
  return resultsOf(mark.score, paragraphs, tests);
}

function withLine(check: CheckResult, suspect: LikeliestLine): CheckResult {
  if (!suspect) return check;
  const { file, line, code, reason } = suspect;
  const message = `${check.message}\n\nThe likeliest line: ${file}:${line}\n  ${code}\n  ${reason}`;
  return { ...check, message };
}

function testOf(check: CheckResult, place: number, visibility: Visibility): GradescopeTest {
  return {
    name: `${check.part}: ${check.title}`,
    number: String(place + 1),
    score: check.points,
    max_score: check.maxPoints,
    status: check.status === "passed" ? "passed" : "failed",
    output: check.message,
    tags: check.starred ? ["excellence"] : [],
    visibility,
  };
}

function illustrated(check: CheckResult, still: Still): Partial<GradescopeTest> {
  const [first, ...rest] = check.message.split("\n");
  const pieces = [
    html`<p>${first}</p>`,
    // These may be code, with a caret under it.
    rest.length > 0 && html`<pre>${rest.join("\n")}</pre>`,
    html`<p>${imageOf(still, check)}</p>`,
    html`<p>${still.caption}</p>`,
  ];
  return { output: html`${pieces}`.toString(), output_format: "html" };
}

function resultsOf(
  score: number,
  paragraphs: (string | false)[],
  tests: GradescopeTest[],
): GradescopeResults {
  return {
    score,
    output: paragraphs.filter(Boolean).join("\n\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests,
  };
}
