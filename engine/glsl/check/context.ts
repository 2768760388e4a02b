import type { AstNode } from "@shaderfrog/glsl-parser/ast";
import { limit, LIMITS, mistake } from "../fault";
import { evaluateConstant } from "../generate/expressions";
import { Writer } from "../generate/writer";
import type { Token } from "../syntax/tokens";
import {
  DISCARDED_SLOT,
  type Expression,
  type ShaderFunction,
  type Stage,
  type Variable,
} from "../tree";
import type { StructType, Type } from "../types";

/** Variables, structs and functions share one set of names. */
type Meaning =
  | { kind: "variable"; line: number; variable: Variable }
  | { kind: "struct"; line: number; type: StructType }
  | { kind: "function"; line: number; overloads: ShaderFunction[] }
  | { kind: "sampler"; line: number };

interface Scope {
  names: Map<string, Meaning>;
  /** The default precision of "float" and of "int". */
  precisions: Map<string, string>;
}

/** What the checker knows at one point of a shader. */
export class Context {
  readonly stage: Stage;
  readonly tokens: Token[];
  readonly globals = new Map<string, Variable>();
  memorySize = DISCARDED_SLOT + 1;
  /** The function being checked, and whether it has returned a value yet. */
  within?: { definition: ShaderFunction; returned: boolean };
  loopDepth = 0;
  private depth = 0;
  private readonly scopes: Scope[];
  /** One writer for all constants, so that they share its cap. */
  private readonly constants = new Writer();

  constructor(stage: Stage, tokens: Token[]) {
    this.stage = stage;
    this.tokens = tokens;
    const precisions = stage === "vertex" ? { float: "highp", int: "highp" } : { int: "mediump" };
    this.scopes = [{ names: new Map(), precisions: new Map(Object.entries(precisions)) }];
  }

  get scope(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  get isGlobal(): boolean {
    return this.scopes.length === 1;
  }

  /** A node's first token, as the student wrote it. */
  tokenOf(node: AstNode): Token {
    while (node.type === "binary") node = node.left;
    return this.tokens[(node.location?.start.line ?? 1) - 1];
  }

  inNewScope<Result>(check: () => Result): Result {
    this.scopes.push({ names: new Map(), precisions: new Map(this.scope.precisions) });
    const result = check();
    this.scopes.pop();
    return result;
  }

  /** Checks something inside something else. The checker and the generator both recurse on it. */
  nested<Result>(node: AstNode, check: () => Result): Result {
    if (++this.depth > LIMITS.expressionDepth) {
      throw limit(this.tokenOf(node).line, "Too much is chained together here. Split it up.");
    }
    const result = check();
    this.depth--;
    return result;
  }

  lookUp(name: string): Meaning | undefined {
    return this.scopes.findLast(({ names }) => names.has(name))?.names.get(name);
  }

  visibleNames(kind: Meaning["kind"]): string[] {
    return this.scopes.flatMap(({ names }) =>
      [...names].filter(([, meaning]) => meaning.kind === kind).map(([name]) => name),
    );
  }

  declare(name: string, meaning: Meaning): void {
    checkName(name, meaning.line);
    const earlier = this.scope.names.get(name);
    if (earlier) {
      const advice =
        meaning.kind === "variable" && earlier.kind === "variable" && !this.isGlobal
          ? "To change its value, leave out the type."
          : "Remove or rename one of the two.";
      throw mistake(
        meaning.line,
        `\`${name}\` was already declared on line ${earlier.line}. ${advice}`,
      );
    }
    this.scope.names.set(name, meaning);
  }

  declareVariable(variable: Variable): void {
    this.declare(variable.name, { kind: "variable", line: variable.line, variable });
    if (this.isGlobal) this.globals.set(variable.name, variable);
  }

  /** Sets memory aside for a value, and gives its first slot. */
  allocate({ size }: Type, line: number): number {
    this.memorySize += size;
    if (this.memorySize > LIMITS.numbersInShader) {
      throw limit(line, `The variables hold more than ${LIMITS.numbersInShader} numbers in all.`);
    }
    return this.memorySize - size;
  }

  evaluate(constant: Expression): number[] {
    return evaluateConstant(this.constants, constant);
  }
}

export function checkName(name: string, line: number): void {
  if (/^(?:gl_|_?webgl_)|__/.test(name)) {
    const rule = "GLSL keeps names that start with `gl_` or `webgl_`, or hold `__`, for itself.";
    throw mistake(line, `You cannot declare \`${name}\`. ${rule}`);
  }
}
