import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { workspace } from "../server/testing/serving";
import { arcade, ARCADE, scratch, solutionFiles } from "../testing/command";
import { filesBelow } from "../system/installation";
import { writeWhole } from "../system/writing";

const contentsOf = (root: string) =>
  Object.fromEntries(
    filesBelow(root)
      .filter((file) => !/^\.arcade\/backups\/|\.part$/.test(file))
      .map((file) => [file, readFileSync(path.join(root, file), "latin1")]),
  );

/** No file can grow past 512 bytes. As on a full disk, a longer write puts in what fits. */
function onFullDisk(args: string[], cwd: string) {
  const command = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, ARCADE, ...args];
  return spawnSync("sh", command, { cwd, encoding: "utf8" });
}

/** The command is killed half way through its nth write. */
function killedAtWrite(nth: number, args: string[], cwd: string) {
  const killer = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const write = fs.writeFileSync;
    let left = ${nth};
    fs.writeFileSync = (file, content, options) => {
      if (--left > 0) return write(file, content, options);
      write(file, content.slice(0, content.length / 2), options);
      process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();`;
  const file = pathToFileURL(path.join(scratch({ "killer.mjs": killer }), "killer.mjs"));
  return arcade(args, { cwd, nodeArgs: ["--import", file.href] });
}

describe("a command that is cut short", () => {
  const small = { "exercises/froggy/Frog.ts": "// mine\n", "exercises/froggy/Road.ts": "// too\n" };
  const cases = [
    { args: ["pack", "froggy"], files: { "froggy.zip": "an earlier zip" }, write: 2 },
    { args: ["reset", "froggy", "--yes"], files: small, write: 4 },
    { args: ["init", "."], files: { "README.md": "changed" }, write: 2 },
  ];
  for (const { args, files, write } of cases) {
    it(`${args[0]} says that the disk is full, and leaves the old files whole`, function () {
      if (process.platform === "win32") this.skip();
      const root = workspace(files);
      const before = contentsOf(root);
      const { status, stderr } = onFullDisk(args, root);
      expect([status, contentsOf(root)]).to.eql([2, before]);
      expect(stderr).to.match(/^Cannot write .* The disk is full/);
      expect(filesBelow(root).filter((file) => file.endsWith(".part"))).to.eql([]);
    });

    it(`${args[0]} leaves the old files whole when it is killed`, async () => {
      const root = workspace(files);
      const before = contentsOf(root);
      expect((await killedAtWrite(write, args, root)).code).not.to.equal(0);
      expect(contentsOf(root)).to.eql(before);
    });
  }

  it("init finishes a new workspace that it was killed over", async () => {
    const [whole, resumed] = [scratch(), scratch()];
    await arcade(["init", whole]);
    expect((await killedAtWrite(4, ["init", "."], resumed)).code).not.to.equal(0);
    expect((await arcade(["init", resumed])).code).to.equal(0);
    expect(contentsOf(resumed)).to.eql(contentsOf(whole));
  });

  it("replay --save leaves the earlier clip whole", async function () {
    if (process.platform === "win32") this.skip();
    const frog = solutionFiles("froggy")["Frog.ts"].replace("clampIp(", "clamp(");
    const root = workspace({ "exercises/froggy/Frog.ts": frog });
    const args = ["replay", "froggy", "frog-stays-on-screen", "--save", "clip.json"];
    expect((await arcade(args, { cwd: root })).code).to.equal(0);
    const before = contentsOf(root);
    expect(onFullDisk(args, root).stderr).to.contain("The disk is full");
    expect(contentsOf(root)).to.eql(before);
  });

  it("a file that is written whole stays private, and a link to it stays a link", function () {
    if (process.platform === "win32") this.skip();
    const [file, link] = ["file", "link"].map((name) => path.join(scratch(), name));
    writeFileSync(file, "old");
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    writeWhole(link, "new");
    expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).to.eql(["new", 0o600]);
  });
});
