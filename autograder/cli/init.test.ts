import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect } from "chai";
import { allAssignments, loadPack, solutionFolder } from "../catalog";
import { arcade, scratch } from "../testing/command";
import { MARKER_FILE } from "../system/folders";
import { filesBelow, PACKAGE_ROOT } from "../system/installation";
import { fingerprint, readMarker, stringifyMarker } from "../workspace/marker";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const SCENE = "exercises/froggy/given/Scene.ts";

describe("arcade init", () => {
  let root, made;
  const at = (file) => path.join(root, file);
  const read = (file) => readFileSync(at(file), "utf8");
  const node = (...args) => spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  const refresh = () => arcade(["init", "."], { cwd: root });
  const backups = () => filesBelow(at(".arcade/backups"));

  beforeEach(async () => {
    root = path.join(scratch(), "my games");
    made = await arcade(["init", root]);
  });

  it("makes handouts, stubs and assets with no solution, and a command that runs there", () => {
    expect(made.stdout).to.contain("node arcade");
    for (const { game } of allAssignments()) {
      const { stubs, given } = loadPack(game.id);
      const files = filesBelow(at(`exercises/${game.id}`));
      const code = files.filter((file) => !/^assets\/|\.(md|png)$/.test(file));
      expect(code).to.have.members(Object.keys({ ...stubs, ...given }));
      const pages = read(`exercises/${game.id}/README.md`).match(/docs\/[\w-]+\.md/g) ?? [];
      expect(filesBelow(root)).to.include.members(["docs/students.md", ...pages]);
      for (const stub in stubs) expect(read(`exercises/${game.id}/${stub}`)).to.equal(stubs[stub]);
    }
    const { status, stdout } = node("arcade", "check", "froggy");
    expect(status).to.equal(1);
    expect(stdout).to.contain("Watch it: node arcade replay froggy frog-loads-pictures");
  });

  it("lets tsc accept stubs and solutions, and find real mistakes, with nothing installed", () => {
    for (const { game } of allAssignments()) {
      const solved = at(`exercises/${game.id}-solved`);
      cpSync(at(`exercises/${game.id}`), solved, { recursive: true });
      cpSync(solutionFolder(game.id), solved, { recursive: true });
    }
    writeFileSync(
      at("exercises/froggy/Wrong.ts"),
      `import { Rect } from "arcade-workbench/pygame";
       console.log(new Rect(0, 0, 1, 1).moveIP(1, 1), document);`,
    );
    const errors = node(TSC, "--pretty", "false").stdout.trim().split("\n");
    expect(errors).to.have.length(2);
    expect(errors[0]).to.match(/Wrong.ts.*Did you mean 'moveIp'/);
    expect(errors[1]).to.match(/Wrong.ts.*Cannot find name 'document'/);
  });

  it("keeps the student's files and media, and backs up a given file before it puts it back", async () => {
    const scene = read(SCENE);
    const own = ["exercises/froggy/Frog.ts", "exercises/froggy/assets/splat.png", "package.json"];
    for (const file of [...own, SCENE]) writeFileSync(at(file), '{ "mine": 1 }');
    renameSync(at("exercises/froggy/Road.ts"), at("exercises/froggy/road.ts"));
    rmSync(at("exercises/froggy/README.md"));
    writeFileSync(at("README.md"), `\ufeff${read("README.md").replaceAll("\n", "\r\n")}`);

    const { code, stdout } = await refresh();
    expect(code).to.equal(0);
    expect(stdout).to.contain(SCENE).and.contain("splat.png").and.contain("backups");
    for (const file of own) expect(read(file)).to.equal('{ "mine": 1 }');
    expect(filesBelow(at("exercises/froggy")))
      .to.include("README.md")
      .and.not.include("Road.ts");
    expect(read(SCENE)).to.equal(scene);
    expect(backups().map((file) => read(`.arcade/backups/${file}`))).to.eql(['{ "mine": 1 }']);
  });

  it("updates and retires what an older version gave, with no backup", async () => {
    const old = [SCENE, "exercises/froggy/assets/splat.png", "exercises/froggy/given/Old.ts"];
    const marker = readMarker(root);
    for (const file of old) {
      writeFileSync(at(file), "old");
      marker[file] = fingerprint(file, Buffer.from("old"));
    }
    writeFileSync(at(MARKER_FILE), stringifyMarker(marker));
    await refresh();
    expect(old.filter((file) => existsSync(at(file)) && read(file) === "old")).to.eql([]);
    expect(backups()).to.eql([]);
  });

  it("reads a marker of format 1, and refuses a later one", async () => {
    const sample = readFileSync(new URL("../workspace/samples/workspace-1.json", import.meta.url));
    writeFileSync(at(MARKER_FILE), sample);
    expect(readMarker(root)).to.eql({
      "README.md": fingerprint("README.md", Buffer.from("old\n")),
    });
    writeFileSync(at(MARKER_FILE), String(sample).replace('"format": 1', '"format": 2'));
    expect((await refresh()).stderr).to.contain("Update Arcade Workbench");
  });

  it("refuses a file, someone's project and the workbench itself, and changes nothing", async () => {
    const project = scratch({ "README.md": "mine" });
    const alias = path.join(scratch(), "alias");
    symlinkSync(PACKAGE_ROOT, alias, "junction");
    for (const [target, message] of [
      [path.join(project, "README.md"), "is a file"],
      [project, "README.md of its own"],
      [path.join(PACKAGE_ROOT, "dist", "mine"), "inside Arcade Workbench"],
      [path.join(alias, "dist", "mine"), "inside Arcade Workbench"],
    ]) {
      const { code, stderr } = await arcade(["init", target]);
      expect([code, stderr.includes(message)], stderr).to.eql([2, true]);
    }
    expect(filesBelow(project)).to.eql(["README.md"]);
  });
});
