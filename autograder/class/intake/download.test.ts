import { expect } from "chai";
import { UserError } from "../../../engine/core/fault";
import { scratch } from "../../testing/command";
import { inFolder, zipOf, type Contents } from "../../testing/zip";
import { d2l, fileWith } from "../testing/classes";
import { readDownload } from "./download";
import { siteTime } from "./labels";

const OPTIONS = { id: "froggy", wanted: ["Frog.ts", "Road.ts"], zone: "America/Edmonton" };
const WORK = { "Frog.ts": "f", "Road.ts": "r" };

/** A line for each attempt: who, when, and which files. */
function listing(place: string) {
  return readDownload(place, OPTIONS).handIns.flatMap(({ name, ids, attempts, problem, tie }) =>
    attempts.map(({ submittedAt, markedLate, entries }) =>
      [
        name,
        ...Object.values(ids),
        submittedAt?.toFormat("d HH:mm"),
        markedLate && "late",
        problem ??
          tie ??
          entries()
            .map(({ path }) => path)
            .sort()
            .join("+"),
      ]
        .filter(Boolean)
        .join(" | "),
    ),
  );
}

const METADATA = `---
submission_11:
  :submitters:
  - :name: Ada Example
    :sid: '00123'
    :email: ada@example.edu
  - :name: Bo Sample
    :email: bo@example.edu
  :created_at: 2026-12-05 12:00:00.000000000 -08:00
  :results:
    output: "not: [valid
...
submission_12:
  :created_at: 2026-12-06 01:30:00.000000000 Z
  :submitters:
  - :name: Ada Example
    :sid: '00123'
    :email: ada@example.edu
  :history:
  - :submitters:
    - :name: Nobody
`;

const DOWNLOADS: Record<string, [Contents, string[]]> = {
  "D2L's folders": [
    {
      "index.html": "",
      ...d2l("1 Ada Byron-King", "10, 2026 905 AM", WORK),
      ...d2l("1 Ada Byron-King", "8, 2026 112 PM"),
      ...d2l("2 Bo Sample", "8, 2026 1205 AM", { ".DS_Store": "" }),
    },
    [
      "Ada Byron-King | 1 | 8 13:12 | Frog.ts",
      "Ada Byron-King | 1 | 10 09:05 | Frog.ts+Road.ts",
      "Bo Sample | 2 | 8 00:05",
    ],
  ],
  "D2L's loose files": [
    {
      ...inFolder("1-7 - Ada Example - Sep 8, 2026 112 PM - ", {
        "A3 - Ada-2026.ts": "",
        "Road.ts": "",
      }),
      "2-7 - Bo Sample - Sep 8, 2026 1112 PM - work.zip": zipOf(WORK),
    },
    [
      "Ada Example | 1 | 8 13:12 | A3 - Ada-2026.ts+Road.ts",
      "Bo Sample | 2 | 8 23:12 | Frog.ts+Road.ts",
    ],
  ],
  Canvas: [
    {
      "exampleada_4821_99310_Frog-1.ts": "",
      "exampleada_4821_99311_my_1_2_Road.ts": "",
      "samplebo_LATE_77_5_work.zip": zipOf(WORK),
      "madeupcy_78_link.html": "",
    },
    [
      "exampleada | 4821 | Frog-1.ts+my_1_2_Road.ts",
      "madeupcy | 78 | link.html",
      "samplebo | 77 | late | Frog.ts+Road.ts",
    ],
  ],
  Moodle: [
    {
      ...inFolder("Ada Example_31_assignsubmission_file/", WORK),
      "Bo Sample_32_assignsubmission_file_/src/Frog.ts": "",
      ...inFolder("Cy Madeup_33_assignsubmission_file_", WORK),
    },
    [
      "Ada Example | 31 | Frog.ts+Road.ts",
      "Bo Sample | 32 | src/Frog.ts",
      "Cy Madeup | 33 | Frog.ts+Road.ts",
    ],
  ],
  Gradescope: [
    inFolder("assignment_5_export/", {
      "submission_metadata.yml": METADATA,
      "submission_11/Frog.ts": "",
      "submission_12/Road.ts": "",
      "submission_13/Frog.ts": "",
    }),
    [
      "Ada Example | 00123 | ada@example.edu | 5 13:00 | Frog.ts",
      "Ada Example | 00123 | ada@example.edu | 5 18:30 | Road.ts",
      "Bo Sample | bo@example.edu | 5 13:00 | Frog.ts",
      "submission_13 | submission_metadata.yml does not say whose submission_13 is. Export the submissions again.",
    ],
  ],
  "a folder or a zip for each student": [
    {
      ...inFolder("ada/", WORK),
      "bo.zip": zipOf(WORK),
      "cy.pdf": "",
      "dee.ts": "",
      "roster.csv": "",
    },
    [
      "ada | Frog.ts+Road.ts",
      "bo | Frog.ts+Road.ts",
      "cy | cy.pdf",
      "dee | dee.ts is a loose file. Put each student's files in a folder.",
    ],
  ],
};

