import { hang, textRows, type Row } from "../../../engine/terminal/rows";
import { byPart, type CheckResult, type Result } from "../../runner/result";
import { passedCount, unsureNotice } from "../../runner/verdicts";
import { TEXT_STYLES, ruled, SIGNS } from "../rows";
import type { AssignmentState } from "./assignment-state";
import { explanationRows } from "./explanation-sections";

export const HELP = `# How it works

Change a file in \`exercises/\` with your own editor and save it. The checks run at once.
Pass every check without a \\* to be **satisfactory**, and all of them to be **excellent**.

| Key | Does |
| - | - |
| \`Up\` \`Down\` | Chooses the assignment |
| \`Left\` \`Right\` | Chooses among the failing checks |
| \`h\` | Gives a hint. Each press says more. |
| \`c\` | Shows the clip: the check going wrong, with the culprit outlined |
| \`s\` | Steps through the failure, forwards and back, from the likeliest line |
| \`p\` | Plays your game, and starts it again at every save |
| \`f\` | Plays the finished game |
| \`t\` | Opens the handout |
| \`a\` | Lists all checks, with type errors and what your code printed |
| \`w\` | Opens the workbench in a browser |
| \`r\` | Runs the checks again |
| \`q\` | Quits |

If saves go unnoticed, use \`arcade check --watch --poll\`.
`;

export function failureRows({ status, title, message }: CheckResult, width: number): Row[] {
  const heading = textRows(title, width - 2, status === "failed" ? TEXT_STYLES.strong : undefined);
  const style = status === "blocked" ? TEXT_STYLES.faint : undefined;
  return hang(SIGNS[status], [...heading, ...(message ? textRows(message, width - 2, style) : [])]);
}

export function noteRows(result: Result, width: number): Row[] {
  const remarks = [unsureNotice(result) ?? [], result.notes.map((note) => `Note: ${note}`)].flat();
  return remarks.flatMap((remark) => textRows(remark, width, TEXT_STYLES.hint));
}

/** All that the dashboard may have had no room for, and then what `arcade check` prints. */
export function reportRows(
  { result, failure, explanation }: AssignmentState,
  width: number,
): Row[] {
  if (!result) return [];
  const sections = [
    noteRows(result, width),
    failure ? [ruled("Next to mend", width), ...failureRows(failure, width)] : [],
    ...(explanation ? explanationRows(explanation, width) : []),
    ...[...byPart(result.checks)].map(([part, checks]) => [
      ruled(`${part}  ${passedCount(checks)}/${checks.length}`, width),
      ...checks.flatMap((check) => failureRows(check, width)),
    ]),
    result.output
      ? [ruled("Your code printed, from the start", width), ...textRows(result.output, width)]
      : [],
  ];
  return sections.flatMap((rows) => (rows.length > 0 ? [...rows, []] : []));
}
