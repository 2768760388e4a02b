import { limit, LIMITS } from "../fault";
import { type CheckedShader, DISCARDED_SLOT, type Loop, type Statement } from "../tree";
import { ExpressionWriter, placeOf } from "./expressions";
import { literal, Writer } from "./writer";

/** Fill in the inputs in `memory`, call `run`, and read the outputs there. */
export interface RunnableShader {
  globals: CheckedShader["globals"];
  memory: Float64Array;
  run: () => void;
}

export function generateShader(shader: CheckedShader): RunnableShader {
  const out = new Writer();
  const expressions = new ExpressionWriter(out);

  function checkSteps(line: number): void {
    if (out.steps <= LIMITS.stepsPerRun) return;
    const tooMany = `By this line the shader may take more than ${LIMITS.stepsPerRun} steps`;
    throw limit(line, `${tooMany} for one pixel. Use shorter loops or fewer calls.`);
  }

  function writeAll(statements: Statement[]): void {
    for (const statement of statements) {
      out.sourceLine = statement.line;
      write(statement);
      checkSteps(statement.line);
    }
  }

  function write(statement: Statement): void {
    switch (statement.kind) {
      case "declare": {
        const { variable, value } = statement;
        return expressions.store(placeOf(variable), value && expressions.value(value));
      }
      case "evaluate":
        expressions.value(statement.value);
        return;
      case "if":
        out.emit(`if (${expressions.value(statement.condition)[0]}) {`);
        writeAll(statement.then);
        out.emit("} else {");
        writeAll(statement.otherwise);
        return out.emit("}");
      case "loop":
        return writeLoop(statement);
      case "return": {
        const { slot, value } = statement;
        if (value) expressions.store(placeOf({ slot, type: value.type }), expressions.value(value));
        return out.emit("return;");
      }
      // The callers carry on, which does no harm: whatever they work out is thrown away.
      case "discard":
        return out.emit(`m[${DISCARDED_SLOT}] = 1; return;`);
      case "break":
        return out.emit("break;");
      case "continue":
        return out.emit("continue;");
    }
  }

  // The loop counts rounds of its own, so it ends whatever the shader does.
  function writeLoop({ counter, start, step, rounds, body }: Loop): void {
    const stepsBefore = out.steps;
    const [round, slot] = [out.freshName(), `m[${counter.slot}]`];
    const sum = `${slot} + ${literal(step)}`;
    const next = counter.type.name === "int" ? `(${sum}) | 0` : `Math.fround(${sum})`;
    out.emit(`${slot} = ${literal(start)};`);
    out.emit(`for (let ${round} = 0; ${round} < ${rounds}; ${round}++, ${slot} = ${next}) {`);
    writeAll(body);
    out.emit("}");
    out.steps += (out.steps - stepsBefore) * Math.max(0, rounds - 1);
  }

  shader.functions.forEach((each, index) => {
    out.steps = 0;
    out.emit(`const f${index} = () => {`);
    if (index === shader.functions.length - 1) {
      out.emit(`m[${DISCARDED_SLOT}] = 0;`);
      writeAll(shader.setup);
    }
    writeAll(each.body ?? []);
    // A path that misses every `return` must not give the result of the pixel before.
    expressions.store(placeOf({ slot: each.resultSlot, type: each.returns }));
    out.emit("};");
    expressions.functions.set(each, { name: `f${index}`, steps: out.steps });
  });
  out.emit(`return f${shader.functions.length - 1};`);

  const memory = new Float64Array(shader.memorySize);
  return { globals: shader.globals, memory, run: out.finish<() => void>()(memory) };
}
