import { expect } from "chai";
import { assignmentSchema } from "../../class/settings/schema";
import { metadataSchema, timingOf } from "./timing";

const DUE = "2026-03-20T23:59:00.000000-06:00";
const ADA = { name: "Ada Example", sid: 17, email: "ada@example.edu" };

function timing(created_at, { users = [ADA] as object[], hasGraceDays = false, ...settings } = {}) {
  const metadata = metadataSchema.parse({ created_at, users, assignment: { due_date: DUE } });
  return timingOf({ source: "", entries: () => [] }, metadata, {
    assignment: "",
    zone: "America/Edmonton",
    hasGraceDays,
    settings: assignmentSchema.parse({ late: "10% a day", ...settings }),
  });
}

describe("lateness on Gradescope", () => {
  const twoDaysLate = "2026-03-22T08:00:00.123456-07:00";

  it("goes by created_at, to the end of the due minute", () => {
    expect(timing("2026-03-20T22:59:59.5-07:00")).to.include({ lateDays: 0, penalty: 0 });
    expect(timing("2026-03-20T23:00:00-07:00")).to.include({ lateDays: 1, penalty: 10 });
    expect(timing(twoDaysLate)).to.include({ lateDays: 2, penalty: 20 });
  });

  it("prefers the settings' due date, in the course's zone", () => {
    expect(timing("2026-03-22T05:30:00Z", { due: "2026-03-21" }).lateDays).to.equal(0);
    expect(timing("2026-03-22T06:30:00Z", { due: "2026-03-21" }).lateDays).to.equal(1);
  });

  it("honours an extension from the settings or the site, also a partner's", () => {
    for (const student of ["00017", "EXAMPLE, Ada", "ada@example.edu", "ada"]) {
      expect(timing(twoDaysLate, { extensions: [{ student, days: "2" }] }).lateDays).to.equal(0);
    }
    expect(timing(twoDaysLate, { extensions: [{ student: "18", days: "2" }] }).lateDays).to.equal(
      2,
    );
    const partner = { name: "Bo Sample", assignment: { due_date: "2026-03-21T23:59:00-06:00" } };
    expect(timing(twoDaysLate, { users: [ADA, partner] }).lateDays).to.equal(1);
  });

  it("takes nothing off where grace days might cover it, or the time is unknown", () => {
    expect(timing(twoDaysLate, { hasGraceDays: true, late: "refuse" })).to.include({
      penalty: 0,
      isRefused: false,
    });
    expect(timing(null).remarks.join()).to.contain("no lateness was counted");
  });
});
