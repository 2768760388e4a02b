import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { parse } from "yaml";
import { allAssignments, loadPack } from "../../catalog";
import { builtFile, filesBelow, PACKAGE_ROOT } from "../../system/installation";
import { assignmentNames, commandNames, kitNames, type Names } from "./testing/public-surface";

const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
const listed = parse(read(PACKAGE_ROOT, "autograder", "tools", "build", "public-surface.yaml"));
const promised = (section: string): Names =>
  Object.fromEntries(
    Object.entries<string | null>(listed[section]).map(([key, it]) => [key, it?.split(" ") ?? []]),
  );

const GONE = "Users rely on these: put them back";
const UNLISTED = "Hide these, or promise them in public-surface.yaml";

function lacking(names: Names, wanted: Names) {
  return Object.entries(wanted).flatMap(([key, members]) =>
    key in names
      ? members.filter((it) => !names[key].includes(it)).map((it) => `${key}: ${it}`)
      : key,
  );
}

describe("the public surface", () => {
  it("has the kits' promised names, and no others", () => {
    const names = kitNames();
    expect(lacking(names, promised("kits")), GONE).to.eql([]);
    expect(lacking(promised("kits"), names), UNLISTED).to.eql([]);
  });

  it("declares no function or constant that a student cannot import", () => {
    const importable = allAssignments().flatMap(({ game }) => loadPack(game.id).kit.exports);
    const declared = filesBelow(builtFile("types", "kits")).flatMap(
      (file) =>
        read(builtFile("types", "kits", file)).match(
          /(?<=^export declare (function|const) )\w+/gm,
        ) ?? [],
    );
    expect(declared).to.include("randint");
    expect(declared.filter((name) => !importable.includes(name))).to.eql([]);
  });

  it("exports the types of the kits and the checks from the package, and nothing else", () => {
    const { exports } = JSON.parse(read(PACKAGE_ROOT, "package.json"));
    const typesOf = ({ kit }) => [`./${kit}`, { types: `./dist/types/kits/${kit}/index.d.ts` }];
    expect(exports).to.eql({
      ...Object.fromEntries(allAssignments().map(typesOf)),
      "./checks": { types: "./dist/authoring-types/autograder/checks/index.d.ts" },
    });
  });

  it("has the promised commands and flags and no others, each of them in the docs", async () => {
    const names = await commandNames();
    expect(lacking(names, promised("commands")), GONE).to.eql([]);
    expect(lacking(promised("commands"), names), UNLISTED).to.eql([]);

    const docs = path.join(PACKAGE_ROOT, "docs");
    const pages = filesBelow(docs).filter((file) => file.endsWith(".md"));
    const words = new Set(pages.flatMap((file) => read(docs, file).match(/[\w-]+/g)));
    const flags = Object.values(names).flatMap((all) => all.filter((it) => it.startsWith("--")));
    expect(flags.filter((flag) => !words.has(flag))).to.eql([]);
  });

  it("keeps each assignment's files, given exports and check ids", async () => {
    expect(lacking(await assignmentNames(), promised("assignments")), GONE).to.eql([]);
  });
});
