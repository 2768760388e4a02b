import { expect } from "chai";
import { scratch } from "../testing/command";
import { courseLayer } from "./read-layers";

describe("what is handed out", () => {
  it("is the code, the handout and the media, and no stray copy of finished work", () => {
    const wanted = [
      "Frog.ts",
      "README.md",
      "assets/hop.wav",
      "assets/tiny/frog.txt",
      "screenshot.png",
    ];
    const strays = ["Frog.ts~", ".Frog.ts.swp", "Frog.ts.orig", "Frog.txt", "froggy.zip"];
    const files = [...wanted, ...strays, ".history/README.md"];
    const course = scratch(
      Object.fromEntries(files.map((file) => [`exercises/froggy/${file}`, ""])),
    );
    expect(Object.keys(courseLayer(course, "froggy").exercise)).to.eql(wanted);
  });
});
