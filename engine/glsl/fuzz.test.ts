import { expect } from "chai";
import fc from "fast-check";
import { fuzz } from "../testing/fuzz";
import { renderQuad, uniformWarnings } from "./index";
import { compile, main, type Pair } from "./testing/shaders";
import { VALID_SHADERS } from "./testing/valid-shaders";

const QUAD = { x: 0, y: 0, width: 20, height: 10, uniforms: { u: [1] } };

function expectProgramOrProblem(pair: Pair): void {
  const { program, problem } = compile(pair);
  if (problem) {
    expect(problem.message).not.to.match(/could not be read|undefined|\[object/);
    expect(problem.location.line).to.be.within(1, pair.fragment.split("\n").length + 4);
  } else {
    uniformWarnings(program, QUAD.uniforms);
    expect(renderQuad(program, QUAD, { width: 2, height: 2 })).to.have.length(16);
  }
}

const oneOf = (words: string) => fc.constantFrom(...words.split("|"));
/** A template whose gaps are generators. */
const code = (texts: TemplateStringsArray, ...gaps: fc.Arbitrary<string>[]) =>
  fc.tuple(...gaps).map((filled) => String.raw(texts, ...filled));
const several = (part: fc.Arbitrary<string>, between: string) =>
  fc.array(part, { maxLength: 2 }).map((parts) => parts.join(between));

const type = oneOf("float|float|float|int|bool|vec2|vec4|ivec2|mat2|S|void|sampler2D|x");
const name = oneOf("a|b|c|f|x|p|S|sin|main");
const qualifier = oneOf("||||||const|in|out|inout|uniform|varying|highp|const highp|invariant");
const ATOMS = "x|y|p|a|b|s|N|list|m|u|S|f|1|2|0|-1|1.0|1e99|2147483648|true|gl_FragColor|float";

/** Loosely GLSL: most of it parses, and much of it breaks a rule. */
const { statement, global } = fc.letrec<Record<string, string>>((part) => {
  const [value, size] = [part("value"), part("size")];
  const variable = code`${qualifier} ${type}${size} ${name}${size}`;
  const parameters = several(fc.oneof(variable, code`${type}${size}`), ", ");
  const depth = { maxDepth: 3, depthSize: "small" } as const;
  return {
    size: fc.oneof(depth, oneOf("||||||[2]|[N]|[]|[2][2]"), fc.constant(""), code`[${value}]`),
    value: fc.oneof(
      depth,
      oneOf(ATOMS),
      code`${value} ${oneOf("+|*|/|%|==|<|&&|^^|=|+=|,|<<|&")} ${value}`,
      code`${oneOf("-|!|~|++")}(${value})`,
      code`${value}${oneOf(".x|.yx|.part|.length()|++|.xx.y")}`,
      code`${value}[${value}]`,
      code`${value} ? ${value} : ${value}`,
      code`${fc.oneof(type, name, oneOf("mix|dot|length"))}${size}(${several(value, ", ")})`,
    ),
    statement: fc.oneof(
      depth,
      code`${value};`,
      code`${variable}${fc.oneof(fc.constant(""), code` = ${value}`, code`, ${name}${size}`)};`,
      code`${oneOf("return|discard|break|continue|precision highp|invariant")} ${several(value, "")};`,
      code`if (${value}) ${part("statement")} else { ${several(part("statement"), " ")} }`,
      code`for (${oneOf("int i = 0|float i = 0.0|int i|i = 0||S i")}; ${fc.oneof(code`i < ${value}`, several(value, ""), code`bool k = ${value}`)}; ${oneOf("i++|i += N|")}) ${part("statement")}`,
      code`struct ${oneOf("|T|S")} { ${variable}; } ${several(name, ", ")};`,
      code`${type} ${name}(${parameters});`,
    ),
    global: fc.oneof(
      part("statement"),
      code`${qualifier} ${type}${size} ${name}(${parameters}) { ${part("statement")} }`,
      code`float g(float ${name}[${value}]) { return 1.0; }`,
      code`${qualifier} ${name} { ${variable}; } ${several(name, "")};`,
    ),
  };
});

const KNOWN =
  "struct S { float part; }; const int N = 2; uniform float u; S s; mat2 m; float list[2];";

describe("any shader gives a program that runs, or a problem with a line", () => {
  it("whatever its statements", () => {
    const shaders = statement.map((body) => ({ fragment: main(body, KNOWN) }));
    fuzz(fc.property(shaders, expectProgramOrProblem), 150);
  });

  it("whatever it declares", () => {
    const shaders = global.map((before) => ({ fragment: main("", KNOWN + before) }));
    fuzz(fc.property(shaders, expectProgramOrProblem), 150);
  });

  it("however a valid one was damaged", () => {
    const stray = oneOf("|||[|]|(|)|{|}|,|;|.|\n#|\n#if|\n#define x|\n|\\|/*|void|struct|const|é");
    const edit = fc.tuple(fc.nat(), fc.nat(), fc.nat(2), fc.nat(2), stray);
    const valid = fc.constantFrom(...Object.values(VALID_SHADERS));
    const property = fc.property(valid, edit, (pair, [at, from, removed, added, extra]) => {
      const pieces = pair.fragment.match(/(?:[\w.]+|\S)\s*/g);
      const copied = pieces.slice(from % pieces.length).slice(0, added);
      pieces.splice(at % pieces.length, removed, ...copied, `${extra} `);
      expectProgramOrProblem({ ...pair, fragment: pieces.join("") });
    });
    fuzz(property, 100);
  });
});
