import { expect as chai } from "chai";
import { BrokenRule, expect } from "./expect";

describe("a check's expect", () => {
  it("fails with its own finding, whatever was asserted on the way", () => {
    const inner = () => (expect(1, "inner").to.equal(1), 2);
    chai(() => expect(1, "outer").to.equal(inner())).to.throw(BrokenRule, /^outer$/);
    chai(() => expect([], () => "lazy").to.have.lengthOf(1)).to.throw(BrokenRule, /^lazy$/);
    chai(() => expect(0, "getter").to.be.a("number").and.be.ok).to.throw(BrokenRule, /^getter$/);
  });

  it("has chai's words where it is given none", () => {
    chai(() => expect(1).to.be.above(2)).to.throw(BrokenRule, "expected 1 to be above 2");
  });

  it("does not let a misspelt assertion pass", () => {
    chai(() => expect(false).to.be["ture"]).to.throw(Error, 'Chai has no "ture"');
  });
});
