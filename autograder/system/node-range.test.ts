import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import semver from "semver";
import { ARCADE } from "../testing/command";
import { PACKAGE_ROOT } from "./installation";
import { isSupported, NODE_RANGE } from "./node-range.mjs";

const read = (file: string) => JSON.parse(readFileSync(path.join(PACKAGE_ROOT, file), "utf8"));

describe("the range of Node versions", () => {
  it("is the one that package.json states, and just what all locked packages accept", () => {
    expect(read("package.json").engines.node).to.equal(NODE_RANGE);
    const ranges = Object.entries<{ engines?: { node?: string } }>(
      read("package-lock.json").packages,
    )
      .filter(([name]) => name !== "")
      .map(([, { engines }]) => engines?.node ?? "*");
    for (let major = 18; major <= 27; major++) {
      for (let minor = 0; minor <= 22; minor++) {
        const version = `${major}.${minor}.0`;
        const fitsAll = [...new Set(ranges)].every((range) => semver.satisfies(version, range));
        const ours = [isSupported(version), semver.satisfies(version, NODE_RANGE)];
        expect(ours, version).to.eql([fitsAll, fitsAll]);
      }
    }
  });

  it("is told in a sentence on another Node, by a clone and by the command", () => {
    const pretend = 'Object.defineProperty(process.versions, "node", { value: "22.11.0" })';
    for (const script of [
      path.join(import.meta.dirname, "../tools/build/ensure-built.mjs"),
      ARCADE,
    ]) {
      const args = ["--import", `data:text/javascript,${pretend}`, script];
      const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
      expect(status).to.equal(2);
      expect(stderr).to.match(/^This is Node 22\.11\.0, .*22\.13.*\n$/);
    }
  });
});
