import type { Box, Size } from "../../../engine/core/frame";
import { clamp } from "../../../engine/terminal/color";
import type { Grid } from "../../../engine/terminal/grid";
import { shorten } from "../../../engine/terminal/text-width";
import { STYLES } from "../../../engine/terminal/panels";
import { drawRows, hang, textRows, type Row, type Span } from "../../../engine/terminal/rows";
import { STATUS_ROWS } from "../../../engine/terminal/status-bar";
import { allPass, byPart, type CheckResult, type Result } from "../../runner/result";
import { failuresOf, passedCount } from "../../runner/verdicts";
import { commandLine } from "../command-line";
import { standing } from "../report";
import type { AssignmentState } from "./assignment-state";
import { TEXT_STYLES, progressBar, ruled, SIGNS } from "../rows";
import { canStepThrough } from "../why-answer";
import { explanationSections } from "./explanation-sections";
import { failureRows, noteRows } from "./pages";
import { fitSections, type Section } from "./sections";

const TITLE_COLUMNS = 12;
const BAR_COLUMNS = 20;
/** From this width there is a column that lists every check. */
const LIST = { fromWidth: 120, maxColumns: 70 };
const SIGN_COLUMNS = 2;
const MAX_PART_ROWS = 4;
const MIN_FAILURE_ROWS = 3;

/** The assignments, the chosen one's parts, and what to do next. The keys go under it. */
export function drawOverview(
  grid: Grid,
  states: readonly AssignmentState[],
  state: AssignmentState,
): void {
  const { result } = state;
  const hasList = result !== undefined && grid.width >= LIST.fromWidth;
  const listWidth = hasList ? Math.min(LIST.maxColumns, Math.floor(grid.width * 0.4)) : 0;
  const height = grid.height - STATUS_ROWS - 1;
  const box: Box = { x: 0, y: 0, width: grid.width - listWidth, height };
  const width = box.width - 2;

  const rows: Row[] = [ruled("Arcade Workbench", width)];
  rows.push(...states.map((one) => assignmentRow(one, one === state, width)), []);
  if (result) rows.push(...partRows(result, width), []);
  rows.push(...bodyRows(state, { width, height: height - rows.length }));
  drawRows(grid, box, rows);
  if (hasList) {
    const list = { ...box, x: box.width, width: listWidth };
    drawRows(grid, list, listRows(result, state.failure?.id, list));
  }
}

function assignmentRow(state: AssignmentState, isChosen: boolean, width: number): Row {
  const { assignment, result, progress, isUntouched } = state;
  const name: Span = [
    `${isChosen ? ">" : " "} ${assignment.game.title.padEnd(TITLE_COLUMNS)}`,
    isChosen ? TEXT_STYLES.strong : undefined,
  ];
  const rest = width - name[0].length;
  if (!state.place) return [name, [shorten(assignment.summary, rest), TEXT_STYLES.faint]];
  if (progress.problem) return [name, ["could not be checked", TEXT_STYLES.bad]];
  if (!result) return [name, ["checking...", TEXT_STYLES.faint]];
  const style = result.level === "incomplete" ? undefined : TEXT_STYLES.good;
  const words: Span = isUntouched
    ? ["  Not started", TEXT_STYLES.faint]
    : [`  ${standing(result)}`, style];
  const columns = clamp(rest - words[0].length, BAR_COLUMNS / 2, BAR_COLUMNS);
  return [name, ...progressBar(result.score, result.maxScore, columns), words];
}

/** In as many columns as fit. Names are cut short before the parts crowd out the failure. */
function partRows({ checks }: Result, width: number): Row[] {
  const cells = [...byPart(checks)].map(([part, members]) => {
    const passed = passedCount(members);
    const hasFailure = members.some(({ status }) => status === "failed");
    const status = passed === members.length ? "passed" : hasFailure ? "failed" : "blocked";
    return { sign: SIGNS[status], part, tally: ` ${passed}/${members.length}  ` };
  });
  const widthsFor = (across: number): number[] =>
    Array.from({ length: across }, (_, column) => {
      const members = cells.filter((_, at) => at % across === column);
      return Math.max(...members.map(({ part, tally }) => SIGN_COLUMNS + (part + tally).length));
    });
  const fits = (widths: number[]): boolean => widths.reduce((sum, one) => sum + one) <= width + 2;
  const fewest = Math.ceil(cells.length / MAX_PART_ROWS);
  const widths =
    cells
      .map((_, at) => widthsFor(at + 1))
      .slice(fewest - 1)
      .findLast(fits) ?? Array<number>(fewest).fill(Math.floor((width + 2) / fewest));
  return Array.from({ length: Math.ceil(cells.length / widths.length) }, (_, row) =>
    cells.slice(row * widths.length, (row + 1) * widths.length).flatMap((cell, column): Row => {
      const room = widths[column] - SIGN_COLUMNS;
      const name = shorten(cell.part, room - cell.tally.length);
      return [cell.sign, [name], [cell.tally.padEnd(room - name.length), TEXT_STYLES.faint]];
    }),
  );
}

