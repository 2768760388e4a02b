import { expect } from "chai";
import { builtPack } from "../../../../engine/sandbox/testing/run";
import { arcade, scratch, solutionFiles } from "../../../testing/command";

const solution = solutionFiles("submarine");
const stubsOf = (folder: string) =>
  Object.fromEntries(
    Object.entries(builtPack("submarine").stubs).filter(([file]) => file.startsWith(folder)),
  );

/** The checks that the solution no longer passes with these files laid over it. */
async function unmetWith(files: Record<string, string>) {
  const dir = scratch({ ...solution, ...files });
  const { stdout } = await arcade(["check", "submarine", "--json", "--dir", dir]);
  return JSON.parse(stdout).checks.filter(({ status }) => status !== "passed");
}
const partsOf = (checks) => [...new Set(checks.map(({ part }) => part.split(":")[0]))].sort();

describe("The submarine's parts", () => {
  it("are graded with none of the behaviours written, though no game can end", async () => {
    expect(partsOf(await unmetWith(stubsOf("ai/")))).to.eql(["Part 1", "Part 2", "Part 3"]);
  });

  it("are graded with none of the scenes' work done", async () => {
    const unmet = await unmetWith(stubsOf("scenes/"));
    expect(partsOf(unmet)).to.eql(["Part 2", "Part 3", "Part 4", "Part 5", "Part 6"]);
    expect(unmet.filter(({ id }) => /^mine|invincib/.test(id))).to.eql([]);
  });

  it("lose only Part 4 to a spawnBubble that takes a bubble in play", async () => {
    const file = "scenes/HW2Scene.ts";
    const broken = solution[file].replace(
      "this.bubbles.find((one) => !one.visible)",
      "this.bubbles[0]",
    );
    expect(partsOf(await unmetWith({ [file]: broken }))).to.eql(["Part 4"]);
  });

  it("are graded though a play that two checks share breaks a rule", async () => {
    const file = "ai/PlayerController.ts";
    const unmet = await unmetWith({
      [file]: solution[file].replace(
        "this.hurt(2 * deltaT)",
        "this.hurt(Math.min(2 * deltaT, this.currentHealth - 0.1))",
      ),
    });
    for (const id of ["player-death", "game-over"]) {
      expect(unmet.find((check) => check.id === id).message).to.contain("no longer falls to 0");
    }
  });

  it("lose only Part 7, with one failure at the student's line, to a shader that does not compile", async () => {
    const file = "shaders/laser.fshader";
    const broken = solution[file].replace("= 34.0", "= 34");
    const line = broken.split("\n").findIndex((text) => text.includes("= 34")) + 1;
    const unmet = await unmetWith({ [file]: broken });
    expect(partsOf(unmet)).to.eql(["Part 7"]);
    expect(unmet.map(({ status }) => status)).to.eql(["failed", "blocked", "blocked"]);
    expect(unmet[0].location).to.eql({ file, line });
  });
});
