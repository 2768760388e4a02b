import path from "node:path";
import { randomInt, seededRandom } from "../../../engine/core/random";
import { isCode, type Files } from "../../../engine/sandbox/pack";
import { readSources } from "../build/starter";
import { applyEdits, loadPlan } from "../../audit/plan";
import { loadPack, solutionFolder } from "../../catalog";
import { writeWhole } from "../../system/writing";

export function writeFiles(folder: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) writeWhole(path.join(folder, file), text);
}

/** Of every 30 students, this many have a mistake and this many have not finished. */
const MIX = { of: 30, mistaken: 10, unfinished: 3 };
/** Shares no factor with 30, so it deals each kind of work evenly through the class. */
const STRIDE = 7;

export interface InventedStudent {
  folder: string;
  isCorrect: boolean;
}

/**
 * A folder for each invented student, with code of their own in every file. A third have a planted
 * mistake, a tenth have left one file as its stub, and the rest are correct.
 */
export function makeClass(id: string, folder: string, size: number): InventedStudent[] {
  const solution = readSources(solutionFolder(id));
  const stubs = Object.entries(loadPack(id).stubs).filter(
    ([file, it]) => (solution[file] ?? it) !== it,
  );
  const mistakes = loadPlan(id).mistakes.filter(({ base }) => !base);
  return Array.from({ length: size }, (_, index) => {
    const random = seededRandom(index);
    const pick = <T>(all: T[]): T => all[randomInt(random, 0, all.length - 1)];
    const kind = (index * STRIDE) % MIX.of;
    const [{ name, edits }, [file, stub]] = [pick(mistakes), pick(stubs)];
    const isCorrect = kind >= MIX.mistaken + MIX.unfinished;
    const faulty = kind < MIX.mistaken ? edits : [{ file, text: stub }];
    const files = Object.entries(applyEdits(solution, name, isCorrect ? [] : faulty)).map(
      ([file, text]) => [file, isCode(file) ? text + ownCode(random) : text],
    );
    const student = path.join(folder, `Student ${String(index + 1).padStart(4, "0")}`);
    writeFiles(student, Object.fromEntries(files) as Files);
    return { folder: student, isCorrect };
  });
}

/** Differs in structure and not only in names, so that the similarity search has work to do. */
function ownCode(random: () => number): string {
  const pick = (...choices: string[]): string => choices[randomInt(random, 0, choices.length - 1)];
  const expression = (depth: number): string => {
    if (depth === 0)
      return pick("n", "Math.abs(n)", "[n].length", String(randomInt(random, 1, 99)));
    return `(${expression(depth - 1)} ${pick("+", "-", "*", "%", "||")} ${expression(depth - 1)})`;
  };
  const steps = Array.from({ length: 4 }, () => {
    const [test, value] = [expression(1), expression(2)];
    return pick(
      `  n = ${value};`,
      `  if (${test}) n += ${value};`,
      `  n = ${test} ? ${value} : n;`,
    );
  });
  const comment = "/**\n * Stirs a number.\n * @param n the number\n * @returns another\n */";
  return `\n${comment}\nexport function stir(n: number): number {\n${steps.join("\n")}\n  return n;\n}\n`;
}
