import type { Point, ShaderCommand, Size } from "../core/frame";
import { checkShader } from "./check/shader";
import { ShaderFault } from "./fault";
import { generateShader } from "./generate/shader";
import { inUse } from "./link";
import { compileShader } from "./program";
import { renderQuad } from "./render";
import { KNOWN, type CheckedShader, type Expression, type Statement, type Variable } from "./tree";
import type { Type } from "./types";

/** What a line of a fragment shader left behind, the last time that it ran for one pixel. */
export interface PixelValue {
  line: number;
  /** A variable's name, or "if" for a condition and "return" for a function's result. */
  name: string;
  type: Type;
  numbers: number[];
}

export interface PixelProbe {
  /** Red, green, blue and alpha, from 0 to 255. */
  color: number[];
  /** In the order of the file. Empty if the quad does not cover the pixel. */
  values: PixelValue[];
}

/** No 32-bit float or int is this large, so a slot that still holds it was never written. */
const UNWRITTEN = Number.MAX_VALUE;

/** Runs a quad's shaders for one pixel of the screen. Undefined if they do not compile. */
export function probePixel(
  quad: ShaderCommand,
  { files, screen, pixel }: { files: Record<string, string>; screen: Size; pixel: Point },
): PixelProbe | undefined {
  const { program } = compileShader({ ...quad, files });
  if (!program) return undefined;
  const shader = checkShader(files[quad.fragment], "fragment");
  const copies = addCopies(shader);
  try {
    program.fragment = generateShader(shader);
  } catch (error) {
    // The copies can take a very long shader past a limit.
    if (error instanceof ShaderFault) return undefined;
    throw error;
  }
  const { memory } = program.fragment;
  for (const { slot } of copies) memory[slot] = UNWRITTEN;
  const size = { width: 1, height: 1 };
  const color = [...renderQuad(program, quad, { ...size, screen, region: { ...pixel, ...size } })];
  const values = copies
    .filter(({ slot }) => memory[slot] !== UNWRITTEN)
    .map(({ line, name, type, slot }) => {
      return { line, name, type, numbers: [...memory.subarray(slot, slot + type.size)] };
    });
  return { color, values: values.sort((first, second) => first.line - second.line) };
}

/** Rewrites the shader so that each line copies what it made to a variable of its own. */
function addCopies(shader: CheckedShader): Variable[] {
  const copies: Variable[] = [];
  const read = (variable: Variable): Expression => {
    return { kind: "variable", variable, type: variable.type, line: 0, known: KNOWN.whenRun };
  };

  function copy(name: string, line: number, value: Expression): [Statement, Expression] {
    const { type } = value;
    const variable: Variable = { name, line, type, storage: "local", slot: shader.memorySize };
    shader.memorySize += type.size;
    copies.push(variable);
    return [{ kind: "declare", line, variable, value }, read(variable)];
  }

  function copyOf(variable: Variable, line = variable.line): Statement {
    return copy(variable.name, line, read(variable))[0];
  }

  function rewrite(statement: Statement): Statement[] {
    const { line } = statement;
    if (statement.kind === "declare") return [statement, copyOf(statement.variable, line)];
    if (statement.kind === "loop") {
      const body = [copyOf(statement.counter, line), ...statement.body.flatMap(rewrite)];
      return [{ ...statement, body }];
    }
    if (statement.kind === "if") {
      const [copying, condition] = copy("if", line, statement.condition);
      const [then, otherwise] = [statement.then, statement.otherwise].map((branch) =>
        branch.flatMap(rewrite),
      );
      return [copying, { ...statement, condition, then, otherwise }];
    }
    if (statement.kind === "return" && statement.value) {
      const [copying, value] = copy("return", line, statement.value);
      return [copying, { ...statement, value }];
    }
    const assigned = statement.kind === "evaluate" && assignedBy(statement.value);
    return assigned ? [statement, copyOf(assigned, line)] : [statement];
  }

  for (const each of shader.functions) {
    const given = each.params.filter(({ direction }) => direction !== "out");
    each.body = [
      ...given.map(({ variable }) => copyOf(variable)),
      ...(each.body ?? []).flatMap(rewrite),
    ];
  }
  const inputs = [...inUse(shader.globals, "uniform"), ...inUse(shader.globals, "varying")];
  shader.setup = [...inputs.map((variable) => copyOf(variable)), ...shader.setup];
  return copies;
}

function assignedBy(expression: Expression): Variable | undefined {
  if (expression.kind !== "assign") return undefined;
  let { target } = expression;
  while (target.kind === "pick" || target.kind === "index") target = target.of;
  return target.kind === "variable" ? target.variable : undefined;
}
