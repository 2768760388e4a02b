import { expect } from "chai";
import { overlayAssets } from "./media";

describe("overlayAssets", () => {
  it("drops only the given tiny versions of a picture that the student replaced", () => {
    const paths = ["a.png", "tiny/a.png", "tiny/a@9.png", "tiny/a.txt", "b.png", "tiny/b.png"];
    const given = Object.fromEntries(paths.map((path) => [path, Uint8Array.of(1)]));
    const own = {
      ...structuredClone(given),
      "a.png": Uint8Array.of(2),
      "tiny/a.txt": Uint8Array.of(3),
    };
    const assets = overlayAssets(given, own);
    expect(assets).to.have.all.keys("a.png", "tiny/a.txt", "b.png", "tiny/b.png");
    expect(assets["a.png"]).to.eql(Uint8Array.of(2));
  });
});
