// `npm run test:install`: installs the committed HEAD in each way that docs/install.md gives.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { allAssignments } from "../../catalog";
import { scratch } from "../../testing/command";
import { npmCommand, run } from "../../testing/npm";
import { filesBelow, PACKAGE_ROOT } from "../../system/installation";
import { itTakesACourse } from "./testing/it-takes-a-course";
import { itWorks } from "./testing/it-works";

const QUIET = ["--prefer-offline", "--no-audit", "--no-fund"];
const GIT_URL = `git+${pathToFileURL(PACKAGE_ROOT)}`;
const [clone, shelf] = [scratch(), scratch()];
const tarball = () => path.join(shelf, readdirSync(shelf)[0]);
const globalPackages = (prefix) =>
  path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
const packagesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

describe("a fresh clone", () => {
  before(async () => {
    // As Git for Windows is set up.
    await run(["git", "clone", "--config", "core.autocrlf=true", PACKAGE_ROOT, "."], clone);
  });

  it("installs, builds and starts on npm start alone, and changes no tracked file", async () => {
    const printed = await run(npmCommand("start"), clone);
    for (const { game } of allAssignments())
      expect(printed).to.match(new RegExp(`${game.id} +Incomplete`));
    expect(await run(["git", "status", "--porcelain"], clone)).to.equal("");
  });

  it("mends an install that lacks the bundler's native part, as an older Node leaves it", async () => {
    const scope = path.join(clone, "node_modules", "@rolldown");
    for (const name of readdirSync(scope).filter((one) => one.startsWith("binding-"))) {
      rmSync(path.join(scope, name), { recursive: true });
    }
    rmSync(path.join(clone, "dist"), { recursive: true });
    expect(await run(npmCommand("start"), clone)).to.contain("Incomplete");
  });

  it("has a lock file that names no registry", () => {
    const { packages } = JSON.parse(readFileSync(path.join(clone, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((name) => packages[name].resolved)).to.deep.equal([]);
  });

  it("packs the build and the assignments, and nothing of the tests or the art", async () => {
    const printed = await run(npmCommand("pack", "--json", "--pack-destination", shelf), clone);
    const shipped = JSON.parse(printed)[0].files.map((file) => file.path);
    const below = (name) => filesBelow(path.join(clone, name)).map((file) => `${name}/${file}`);
    const assignments = below("autograder/assignments").filter(
      (file) => !/\/(art|testing)\/|\.test\.ts$/.test(file),
    );
    const wanted = [
      ...["dist", "exercises", "solutions", "autograder/catalog/new/templates"].flatMap(below),
      ...below("docs").filter((file) => /^docs\/[^/]+\.md$/.test(file)),
      ...assignments,
      "LICENSE",
      "package.json",
    ];
    expect(shipped.filter((file) => file !== "README.md")).to.have.members(wanted);
    const unwanted = /\.(test|e2e)\.|\b(testing|samples)\/|\.map$/;
    expect(shipped.filter((file) => unwanted.test(file))).to.deep.equal([]);
  });
});

const WAYS = [
  { name: "the tarball", source: tarball, isGlobal: true, kit: "pygame" },
  { name: "a git URL", source: () => GIT_URL, isGlobal: false, kit: "wolfie" },
];

for (const { name, source, isGlobal, kit } of WAYS) {
  describe(`an install from ${name}`, () => {
    const home = scratch();
    const packages = isGlobal ? globalPackages(home) : path.join(home, "node_modules");
    const installed = path.join(packages, "arcade-workbench");

    before(async () => {
      // Nothing that is installed may lean on the folder where it was built.
      rmSync(clone, { recursive: true, force: true });
      const place = ["--prefix", home, ...(isGlobal ? ["--global"] : [])];
      await run(npmCommand("install", ...QUIET, ...place, source()), home);
      cpSync(path.join(PACKAGE_ROOT, "docs", "sample-class"), path.join(home, "class"), {
        recursive: true,
      });
    });

    it("brings one other package, and none for development", () => {
      const folders = [packages, path.join(installed, "node_modules")].filter(existsSync);
      expect(folders.flatMap(packagesIn)).to.have.members(["arcade-workbench", "blessed"]);
    });

    // On Windows npm's command is a batch file, which only a shell can start.
    const arcade =
      process.platform === "win32"
        ? [process.execPath, path.join(installed, "dist", "node", "arcade.js")]
        : [isGlobal ? path.join(home, "bin", "arcade") : path.join(packages, ".bin", "arcade")];
    itWorks({ home, installed, arcade });
    itTakesACourse(arcade, kit);
  });
}

describe("a global install from a git URL", () => {
  it("still runs once npm has removed its checkout", async () => {
    const home = scratch();
    const place = ["--global", "--install-links", "--prefix", home];
    await run(npmCommand("install", ...QUIET, ...place, GIT_URL), home);
    const script = path.join(globalPackages(home), "arcade-workbench", "dist", "node", "arcade.js");
    const printed = await run([process.execPath, script, "check", "froggy", "--solution"], home);
    expect(printed).to.contain("Excellent");
  });
});
