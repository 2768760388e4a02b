import { expect } from "chai";
import { requireTmux } from "./tmux";

describe("a suite that needs tmux, where there is none", () => {
  /** What is printed, then how the hook ends. */
  function outcome(platform, CI) {
    const [log, lines] = [console.log, []];
    console.log = (line) => lines.push(line.trim());
    try {
      requireTmux({ skip: () => lines.push("skip") }, { platform, env: { CI, PATH: "nowhere" } });
    } finally {
      console.log = log;
    }
    return lines.join("\n");
  }

  it("is skipped, with a line on how to get it", () => {
    expect(outcome("linux", undefined)).to.match(/apt install tmux.*\nskip$/);
  });

  it("fails in CI on Linux and macOS", () => {
    expect(() => outcome("linux", "true")).to.throw("No tmux found");
    expect(() => outcome("darwin", "true")).to.throw("No tmux found");
  });

  it("is skipped even in CI on Windows, and says why", () => {
    expect(outcome("win32", "true")).to.match(/Windows has no tmux.*\nskip$/);
  });
});
