import { expect } from "chai";
import { scratch } from "../testing/command";
import { handoutFiles } from "./starter";

describe("what is handed out beside the code", () => {
  it("is the handout and the media, and no stray copy of finished work", () => {
    const wanted = ["README.md", "assets/hop.wav", "assets/tiny/frog.txt", "screenshot.png"];
    const strays = [
      "Frog.ts",
      "Frog.ts~",
      ".Frog.ts.swp",
      "Frog.ts.orig",
      "Frog.txt",
      "froggy.zip",
    ];
    const files = [...wanted, ...strays, ".history/README.md"];
    expect(handoutFiles(scratch(Object.fromEntries(files.map((file) => [file, ""]))))).to.eql(
      wanted,
    );
  });
});
