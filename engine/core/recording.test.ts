import { readFileSync } from "node:fs";
import { expect } from "chai";
import { UserError } from "./fault";
import { seededRandom } from "./random";
import { parseRecording, stringifyRecording } from "./recording";

const sample = readFileSync(new URL("samples/recording-format-1.json", import.meta.url), "utf8");

describe("recordings", () => {
  it("open from format 1, whole", () => {
    expect(stringifyRecording(parseRecording(sample, "a.json"))).to.equal(sample);
  });

  it("replay on a random sequence that never changes", () => {
    const random = seededRandom(5);
    expect([random(), random(), random()]).to.deep.equal([
      0.7146947563160211, 0.3165674926713109, 0.7569669461809099,
    ]);
  });

  const refusals = [
    ["one that is cut short", sample.slice(0, 60), "a.json is not a recording, or is cut short."],
    ["other JSON", "null", "a.json is not a recording."],
    ["a later format", sample.replace('"format":1', '"format":2'), "Update Arcade Workbench"],
    [
      "a damaged input",
      sample.replace('"tick":12', '"tick":-1'),
      'its "inputs.1.tick" is missing or wrong',
    ],
  ];
  for (const [name, text, says] of refusals) {
    it(`refuse ${name}`, () => {
      expect(() => parseRecording(text, "a.json")).to.throw(UserError, says);
    });
  }
});
