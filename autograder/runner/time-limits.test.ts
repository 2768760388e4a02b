import { install } from "@sinonjs/fake-timers";
import { findAssignment } from "../catalog";
import { expect } from "chai";
import { nodeSpawner } from "../../engine/sandbox/node-worker";
import { builtPack } from "../../engine/sandbox/testing/run";
import { solutionFiles } from "../testing/command";
import { builtFile } from "../system/installation";
import type { GradeReply } from "./check-service";
import { Grader } from "./grader";
import type { GradeRequest } from "./run-checks";

const NEVER_RETURNS = "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);";
const pack = builtPack("froggy");
const solution = solutionFiles("froggy");

/** Real Workers under a clock that stands still, and races only while one is at the slow spot. */
describe("the limits in seconds on a submission", () => {
  const { cpuUsage } = process;
  let clock, grader: Grader;

  beforeEach(() => {
    clock = install({ toFake: ["setInterval", "clearInterval", "performance"] });
    process.cpuUsage = () => ({ user: clock.now * 1000, system: 0 });
  });
  afterEach(() => {
    grader.close();
    clock.uninstall();
    process.cpuUsage = cpuUsage;
  });

  function grade(files: Record<string, string>, secondsAfter: (reply: GradeReply) => number) {
    const spawn = nodeSpawner<GradeRequest, GradeReply>(builtFile("node", "check-worker.js"));
    grader = new Grader(({ onReply, onCrash }) =>
      spawn({
        onCrash,
        onReply: (reply) => {
          onReply(reply);
          clock.tick(1000 * secondsAfter(reply));
        },
      }),
    );
    const setup = { pack, files: { ...solution, ...files }, media: pack.media };
    return grader.grade({ assignment: findAssignment("froggy"), setup, seed: 1, notes: [] });
  }

  const failures = ({ checks }) => checks.filter(({ status }) => status === "failed");
  const roadPasses = ({ checks }) =>
    checks.every(({ part, status }) => part !== "Part 2: Road" || status === "passed");

  it("leave alone work that is heavy and ends in time", async () => {
    let slowChecks = 3;
    const result = await grade({}, ({ type }) => (type === "started" && slowChecks-- > 0 ? 9 : 0));
    expect([result.level, result.unsure]).to.eql(["excellent", undefined]);
  });

  it("keep the verdicts so far when the checks' shared time runs out", async () => {
    const result = await grade({}, ({ type }) => (type === "started" ? 7 : 0));
    const statuses = result.checks.map(({ status }) => status);
    expect(statuses.slice(0, 5)).to.eql([...Array(4).fill("passed"), "failed"]);
    expect(new Set(statuses.slice(5))).to.eql(new Set(["blocked"]));
    expect(result.unsure).to.contain("the 30 seconds that all checks share ran out");
  });

  it("blame the file that holds the parser, and grade the others", async () => {
    const files = { "Frog.ts": `${solution["Frog.ts"]}${`${"a<".repeat(800)}a; `.repeat(40)}` };
    const isFrog = (reply) => reply.type === "parsing" && reply.file === "Frog.ts";
    const result = await grade(files, (reply) => (isFrog(reply) ? 6 : 0));
    const line = solution["Frog.ts"].split("\n").length;
    expect(failures(result)[0].location).to.eql({ file: "Frog.ts", line });
    expect(result.unsure).to.contain("Frog.ts takes too long to read");
    expect(roadPasses(result)).to.equal(true);
  });

  it("count parsing toward the shared time", async () => {
    const files = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`x${at}.ts`, ""]));
    const result = await grade(files, ({ type }) => (type === "parsing" ? 4 : 0));
    expect(failures(result)[0].message).to.match(/^x\d.ts takes too long to read/);
    expect([result.score, typeof result.unsure]).to.eql([0, "string"]);
  });

  it("are unsure of a check that was stuck, and go on with the other parts", async () => {
    const files = { "Frog.ts": `${solution["Frog.ts"]}${NEVER_RETURNS}` };
    const isFrog = (reply) => reply.type === "started" && !/^(road|style)/.test(reply.checkId);
    let seconds = 11;
    const result = await grade(files, (reply) => {
      const waited = isFrog(reply) ? seconds : 0;
      if (waited) seconds = 3;
      return waited;
    });
    expect(result.unsure).to.contain("stuck for seconds");
    expect(roadPasses(result)).to.equal(true);
  });
});
