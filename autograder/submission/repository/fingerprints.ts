// Tells a starter's code from a student's by digests, which see through formatting and comments.
import { crc32 } from "@exodus/bytes/crc.js";
import type { Layout, LayoutFingerprints } from "../../../engine/sandbox/layout";
import { isCode, isSource } from "../../../engine/sandbox/pack";
import type { Entry } from "../entries";
import { textOf } from "../likeness";

type EngineRules = Layout["engine"];

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g;
const IMPORT = /^[ \t]*import\b[^;"]*"[^"]*"/gm;
const MODIFIER = /\b(public|protected|private|readonly|override|debugger)\b/g;
const SPACING = /\s+|,(?=\s*[)\]}])/g;
/** Round brackets and what they hold, up to four deep. */
const BRACKETS = [1, 2, 3].reduce((inner) => `\\((?:[^()]|${inner})*\\)`, "\\([^()]*\\)");
const LOGGING = new RegExp(`(?:console|Debug|Stats)\\.\\w+${BRACKETS};?`, "g");
const EMPTY_IF = new RegExp(`(?:else)?if${BRACKETS}\\{\\}(?!else)|else\\{\\}`, "g");
/** What a formatter may add or take away. */
const PUNCTUATION = /[\s;,(){}"]/g;

export function fingerprintStarter(
  entries: Entry[],
  { engine }: { engine: EngineRules },
): LayoutFingerprints {
  const fingerprints: LayoutFingerprints = { engine: {}, starter: {}, statements: "" };
  const statements = new Set<string>();
  for (const entry of entries.filter(({ path }) => isSource(path))) {
    const text = textOf(entry);
    if (entry.path.startsWith(engine.folder)) {
      const file = entry.path.slice(engine.folder.length);
      fingerprints.engine[file] = readEngineFile(file, text, engine).digest;
      continue;
    }
    fingerprints.starter[entry.path] = digestOfCode(text);
    if (isCode(entry.path)) for (const one of statementsOf(text)) statements.add(digestOf(one));
  }
  return { ...fingerprints, statements: [...statements].sort().join(" ") };
}

export function digestOfCode(source: string): string {
  return digestOf(masked(source));
}

/** A digest that harmless edits do not change, and the settings that such edits state. */
export function readEngineFile(
  file: string,
  source: string,
  { harmless }: EngineRules,
): { digest: string; settings: Record<string, number> } {
  const settings: Record<string, number> = {};
  let code = masked(source).replace(IMPORT, "").replace(MODIFIER, "").replace(SPACING, "");
  for (const { file: where = "", pattern, sets = [] } of harmless) {
    if (!new RegExp(where).test(file)) continue;
    code = code.replace(new RegExp(`(?:${pattern});?`, "g"), (_, captured: unknown) => {
      if (typeof captured === "string")
        for (const name of sets) settings[name] = productOf(captured);
      return "";
    });
  }
  return { digest: digestOf(code.replace(LOGGING, "").replace(EMPTY_IF, "")), settings };
}

/** The source with the starter's statements blanked out, and every line where it was. */
export function withoutStarterCode(source: string, { statements }: LayoutFingerprints): string {
  const starters = new Set(statements.split(" "));
  let at = 0;
  return statementsOf(source)
    .map((statement) => {
      const text = source.slice(at, (at += statement.length));
      return starters.has(digestOf(statement)) ? blank(text) : text;
    })
    .join("");
}

function statementsOf(source: string): string[] {
  return masked(source).split(/(?<=[;{}])/);
}

/** Of the same length: comments are blank, and strings hold no punctuation but double quotes. */
function masked(source: string): string {
  return source.replace(COMMENT_OR_STRING, (piece) =>
    piece[0] === "/" ? blank(piece) : `"${piece.slice(1, -1).replace(/[;(){}"']/g, " ")}"`,
  );
}

function blank(text: string): string {
  return text.replace(/.+/g, (line) => " ".repeat(line.length));
}

function digestOf(code: string): string {
  return crc32(new TextEncoder().encode(code.replace(PUNCTUATION, "").toLowerCase())).toString(36);
}

/** Such as "10_000" or "100*100". */
function productOf(text: string): number {
  return text.split("*").reduce((product, one) => product * Number(one.replaceAll("_", "")), 1);
}