function bodyRows(state: AssignmentState, room: Size): Row[] {
  const { width, height } = room;
  const { result, failure, progress } = state;
  if (!state.place) return noWorkspaceRows(state, width);
  if (progress.problem) {
    return [
      ruled("Nothing was checked", width),
      ...textRows(progress.problem, width, TEXT_STYLES.bad),
    ];
  }
  if (state.isUntouched && !(result && state.hasBegun)) return welcomeRows(state, width);
  if (!result) return [];
  const notes: Section = { name: "notes", versions: [["notes", noteRows(result, width)]] };
  const explained = explanationSections(state, width);
  if (!failure) {
    const done = [ruled("All done", width), ...handInRows(state, width)];
    return fitSections([{ versions: [["verdict", done]] }, notes, ...explained], height);
  }

  const hint = hintRows(state, width).slice(0, height - MIN_FAILURE_ROWS - 1);
  const told = failureSection(failure, result, { width, height: height - hint.length - 1 });
  const rows = fitSections([told, { versions: [["hint", hint]] }, notes, ...explained], height);
  const extras = [
    hint.length > 0 ? [] : [offers(state)],
    result.level === "satisfactory" ? handInRows(state, width) : [],
  ];
  for (const extra of extras) {
    if (extra.length > 0 && rows.length + extra.length < height) rows.push([], ...extra);
  }
  return rows;
}

/** A message has a line for what was seen, then its rule, and last where to look. */
function failureSection(failure: CheckResult, result: Result, { width, height }: Size): Section {
  const failures = failuresOf(result);
  const place = failures.findIndex(({ id }) => id === failure.id) + 1;
  const others = failures.length > 1 ? ` (${place} of ${failures.length}; Left/Right)` : "";
  const lines = failure.message.split("\n");
  const rowsOf = (lineCount: number): Row[] => [
    ruled(`Next to mend${others}`, width),
    ...failureRows({ ...failure, message: lines.slice(0, lineCount).join("\n") }, width),
  ];
  return {
    versions: [
      ["verdict", rowsOf(lines[0].endsWith(":") ? 2 : 1).slice(0, height)],
      ["rule", rowsOf(Math.max(2, lines.length - 1))],
      ["detail", rowsOf(lines.length)],
    ],
  };
}

function offers({ hasClip, explanation }: AssignmentState): Row {
  const clip: Row = [key("c"), [" shows it going wrong.  "]];
  const steps: Row = [key("s"), [" steps through it.  "]];
  const canStep = explanation !== undefined && canStepThrough(explanation);
  return [
    ["  "],
    ...(hasClip ? clip : []),
    ...(canStep ? steps : []),
    key("h"),
    [" gives a hint."],
  ];
}

function hintRows({ hint }: AssignmentState, width: number): Row[] {
  if (!hint) return [];
  const { task, index } = hint;
  const more = index + 1 < task.hints.length ? " (h for the next)" : "";
  const heading = ruled(`Hint ${index + 1} of ${task.hints.length}: ${task.title}${more}`, width);
  return [heading, ...hang(["  "], textRows(task.hints[index], width - 2, TEXT_STYLES.hint))];
}

function welcomeRows(state: AssignmentState, width: number): Row[] {
  const { assignment, shownPlace } = state;
  return [
    ...introduction(state, width),
    step("t", "Read the handout, which says what to write"),
    [],
    ...textRows(`Then open ${shownPlace} in your editor. Each save is checked here.`, width),
    ...(state.result ? [[], step("Right", `See ${assignment.game.title}'s first check`)] : []),
  ];
}

function noWorkspaceRows(state: AssignmentState, width: number): Row[] {
  const { id } = state.assignment.game;
  return [
    ...introduction(state, width),
    step("t", "Read the handout"),
    [],
    ...textRows(
      `There is no exercises/${id} here. To write the game yourself, quit and run:`,
      width,
    ),
    [],
    [[`  ${commandLine(["init", "my-games"])}`, TEXT_STYLES.code]],
  ];
}

function introduction({ assignment, hasSolution }: AssignmentState, width: number): Row[] {
  const { game, summary } = assignment;
  const play = step("Enter", `Play ${game.title} now, as it will be when finished`);
  return [
    ruled(game.title, width),
    ...textRows(summary, width),
    [],
    ...(hasSolution ? [play, []] : []),
  ];
}

function handInRows({ assignment, result, code }: AssignmentState, width: number): Row[] {
  const praise =
    result?.level === "excellent" ? allPass(result) : "This is enough to be satisfactory.";
  const command = commandLine(["pack", assignment.game.id], { dir: code.dir });
  return [
    ...textRows(`${praise} To make the zip to hand in:`, width, TEXT_STYLES.good),
    ...hang(["  "], textRows(command, width - 2, TEXT_STYLES.code)),
  ];
}

function step(name: string, does: string): Row {
  return [["  "], key(name), [" ".repeat(7 - name.length) + does]];
}

function key(name: string): Span {
  return [` ${name} `, STYLES.notice];
}

/** Every check, scrolled so that the chosen one is in view. */
function listRows({ checks }: Result, chosen: string | undefined, box: Box): Row[] {
  const width = box.width - 2;
  const rows: Row[] = [];
  let chosenRow = 0;
  for (const [part, members] of byPart(checks)) {
    rows.push(ruled(part, width));
    for (const { id, status, title } of members) {
      if (id === chosen) chosenRow = rows.length;
      const style =
        id === chosen ? TEXT_STYLES.strong : status === "blocked" ? TEXT_STYLES.faint : undefined;
      rows.push([SIGNS[status], [shorten(title, width - 2), style]]);
    }
  }
  return rows.slice(Math.max(0, Math.min(chosenRow - (box.height >> 1), rows.length - box.height)));
}
