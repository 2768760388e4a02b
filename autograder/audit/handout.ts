// Finds the lines of a handout that give another number than the code has.
import { readFileSync } from "node:fs";
import { decodeText } from "../../engine/core/text";
import { entryOf, packFile } from "../catalog";
import { constantsOf } from "../catalog/build-assignment";
import { builtInLayer, courseLayer } from "../catalog/read-layers";
import { PACKAGE_ROOT } from "../system/installation";

const VAGUE_WORDS = ["MAX", "MIN", "PER", "SECONDS", "TICKS"];

type Constants = Record<string, unknown>;

/** A sentence for each such line of an assignment's handout. Undefined if it has no constants. */
export async function auditHandout(id: string): Promise<string[] | undefined> {
  const layers = entryOf(id).sources.map((course) =>
    course === PACKAGE_ROOT ? builtInLayer(id)! : courseLayer(course, id),
  );
  const now = await constantsOf(layers);
  if (!Object.values(now).some((value) => typeof value === "number")) return undefined;
  const before = await constantsOf(layers.slice(0, 1));
  const handout = decodeText(readFileSync(packFile(id, "README.md")));
  return staleLines(handout, now, before).map((said) => `exercises/${id}/README.md:${said}`);
}

/** `before` is the constants that the handout was first written for. */
export function staleLines(handout: string, now: Constants, before: Constants): string[] {
  return handout.split("\n").flatMap((line, at) =>
    Object.entries(now).flatMap(([name, value]) => {
      if (typeof value !== "number" || numbersIn(line).includes(Math.abs(value))) return [];
      const names = (text: string): boolean => new RegExp(`\\b${name}\\b`).test(text);
      const [, first = "", second = ""] = line.startsWith("|") ? line.split("|") : [];
      const isWrongRow = names(first) && /^[\d\s.,`-]+$/.test(second) && /\d/.test(second);
      const old = before[name];
      // A number with no name beside it may be anything, unless the new one is nowhere at all.
      const isLeftOver =
        typeof old === "number" &&
        numbersIn(line).includes(Math.abs(old)) &&
        (names(line) || speaksOf(line, name) || !numbersIn(handout).includes(Math.abs(value)));
      if (!isWrongRow && !isLeftOver) return [];
      const said = isLeftOver ? old : second.trim();
      return `${at + 1}: It says ${said}, but ${name} is ${value}. Change one of them.`;
    }),
  );
}

/** As "Health falls" does of MAX_HEALTH. */
function speaksOf(line: string, name: string): boolean {
  const words = name
    .split("_")
    .filter((word) => /^[A-Z]{3,}$/.test(word) && !VAGUE_WORDS.includes(word));
  return words.some((word) => new RegExp(`\\b${word}s?\\b`, "i").test(line));
}

function numbersIn(text: string): number[] {
  return (text.match(/(?<![\w.])\d+(\.\d+)?(?!\w)/g) ?? []).map(Number);
}
