import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect } from "chai";
import { newUser, scratch } from "../../../testing/command";
import { change, COINS_SOLUTION, OVERSHOOTS } from "../../../testing/course";
import { npmCommand, run } from "../../../testing/npm";

/** Call inside a `describe`. It defines an instructor's term with an installed copy, in order. */
export function itTakesACourse(arcade: string[], kit: string): void {
  describe(`a course on ${kit}`, () => {
    const env = newUser();
    const home = scratch({
      "class/Ada Example/Basket.ts": COINS_SOLUTION,
      "class/Bo Sample/Basket.ts": OVERSHOOTS,
    });
    const course = path.join(home, "my cöurse");
    const inCourse = (...args: string[]) => run([...arcade, ...args], course, 0, env);

    it("is made by new, with its manual and the types of its checks", async () => {
      await run([...arcade, "new", "coins", "--kit", kit, "--course", course], home, 0, env);
      await inCourse("new", "froggy");
      const manual = path.join(course, "arcade-reference", "docs", "authoring.md");
      expect(readFileSync(manual, "utf8")).to.contain("arcade new");
      const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
      expect(await run([process.execPath, tsc], course)).to.equal("");
    });

    it("passes the audit, as does a built-in assignment under it", async () => {
      expect(await inCourse("audit", "coins", "--seeds", "2")).to.contain("3/3 planted mistakes");
      expect(await inCourse("audit", "coins", "--mutate")).to.contain("(100.0%) leaving out");
      const part = ["--seeds", "1", "--match", "road-recycles-off-screen|the solution"];
      expect(await inCourse("audit", "froggy", ...part)).to.contain("planted mistakes");
    });

    it("is released without a hidden check, in a package that a student works with", async () => {
      change(course, {
        "course.yaml": "assignments: { coins: { hidden: [basket-stays-on-screen] } }",
      });
      const [out, student] = [path.join(home, "week 1"), scratch({ "package.json": "{}" })];
      await inCourse("release", "--only", "coins", "--out", out);
      const tarball = readdirSync(out).find((file) => file.endsWith(".tgz"))!;
      await run(npmCommand("install", "--offline", "--no-audit", path.join(out, tarball)), student);
      await run(npmCommand("exec", "--offline", "--", "arcade", "init", "games"), student);
      change(student, { "games/exercises/coins/Basket.ts": OVERSHOOTS });
      const check = [process.execPath, "arcade", "check", "coins", "--json"];
      const result = JSON.parse(await run(check, path.join(student, "games")));
      expect(result).to.include({ score: 6, maxScore: 6, hiddenChecks: 1 });
      expect(result.course.name).to.equal("my cöurse");
    });

    it("grades a class, on the hidden check too", async () => {
      await inCourse("grade", "coins", "../class", "--out", "../grädes");
      const { students } = JSON.parse(readFileSync(path.join(home, "grädes/results.json"), "utf8"));
      expect(students.map(({ mark }) => mark.score)).to.eql([7, 6]);
    });
  });
}
