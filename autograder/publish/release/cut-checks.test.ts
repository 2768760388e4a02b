import { expect } from "chai";
import { transform } from "sucrase";
import { allAssignments, entryOf } from "../../catalog";
import { buildAssignment } from "../../catalog/build-assignment";
import { callsBehind, CheckModules } from "../../catalog/check-modules";
import { layersOf } from "../../catalog/read-layers";
import { isStyleCheck } from "../../style/checks";
import { cutChecks } from "./cut-checks";
import { cutLayers } from "./cut-layers";
import { checksOf } from "./split";

/** Runs index.ts and each check's body, and returns where the checks were defined from. */
async function define(files) {
  const links = Object.fromEntries(
    Object.keys(files).map((name) => [`./${name.slice(0, -3)}`, name]),
  );
  const compiled = Object.entries(files).map(([name, text]) => [
    name,
    { code: transform(text, { transforms: ["typescript", "imports"] }).code, links },
  ]);
  const modules = await CheckModules.of({ modules: Object.fromEntries(compiled), definers: [] });
  const checks = [];
  const it = (_title, { id }, body) => (
    body(),
    checks.push({ id, calls: callsBehind(new Error()) })
  );
  modules.exportsOf("index.ts").default({ it, lab: { once: (work) => work } });
  return checks;
}

async function hide(files, ...ids) {
  const checks = await define(files);
  const [hidden, kept] = [true, false].map((it) =>
    checks.filter(({ id }) => ids.includes(id) === it),
  );
  const left = cutChecks(files, hidden, kept);
  return { ids: (await define(left)).map(({ id }) => id), text: Object.values(left).join("") };
}

describe("cutting hidden checks out of the source", () => {
  it("takes the check, its comments, and all that only it used, in any file", async () => {
    const { ids, text } = await hide(
      {
        "index.ts": `import { secret as help, open } from "./tools";
          const WORDS = { saw: "secret" } as const;
          export default function ({ it, lab }) {
            const shared = lab.once(() => help(1));
            // A secret.
            it("secret", { id: "a" }, () => shared() + WORDS.saw + open());
            it("open", { id: "b" }, () => open());
          }`,
        "tools.ts": `export function secret(n: number) { return n ? secret(0) : inner(); }
          const inner = () => "secret";
          export function open() {}`,
      },
      "a",
    );
    expect([ids, /secret/.test(text)]).to.eql([["b"], false]);
  });

  it("takes a check whose it is wrapped in a helper that others share", async () => {
    const { ids, text } = await hide(
      {
        "index.ts": `export default function ({ it }) {
          const moves = (key, title, body) => it(title, { id: "moves-" + key }, body);
          moves("up", "secret title", () => "secret body");
          moves("down", "open", () => {});
        }`,
      },
      "moves-up",
    );
    expect([ids, /secret/.test(text)]).to.eql([["moves-down"], false]);
  });

  const looped = {
    "index.ts": `export default function ({ it }) {
      for (const { id, title } of [{ id: "a", title: "secret" }, { id: "b", title: "open" }])
        it(title, { id }, () => {});
      for (const n of [1, 2])
        it("secret", { id: "x" + n }, () => "secret");
    }`,
  };

  it("takes a row out of a table, and a loop's checks all together", async () => {
    const { ids, text } = await hide(looped, "a", "x1", "x2");
    expect([ids, /secret/.test(text)]).to.eql([["b"], false]);
  });

  it("refuses to take half of a loop that has no table", async () => {
    expect(await hide(looped, "x1").catch(String)).to.contain('"x1" is made in a loop');
  });

  for (const assignment of allAssignments()) {
    const { id } = assignment.game;
    it(`leaves ${id} whole without every second check`, async () => {
      const [cut, kept] = [[], []];
      for (const [at, check] of (await checksOf(assignment)).reverse().entries()) {
        const isNeeded = kept.some(({ needs }) => needs?.includes(check.id));
        (at % 2 === 0 && !isNeeded && !isStyleCheck(check) ? cut : kept).unshift(check);
      }
      const layers = cutLayers(layersOf(id, entryOf(id).sources), { cut, kept });
      const { checkIds, files } = await buildAssignment(layers);
      expect(cut).not.to.be.empty;
      expect(checkIds).to.eql(kept.map((check) => check.id));
      expect(cut.filter(({ title }) => files["checks.json"].includes(title))).to.eql([]);
    });
  }
});
