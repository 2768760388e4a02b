import { expect } from "chai";
import { change, checksFile, COINS, sampleCourse, type Changes } from "../testing/course";
import { scratch } from "../testing/command";
import { buildAssignment } from "./build-assignment";
import { CourseMistake } from "./mistake";
import { builtInLayer, courseLayer } from "./read-layers";

const MANIFEST = `${COINS}/assignment.yaml`;
const EXTRA = `${COINS}/checks/more.ts`;
const extra = (body: string) => ({ [EXTRA]: checksFile(body) });

async function mistakeIn(layers) {
  const error = await buildAssignment(layers).catch((thrown) => thrown);
  expect(error).to.be.instanceOf(CourseMistake);
  return error.message;
}

const MISTAKES: Record<string, [Changes, place: string, says: string]> = {
  "a manifest that is not YAML": [
    { [MANIFEST]: ['"Coins"', "Coins: 2"] },
    `${MANIFEST}:2`,
    "put quotes",
  ],
  "a misspelt key": [
    { [MANIFEST]: ["entry:", "entery:"] },
    `${MANIFEST}:5`,
    'Did you mean "entry"?',
  ],
  "a missing key": [
    { [MANIFEST]: ["kit: pygame", ""] },
    `${MANIFEST}:1`,
    '"kit": It is missing. Add it',
  ],
  "an unknown kit": [
    { [MANIFEST]: ["pygame", "pygames"] },
    `${MANIFEST}:4`,
    'Did you mean "pygame"?',
  ],
  "an unknown constant": [
    { [MANIFEST]: ["WIDTH", "WIDHT"] },
    `${MANIFEST}:6`,
    'Did you mean "WIDTH"?',
  ],
  "a newer API": [
    { [MANIFEST]: ["api: 1", "api: 2\nlevels: 3"] },
    `${MANIFEST}:1`,
    "Update Arcade Workbench",
  ],
  "no manifest": [{ [MANIFEST]: null }, MANIFEST, "is missing"],
  "no handout": [
    { "exercises/coins/README.md": null },
    "exercises/coins/README.md",
    "Write the handout",
  ],
  "no entry": [
    { "exercises/coins/given/main.ts": null },
    `${MANIFEST}:5`,
    "no exercises/coins/given/main.ts",
  ],
  "no checks": [{ [`${COINS}/checks`]: null }, `${COINS}/checks/`, "export default"],
  "a check that does not compile": [extra("\nconst a = ;"), `${EXTRA}:3`, "Syntax error"],
  "a repeated id": [
    extra('it("a", { id: "basket-moves", rule: "" }, () => {});'),
    `${EXTRA}:2`,
    "is taken",
  ],
  "an id of the Style part": [
    extra('it("a", { id: "style-doc-comments", rule: "" }, () => {});'),
    `${EXTRA}:2`,
    "is taken",
  ],
  "an unknown need": [
    extra('it("a", { id: "a", rule: "", needs: ["basket-move"] }, () => {});'),
    `${EXTRA}:2`,
    'Did you mean "basket-moves"?',
  ],
  "a place to look that is not there": [
    extra('it("a", { id: "a", rule: "", look: "Basket.mov" }, () => {});'),
    `${EXTRA}:2`,
    'Did you mean "Basket.move"?',
  ],
  "a check with no spec": [extra('it("a", () => {});'), `${EXTRA}:2`, "Write a check as"],
  "a play outside a check": [extra("lab.play();"), `${EXTRA}:2`, "Move it into an it"],
  "checks that nothing runs": [
    { [EXTRA]: checksFile('it("a", {}, () => {});').replace("default function", "function more") },
    `${EXTRA}:1`,
    "Nothing runs",
  ],
  "a missing helper": [
    { [`${COINS}/sight.ts`]: null },
    `${COINS}/checks/basket.ts:3`,
    'no file "../sight"',
  ],
  "a name that the API lacks": [
    {
      [`${COINS}/sight.ts`]:
        'import { spriteIn } from "arcade-workbench/checks";\nexport const seen = spriteIn;',
    },
    `${COINS}/sight.ts:1`,
    'Did you mean "spritesIn"?',
  ],
  "an import of the student's code": [
    { [EXTRA]: 'import { Basket } from "#student/coins/Basket";\nnew Basket();' },
    `${EXTRA}:1`,
    "use a rig",
  ],
  "a rig that imports no file": [
    { [`${COINS}/rigs/held-coin.ts`]: ["coins/Basket", "coins/Baskets"] },
    `${COINS}/rigs/held-coin.ts:3`,
    "There is no file",
  ],
  "a given file that does not compile": [
    { "exercises/coins/given/main.ts": "\nlet = = 1;" },
    "exercises/coins/given/main.ts:2",
    "Syntax error",
  ],
  "a picture that is none": [
    { "exercises/coins/assets/coin.png": "GIF89a" },
    "exercises/coins/assets/coin.png",
    "PNG",
  ],
  "a hint for no check": [
    { [`${COINS}/hints.yaml`]: ["basket-catches", "basket-catch"] },
    `${COINS}/hints.yaml:9`,
    'Did you mean "basket-catches"?',
  ],
};

describe("a mistake in a course is told with its place, cause and next step:", () => {
  for (const [name, [changes, place, says]] of Object.entries(MISTAKES)) {
    it(name, async () => {
      const message = await mistakeIn([courseLayer(sampleCourse(changes), "coins")]);
      expect(message.slice(0, place.length + 2), message).to.equal(`${place}: `);
      expect(message).to.contain(says);
    });
  }

  it("constants that lack one of ours", async () => {
    const course = change(scratch(), {
      "exercises/froggy/given/constants.ts": "export const WIDTH = 9;",
    });
    expect(await mistakeIn([builtInLayer("froggy"), courseLayer(course, "froggy")])).to.contain(
      "exercises/froggy/given/constants.ts:1: It does not export HEIGHT",
    );
  });
});
