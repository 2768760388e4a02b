import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { scratch, solutionFiles } from "../testing/command";
import { builtFile, PACKAGE_ROOT } from "../system/installation";

const FROG = solutionFiles("froggy")["Frog.ts"];

/** A copy of the built project, to be spoilt. */
function instructorCopy() {
  const root = scratch();
  for (const name of ["dist", "solutions", "package.json"]) {
    const filter = (file: string) => file !== builtFile("web") && !file.endsWith(".wav");
    cpSync(path.join(PACKAGE_ROOT, name), path.join(root, name), { recursive: true, filter });
  }
  symlinkSync(path.join(PACKAGE_ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
  return root;
}

const withFrogStub = (text: string) => (root: string) => {
  const file = path.join(root, "dist", "packs", "froggy", "pack.json");
  const pack = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...pack, stubs: { ...pack.stubs, "Frog.ts": text } }));
};

describe("release and gradescope", () => {
  const faults: Record<string, [(root: string) => void, RegExp]> = {
    "the solution as a stub": [withFrogStub(FROG), /handed the solution of froggy: Frog.ts/],
    "other finished work as a stub": [
      withFrogStub(`${FROG}\nexport const mine = 1;\n`),
      /stubs of froggy pass \d+ checks/,
    ],
    "a solution that fails a check": [
      (root) =>
        writeFileSync(
          path.join(root, "solutions/froggy/Frog.ts"),
          FROG.replace("clampIp(", "clamp("),
        ),
      /solution of froggy does not pass .*"frog-stays-on-screen"/,
    ],
    "a copy with no solutions": [
      (root) => rmSync(path.join(root, "solutions"), { recursive: true }),
      /no solution to try/,
    ],
  };
  for (const [name, [spoil, message]] of Object.entries(faults)) {
    it(`refuse ${name}, and write nothing`, () => {
      const [root, cwd] = [instructorCopy(), scratch()];
      spoil(root);
      const commands = [
        ["release", "--out"],
        ["gradescope", "froggy", "--out"],
      ];
      if (name.endsWith("as a stub")) commands.push(["web", "--build"]);
      for (const args of commands) {
        const command = [path.join(root, "dist", "node", "arcade.js"), ...args, "out"];
        const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
        expect(stderr).to.match(message);
        expect([status, readdirSync(cwd)]).to.eql([2, []]);
      }
    });
  }
});
