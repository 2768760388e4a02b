import { expect } from "chai";
import { nodeGrader } from "../runner/node-grader";
import { arcade, scratch } from "../testing/command";
import { froggyFiles, froggyRequest, MISTAKES } from "../testing/froggy";
import { answerOf } from "../why/answer";
import { compareTracedWith, investigateWith } from "../why/worker-tasks";

type Edit = [file: string, find: string, replace: string];

const COPY_THROWN_AWAY: Edit = [
  "Frog.ts",
  "this.rect.clampIp(SCREEN);",
  "this.rect.clamp(SCREEN);",
];
const inUpdate = (code: string): Edit => [
  "Frog.ts",
  "update(): void {",
  `update(): void { ${code}`,
];
const run = (words: string[], ...edits: Edit[]) =>
  arcade([...words, "--dir", scratch(froggyFiles(...edits))]);

describe("arcade why", () => {
  it("gives the line, its reason and the last printed lines, in the same bytes each time", async () => {
    const edits = [COPY_THROWN_AWAY, inUpdate("console.log(this.rect.y);")];
    const [first, second] = await Promise.all(
      [1, 2].map(() => run(["why", "froggy", "--json"], ...edits)),
    );
    expect(first.stdout).to.equal(second.stdout);
    const answer = JSON.parse(first.stdout);
    expect(answer).to.include({ format: 1, assignment: "froggy", check: "frog-stays-on-screen" });
    expect(answer.suspects).to.have.length.within(1, 5);
    expect(answer.suspects[0]).to.include({
      file: "Frog.ts",
      code: "this.rect.clamp(SCREEN);",
      reason: "This makes a new Rect, which nothing keeps.",
    });
    expect(answer.printed.at(-1)).to.include({ tick: answer.tick, file: "Frog.ts" });
  });

  it("says so when nothing fails, and still tells of a type error", async () => {
    const { code, stdout } = await run(["why", "froggy"], inUpdate('const unused: number = "3";'));
    expect(code).to.equal(0);
    expect(stdout).to.contain("Every check passes. There is nothing to explain.");
    expect(stdout).to.match(/Frog.ts:\d+: This gives a string where a number is needed\./);
  });

  it("comes to the student under the first failure of arcade check", async () => {
    const { code, stdout } = await run(
      ["check", "froggy"],
      ["Road.ts", "vehicle.rect.left >=", "vehicle.left >="],
    );
    expect(code).to.equal(1);
    expect(stdout).to.match(/Next:[^]*The likeliest line:\n {2}Road.ts:\d+.*vehicle.left >=/);
    expect(stdout).to.contain('A Vehicle has nothing called "left".');
  });

  it("has arcade check show the last lines printed before the failure, not the first", async () => {
    const printing = inUpdate('console.log("y", this.rect.y);');
    const { stdout } = await run(["check", "froggy"], COPY_THROWN_AWAY, printing);
    expect(stdout).to.match(/last before the failure:[^]*\| tick \d+, Frog.ts:\d+: y 0\n\n/);
    expect(stdout.match(/^ {2}\| /gm)).to.have.length.within(1, 10);
  });

  it("has arcade check tell of a type error in work that keeps every point", async () => {
    const { code, stdout } = await run(
      ["check", "froggy"],
      inUpdate('const unused: number = "3"; console.log("hi");'),
    );
    expect(code).to.equal(0);
    expect(stdout).to.match(/Your code printed, at first:\n {2}\| tick \d+, Frog.ts:\d+: hi/);
    expect(stdout).to.match(/Excellent[^]*Frog.ts:\d+: This gives a string where a number/);
  });

  it("refuses a check that does not exist", async () => {
    const { code, stderr } = await run(["why", "froggy", "frog-stays-on-scren"]);
    expect(code).to.equal(2);
    expect(stderr).to.contain("frog-stays-on-screen");
  });
});

describe("the suspects", () => {
  const grader = nodeGrader("why-worker");
  after(() => grader.close());

  async function suspectsOf(...edits: Edit[]) {
    const request = froggyRequest(...edits);
    return answerOf(await investigateWith(grader, request), request.setup.files, []).suspects;
  }

  it("are just the syntax error, where there is one", async () => {
    const suspects = await suspectsOf(inUpdate("const = 1;"));
    expect(suspects.map(({ code }) => code)).to.eql(["update(): void { const = 1;"]);
  });

  it("are just the line, for a rule of style", async () => {
    const suspects = await suspectsOf(MISTAKES.tightComma as Edit);
    expect(suspects).to.have.length(1);
    expect(suspects[0].code).to.contain("Rect(0,0,");
  });

  it("name the callers of a helper that crashed", async () => {
    const suspects = await suspectsOf([
      "Road.ts",
      "this.keepOutOfSight(front);",
      "this.keepOutOfSight(null as never);",
    ]);
    expect(suspects.map(({ reason }) => reason).join()).to.match(
      /The code stopped here.*called from Road.update \(line \d+\)/,
    );
    expect(suspects.map(({ code }) => code)).to.contain("this.keepOutOfSight(null as never);");
  });

  it("start with an endless loop", async () => {
    const [{ code, reason }] = await suspectsOf(inUpdate("while (this.jumpDistance >= 0) {}"));
    expect(code).to.contain("while");
    expect(reason).to.contain("endless loop");
  });

  it("say what never happened, where a line is missing", async () => {
    const [{ reason }] = await suspectsOf(MISTAKES.popsUp as Edit);
    expect(reason).to.contain("Road.keepOutOfSight never ran");
  });

  it("start with the line that moved the frog the wrong way, with its values", async () => {
    const [{ code, values }] = await suspectsOf(MISTAKES.leftIsRight as Edit);
    expect(code).to.contain('"left") this.rect.x +=');
    expect(values).to.include({ "this.direction": '"left"' });
  });

  it("start with a pick that never gets to the end of its array", async () => {
    const picks = `const ways = ["left", "right", "backward", "forward"] as const;
      for (let n = 0; n < 40; n++) this.direction = ways[n % (ways.length - 1)];`;
    const [{ reason }] = await suspectsOf(["Frog.ts", "this.direction = direction;", picks]);
    expect(reason).to.contain("never picked the last item of `ways`");
  });

  it("come from runs with the frames and verdicts of untraced ones", async () => {
    const { change } = await compareTracedWith(grader, froggyRequest(COPY_THROWN_AWAY), "all");
    expect(change).to.equal(undefined);
  });

  it("are known to differ for code that reads its own text, and so sees the probes", async () => {
    const peeks = inUpdate('if (String(this.jump).includes("]++")) return;');
    const { change } = await compareTracedWith(grader, froggyRequest(peeks), "failure");
    expect(change).to.match(/^when counted, [\w-]+ is failed$/);
  });
});
