import { count, printable } from "../../../engine/core/text";
import type { Outcome } from "./grade-class";
import type { Status, StudentRecord } from "../marks/results";

const MAX_LISTED = 40;
const ABOVE_MAXIMUM = {
  Moodle: "Moodle takes no such mark, so grades.csv has the maximum.",
  D2L: 'D2L lowers it to the maximum, unless the item has "Can Exceed".',
  Canvas: "Canvas takes it as extra credit.",
  other: "",
};

/** What `arcade grade` prints at the end. The count of everyone comes last, where the eye is. */
export function formatOutcome(
  { title, site, handled, students, kept, rosterSite, remarks, written }: Outcome,
  markCommand: string,
): string {
  const tally = (how: Outcome["handled"][number]): number =>
    handled.filter((it) => it === how).length;
  const withStatus = (status: Status): StudentRecord[] =>
    students?.filter((it) => it.status === status) ?? [];
  const unmarked = withStatus("needs a look").filter((it) => it.isOnlyUnmarked);
  const looks = withStatus("needs a look").filter((it) => !it.isOnlyUnmarked);
  const absent = withStatus("nothing handed in");
  const paragraphs = [
    [
      `${title}: ${count(handled.length, "submission")}${site ? ` from ${site}` : ""}. ` +
        `Ran the checks on ${tally("graded")}` +
        (tally("cached") > 0 ? `, and reused ${count(tally("cached"), "result")}.` : "."),
    ],
    section("Needs a look", looks, (student) => [
      `  ${label(student)}`,
      `    ${oneLine(student.problem ?? "")}`,
    ]),
    section(
      "Given a zero",
      withStatus("graded").filter(({ mark }) => mark?.score === 0),
      (student) => [`  ${label(student)}`, `    ${oneLine(whyZero(student))}`],
    ),
    section(
      "Above the maximum",
      withStatus("graded").filter(({ mark }) => mark && mark.score > mark.maxScore),
      (student) => [
        `  ${label(student)}`,
        `    ${student.mark!.score} of ${student.mark!.maxScore}. ${ABOVE_MAXIMUM[rosterSite ?? "other"]}`.trimEnd(),
      ],
    ),
    // results.json does not say which these are, so they are all listed.
    kept.length > 0
      ? [
          "Kept as the roster had it",
          ...kept.flatMap(({ student, why }) => [`  ${label(student)}`, `    ${oneLine(why)}`]),
        ]
      : [],
    section("Nothing handed in", absent, (student) => [`  ${label(student)}`]),
    remarks,
    tally("grader fault") > 0
      ? [
          `The grader itself failed on ${count(tally("grader fault"), "submission")}. Run this again to retry.`,
        ]
      : [],
    students
      ? [
          `${count(students.length, "student")}: ${withStatus("graded").length} graded, ` +
            `${count(looks.length, "needs", "need")} a look, ` +
            (unmarked.length > 0
              ? `${count(unmarked.length, "waits", "wait")} for a marker, `
              : "") +
            `${absent.length} handed in nothing.`,
          ...(kept.length > 0
            ? [
                `grades.csv lacks ${count(kept.length, "mark")}, for which the roster's own cell was kept.`,
              ]
            : []),
          `Wrote ${written.join(", ")}`,
          ...(looks.length + unmarked.length > 0
            ? [`To settle and mark them: ${markCommand}`]
            : []),
        ]
      : ["This shard is finished. When all of them are: arcade merge FOLDER... --out DIR"],
  ];
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return printable(text.join("\n\n"));
}

function section(
  title: string,
  students: StudentRecord[],
  linesOf: (student: StudentRecord) => string[],
): string[] {
  if (students.length === 0) return [];
  const more = students.length - MAX_LISTED;
  return [
    title,
    ...students.slice(0, MAX_LISTED).flatMap(linesOf),
    ...(more > 0 ? [`  and ${more} more, all in results.json`] : []),
  ];
}

/** A zero is the mark most worth a second look. */
function whyZero({ remarks, result }: StudentRecord): string {
  const failure = result?.score === 0 && result.checks.find(({ status }) => status === "failed");
  return [
    ...remarks,
    ...(failure ? [`First failure: ${failure.message.split("\n")[0]}`] : []),
  ].join(" ");
}

function label({ name, id }: StudentRecord): string {
  return oneLine(id && id !== name ? `${name} (${id})` : name);
}

function oneLine(text: string): string {
  return text.replaceAll("\n", " ");
}