describe("reading a download", () => {
  for (const [site, [files, expected]] of Object.entries(DOWNLOADS)) {
    it(`reads ${site}, zipped or not, wrapped or not`, () => {
      for (const contents of [files, { ...inFolder("froggy/", files), "__MACOSX/._x": "" }]) {
        expect(listing(scratch(contents))).to.eql(expected);
        expect(listing(fileWith("class.zip", zipOf(contents)))).to.eql(expected);
      }
    });
  }

  it("does not take a lone student's folders for a class", () => {
    expect(listing(scratch(inFolder("ada/froggy/", WORK)))).to.eql([
      "ada | froggy/Frog.ts+froggy/Road.ts",
    ]);
    expect(listing(scratch({ "ada/frog.py": "", "ada/road.py": "" }))).to.eql([
      "ada | frog.py+road.py",
    ]);
  });

  it("refuses one student's work, an empty folder and a file that is no zip", () => {
    expect(() => listing(scratch(WORK))).to.throw(UserError, "arcade check froggy --dir");
    expect(() => listing(scratch())).to.throw(UserError, "holds no submissions");
    expect(() => listing(fileWith("class.zip", "<html>"))).to.throw(UserError, "not a zip");
  });

  it("keeps a path that leads outside to the student whose it is", () => {
    const zip = zipOf({ "../x.ts": "", "ada/../../Frog.ts": "", ...inFolder("bo/", WORK) });
    const [nobody, ada, bo] = readDownload(fileWith("class.zip", zip), OPTIONS).handIns;
    expect(() => nobody.attempts[0].entries()).to.throw(UserError, "leads outside");
    expect(() => ada.attempts[0].entries()).to.throw(UserError, "leads outside");
    expect(bo.attempts[0].entries()).to.have.lengthOf(2);
  });

  it("flags a time that it cannot read, and attempts that it cannot order", () => {
    expect(listing(scratch({ "1-7 - Ada - 8 août 2026 1312/Frog.ts": "" }))[0]).to.contain(
      "cannot be read",
    );
    const twice = { ...d2l("1 Ada", "8, 2026 112 PM"), ...d2l("1 Ada", "8, 2026 0112 PM") };
    expect(listing(scratch(twice))[0]).to.contain("Nothing shows which is later");
  });

  it("reads each way that a site writes a time", () => {
    const stamps = [
      "Sep 8, 2026 112 PM",
      "Sep 08, 2026 01:12 PM",
      "September 8, 2026 1_12\u202fPM",
      "Sept. 8, 2026 112 p.m.",
      "8 September, 2026 1312",
      "Tuesday, 8 September 2026, 1:12 PM",
    ];
    for (const stamp of stamps) {
      expect(siteTime(stamp, "UTC")?.toISO(), stamp).to.equal("2026-09-08T13:12:00.000Z");
    }
    expect(siteTime("Sep 8, 2026 1230 PM", "UTC")?.hour).to.equal(12);
  });
});
