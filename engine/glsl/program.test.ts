import { expect } from "chai";
import { compileShader, quadCorners, renderQuad, uniformValues, uniformWarnings } from "./index";
import { INVALID_SHADERS } from "./testing/invalid-shaders";
import { compile, main, VERTEX } from "./testing/shaders";

const QUAD = { x: 100, y: 50, width: 200, height: 100, uniforms: {} };
const draw = (pair, uniforms = {}, size = { width: 1, height: 1 }) => [
  ...renderQuad(compile(pair).program, { ...QUAD, uniforms }, size),
];
const series = (length, make) => Array.from({ length }, (_, index) => make(index)).join("\n");

describe("compileShader", () => {
  for (const [pair, line, advice] of INVALID_SHADERS) {
    it(`explains a mistake with ${JSON.stringify(advice)}`, () => {
      const { problem } = compile(pair);
      expect(problem.message).to.include(advice);
      expect([problem.cause, problem.location.line]).to.deep.equal(["mistake", line]);
    });
  }

  const limits = {
    "a texture": main("gl_FragColor = texture2D(t, p);", "uniform sampler2D t;"),
    "a derivative": `#extension GL_OES_standard_derivatives : enable\n${main("x = fwidth(y);")}`,
    "GLSL ES 3.00": "#version 300 es\nvoid main() {}",
    "an endless loop": main("for (int i = 0; i < 1; i--) x++;"),
    "nested loops": main(`${series(5, (n) => `for (int i${n} = 0; i${n} < 99; i${n}++)`)} x++;`),
    "calls that double": main(
      "f60();",
      `void f0() {} ${series(60, (n) => `void f${n + 1}() { f${n}(); f${n}(); }`)}`,
    ),
    "macros that double": main(
      "M40",
      `\n#define M0\n${series(40, (n) => `#define M${n + 1} M${n} M${n}`)}\n`,
    ),
    "nested macro calls": main(
      `x = ${"D(".repeat(40)}x${")".repeat(40)};`,
      "\n#define D(a) a + a\n",
    ),
    "a huge array": main("float a[1000000000];"),
    "many arrays": main(series(20, (n) => `float a${n}[1000];`)),
    "many large copies": main(
      `S a, b; ${"a = b;".repeat(99)}`,
      "struct S { mat4 a, b, c, d, e, f, g, h, i, j; };",
    ),
    "a huge file": main(" ".repeat(300_000)),
    "many statements": main("x++;".repeat(9000)),
    "deep brackets": main(`x = ${"(".repeat(999)}y${")".repeat(999)};`),
    "a long sum": main(`x = ${"y + ".repeat(5000)}y;`),
    "a long chain of signs": main(`x = ${"- ".repeat(9000)}y;`),
    "a deep condition": `#if ${"(".repeat(9000)}\n#endif`,
  };
  for (const [name, fragment] of Object.entries(limits)) {
    it(`names ${name} as our limit`, () => {
      const { problem } = compile({ fragment });
      expect(problem.cause).to.equal("limit");
      expect(problem.unsure).to.include("limit of Arcade Workbench").and.not.include("not be read");
    });
  }

  it("names a missing file and an attribute that the game lacks", () => {
    const files = { "laser.vshader": VERTEX };
    const { problem } = compileShader({ vertex: "lazer.vshader", fragment: "toString", files });
    expect(problem.message).to.include('Did you mean "laser.vshader"?');
    const vertex = VERTEX.replaceAll("a_Position", "a_Place");
    expect(compile({ vertex, fragment: main("") }).problem.message).to.include("a_Position");
  });

  it("keeps a student's names out of the generated code", () => {
    const { program } = compile({
      fragment: main(
        "float secret = secretly(x);",
        "float secretly(float secrets) { return secrets; }",
      ),
    });
    expect(String(program.fragment.run)).to.include("m[").and.not.to.include("secret");
  });
});

describe("renderQuad", () => {
  it("spans -0.5 to 0.5 along the long side, with y up and the top row first", () => {
    expect(quadCorners(QUAD).slice(0, 4)).to.deep.equal([-0.5, 0.25, 0, 1]);
    const fragment = main("gl_FragColor = vec4(p + 0.5, v_Position.zw);");
    expect(draw({ fragment }, {}, { width: 2, height: 2 })).to.deep.equal(
      [
        [64, 159, 0, 255],
        [191, 159, 0, 255],
        [64, 96, 0, 255],
        [191, 96, 0, 255],
      ].flat(),
    );
  });

  it("clamps, keeps alpha straight and draws NaN as zero", () => {
    const fragment = main("gl_FragColor = vec4(255, -1, sqrt(x - 1.0), 0.2);");
    expect(draw({ fragment })).to.deep.equal([255, 0, 0, 51]);
  });

  it("draws nothing when the vertex shader places nothing", () => {
    const vertex = "varying vec4 v_Position; void main() {}";
    expect(draw({ vertex, fragment: main("gl_FragColor = vec4(1);") })).to.deep.equal([0, 0, 0, 0]);
  });

  it("keeps an index that runs past the end inside its array", () => {
    const body =
      "float a[2], b = 0.2; for (int i = 0; i < 9; i++) a[i] = 1.0; gl_FragColor = vec4(b);";
    expect(draw({ fragment: main(body) })).to.deep.equal([51, 51, 51, 51]);
  });
});

describe("uniforms", () => {
  const fragment = main(
    "gl_FragColor = u_Color + constructor;",
    "\nuniform vec4 u_Color;\nuniform float constructor, unused;",
  );
  const { program } = compile({ fragment });
  const warn = (given) => uniformWarnings(program, { constructor: [0], ...given });

  it("reads a missing or ill-sized one as zero", () => {
    expect(uniformValues(program, { u_Color: [1] })).to.deep.equal({
      u_Color: [0, 0, 0, 0],
      constructor: [0],
    });
    expect(draw({ fragment }, { u_Color: [1, 1, 1], constructor: [0.2] })).to.deep.equal([
      51, 51, 51, 51,
    ]);
  });

  it("warns about those, at the declaration", () => {
    expect(warn({ u_Color: [1, 1, 1, 1] })).to.deep.equal([]);
    expect(warn({ u_Color: [1, 1, 1] })[0].message).to.include("needs 4 numbers but was given 3");
    expect(warn({ tint: [1] })[0].message).to.include('The game passed "tint"');
    const [{ message, location }] = warn({ colour: [1, 1, 1, 1] });
    expect(message).to.include('Did you mean "colour"?');
    expect(location).to.deep.equal({ file: "a.fshader", line: 2 });
  });
});
