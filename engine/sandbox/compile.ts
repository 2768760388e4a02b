import { parse } from "@babel/parser";
import type { Program } from "@babel/types";
import { transform } from "sucrase";
import type { Problem } from "../core/fault";
import { withWatchedPromises } from "./async-functions";
import { outlineOf, type Outline } from "./outline";
import { isStackOverflow } from "./stack-overflow";
import { suspectsIn, type Suspect } from "./suspects";
import { syntaxProblem, type ParseError } from "./syntax-problem";
import { lineOf, walk } from "./syntax-tree";

/** `code` is the body of a CommonJS module, with every line where it was in the source. */
export interface CompiledFile extends Outline {
  code: string;
  suspects: Suspect[];
}

export type Compilation = CompiledFile | { problem: Problem };

/** Babel goes first because sucrase lets some syntax errors through. Types are not checked. */
export function compile(file: string, source: string): Compilation {
  try {
    const { program, errors } = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      errorRecovery: true,
      attachComment: false,
    });
    // What the TypeScript plugin can recover from is the type checker's business.
    const error = errors?.find((one) => one.syntaxPlugin !== "typescript");
    if (error) throw error;
    const problem = unsupportedFeature(file, program);
    if (problem) return { problem };
    const { code } = transform(withWatchedPromises(source, program).replace(/^#!.*/, ""), {
      transforms: ["typescript", "imports"],
    });
    return { ...outlineOf(program), suspects: suspectsIn(program), code };
  } catch (error) {
    if (isStackOverflow(error)) {
      const message = "This file nests brackets or expressions too deeply to be read.";
      return { problem: { message, location: { file, line: 1 } } };
    }
    return { problem: syntaxProblem(file, source, error as ParseError) };
  }
}

function unsupportedFeature(file: string, program: Program): Problem | undefined {
  let problem: Problem | undefined;
  walk(program, (node) => {
    const location = { file, line: lineOf(node) };
    if (node.type === "TSModuleDeclaration" && !node.declare) {
      problem ??= { message: "Games cannot use a namespace. Use a plain object.", location };
    } else if (node.type === "AwaitExpression") {
      problem ??= { message: "Games cannot use await outside an async function.", location };
    }
    return !/Function|Method/.test(node.type);
  });
  return problem;
}
