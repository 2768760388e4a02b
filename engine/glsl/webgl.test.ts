import { expect } from "chai";
import fc from "fast-check";
import { launchBrowser } from "../testing/browser";
import { renderQuad } from "./index";
import { INVALID_SHADERS } from "./testing/invalid-shaders";
import { randomExpression } from "./testing/random-expressions";
import { compile, main } from "./testing/shaders";
import { VALID_SHADERS } from "./testing/valid-shaders";
import { BOX, drawWithWebGl, SCREEN } from "./testing/webgl";

describe("shaders on the CPU, against Chromium's WebGL", () => {
  let browser, page;
  before(async function () {
    browser = await launchBrowser(this);
    page = await browser.newPage();
  });
  after(() => browser?.close());

  async function expectSamePixels(pair, box = BOX) {
    const real = await drawWithWebGl(page, pair, box);
    expect(real.log, "WebGL's refusal").to.equal(undefined);
    const { program, problem } = compile(pair);
    expect(problem).to.equal(undefined);
    const quad = { ...box, uniforms: pair.uniforms ?? {} };
    const ours = renderQuad(program, quad, { ...box, screen: SCREEN });
    const theirs = real.pixels.split(",").map(Number);
    expect(ours).to.have.length(theirs.length);
    const at = ours.findIndex((value, index) => Math.abs(value - theirs[index]) > 2);
    expect(at, `${ours[at]} for ${theirs[at]} in ${pair.fragment}`).to.equal(-1);
    return new Set(theirs).size;
  }

  for (const [name, pair] of Object.entries(VALID_SHADERS)) {
    it(`draws ${name}`, async () => {
      expect(await expectSamePixels(pair), "different values drawn").to.be.above(1);
    });
  }

  it("draws a tall quad", async () => {
    const fragment = main("gl_FragColor = vec4(p + 0.5, 0, 1);");
    await expectSamePixels({ fragment }, { x: 30, y: 2, width: 9, height: 36 });
  });

  it("draws random expressions", async () => {
    const parts = fc.tuple(randomExpression("V3", 3), randomExpression("F", 4));
    for (const [color, alpha] of fc.sample(parts, { seed: 1, numRuns: 60 })) {
      const fragment = main(`gl_FragColor = 0.5 + atan(vec4(${color}, ${alpha})) / 3.2;`);
      await expectSamePixels({ fragment });
    }
  });

  it("refuses the same mistakes, on the same lines", async () => {
    for (const [pair, line] of INVALID_SHADERS) {
      const real = await drawWithWebGl(page, pair);
      expect(real.log, pair.fragment).to.be.a("string");
      // WebGL names no line for a fault of linking or of the whole file.
      if (real.line) {
        expect({ file: real.file, line: real.line }, pair.fragment).to.deep.equal({
          file: compile(pair).problem?.location.file,
          line,
        });
      }
    }
  });

  it("agrees on which random expressions have the wrong types", async () => {
    const verdicts = new Set();
    for (const value of fc.sample(randomExpression("F", 2, true), { seed: 2, numRuns: 120 })) {
      const pair = { fragment: main(`x = ${value};`) };
      const refused = "log" in (await drawWithWebGl(page, pair));
      expect(compile(pair).problem?.cause, value).to.equal(refused ? "mistake" : undefined);
      verdicts.add(refused);
    }
    expect(verdicts.size).to.equal(2);
  });
});
