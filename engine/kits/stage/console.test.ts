import { expect } from "chai";
import { runCode } from "../../sandbox/testing/run";

describe("console.log", () => {
  const CASES = [
    [
      "froggy",
      "pygame",
      "Rect",
      "[new Rect(1, 2, 3, 4)]",
      "[Rect { x: 1, y: 2, width: 3, height: 4 }]",
    ],
    ["submarine", "wolfie", "Vec2", "{ at: new Vec2(0.04, 2) }", "{ at: Vec2 { x: 0.04, y: 2 } }"],
    [
      "beathero",
      "simplegame",
      "createElement",
      '{ ...createElement("arrow-orange", [5, 6]), speed: 2 }',
      '"arrow-orange" at [5, 6] { id: 1, speed: 2 }',
    ],
  ];
  for (const [id, kit, name, value, printed] of CASES) {
    it(`shows the fields behind ${kit}'s ${name}`, async () => {
      const code = `import { ${name} } from "arcade-workbench/${kit}"; console.log(${value});`;
      expect((await runCode(code, { id, ticks: 0 })).logs).to.eql([printed]);
    });
  }
});
