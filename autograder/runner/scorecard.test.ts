import { expect } from "chai";
import { Scorecard } from "./scorecard";

const check = (id, ...needs) => ({ id, needs, part: "Part", title: `title of ${id}`, rule: "" });
const wrong = { message: "Wrong." };

describe("the scorecard", () => {
  it("gives a check its point whatever failed before it", () => {
    const card = new Scorecard();
    card.fail(check("first"), wrong);
    expect(card.blockIfUnready(check("second", "first"))).to.equal(undefined);
    expect(card.pass(check("second", "first"))).to.include({ status: "passed", points: 1 });
  });

  it("blames the first failure for each check that fails after one that it needs", () => {
    const card = new Scorecard();
    card.fail(check("first"), wrong);
    card.fail(check("second", "first"), wrong);
    card.fail(check("third", "second"), wrong);
    card.fail(check("apart"), wrong);
    const blocked = ["blocked", "First make this pass: title of first"];
    expect(card.results.map(({ status, message }) => [status, message])).to.deep.equal([
      ["failed", "Wrong."],
      blocked,
      blocked,
      ["failed", "Wrong."],
    ]);
  });

  it("is sure of a half-done game, whose lost checks a plain failure explains", () => {
    const card = new Scorecard();
    card.fail(check("first"), wrong);
    card.fail(check("second", "first"), { ...wrong, unsure: "Lost." });
    expect(card.unsure).to.equal(undefined);
    expect(card.fail(check("apart"), { ...wrong, unsure: "Lost." })).not.to.have.property("unsure");
    expect(card.unsure).to.equal("Lost.");
  });

  it("is unsure of a fault that may not be the student's, even in a blocked check", () => {
    const card = new Scorecard();
    card.fail(check("first"), wrong);
    card.crash(check("second", "first"), { ...wrong, unsure: "Out of time." }, wrong);
    expect(card.unsure).to.equal("Out of time.");
  });
});
