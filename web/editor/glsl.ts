import { StreamLanguage } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { linter, type Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { prose } from "./prose";

/** Highlighting for a shader, and its first error as the grader words it. */
export function glsl(path: string): Extension {
  return [
    StreamLanguage.define(shader),
    linter(({ state }) => errorsIn(path, state.doc), { delay: 400 }),
  ];
}

async function errorsIn(path: string, text: Text): Promise<Diagnostic[]> {
  // The page itself tells of a script that does not download.
  const checker = await import("./glsl-check").catch(() => undefined);
  const problem = checker?.checkAlone(path, text.toString());
  if (!problem) return [];
  const line = text.line(Math.min(Math.max(problem.location?.line ?? 1, 1), text.lines));
  const from = line.to - line.text.trimStart().length;
  const severity = problem.cause === "limit" ? "warning" : "error";
  const { message } = problem;
  return [{ from, to: line.to, severity, message, renderMessage: () => prose(message) }];
}
