import path from "node:path";
import { scratch } from "../../testing/command";
import { froggyFiles, MISTAKES } from "../../testing/froggy";
import { zipOf, type Contents } from "../../testing/zip";
import { d2l } from "./classes";

/** Would show as a picture, or run, if any page took it for markup. */
export const MARKUP = '<img src=x onerror="document.title=1">';

const good = froggyFiles();
const popsUp = froggyFiles(MISTAKES.popsUp);

/** By the name in the roster: what is in the download. Ten kinds of mess, and then a common mistake. */
const MESS: Record<string, Contents> = {
  "Robert Nickname": d2l("1 Bobby Nickname", undefined, good),
  "Sam Twin": { ...d2l("2 Sam Twin", undefined, good), ...d2l("3 Sam Twin", undefined, popsUp) },
  "Vera Versions": d2l("4 Vera Versions", undefined, {
    ...froggyFiles(MISTAKES.leftIsRight),
    "Frog_final.ts": good["Frog.ts"],
  }),
  "Pia Piecemeal": {
    ...d2l("5 Pia Piecemeal", "7, 2026 900 AM", { "Road.ts": good["Road.ts"] }),
    ...d2l("5 Pia Piecemeal", undefined, { "Frog.ts": good["Frog.ts"] }),
  },
  "Percy Printout": d2l("6 Percy Printout", undefined, { "froggy.pdf": "%PDF-1.7" }),
  "Dana Damaged": d2l("7 Dana Damaged", undefined, { "work.zip": zipOf(good).subarray(0, 300) }),
  "Ty Typo": d2l(
    "8 Ty Typo",
    undefined,
    froggyFiles(["Frog.ts", "new Rect(0, 0,", "new Rect(0 0,"]),
  ),
  "Lena Late": {
    ...d2l("9 Lena Late", undefined, good),
    ...d2l("9 Lena Late", "20, 2026 900 AM", popsUp),
  },
  "Emma Emailed": d2l("10 Test Student", undefined, { "notes.txt": "Trying the drop box." }),
  [`Mark ${MARKUP.replaceAll('"', "'")}`]: d2l("11 00010", undefined, {
    ...popsUp,
    "Frog.ts": `${good["Frog.ts"]}\n// ${MARKUP}\nconsole.log('${MARKUP}');\n`,
  }),
  "Polly Popsup": d2l("12 Polly Popsup", undefined, popsUp),
};

const SETTINGS = `timezone: America/Edmonton
graceDays: 2
assignments:
  froggy:
    due: 2026-09-08 23:59
    manual:
      - { id: design, title: Design, points: 4 }
`;

/** A D2L download, its roster and settings. The two Sam Twins have the ids 00002 and the last. */
export function messyClass(size = 40) {
  const letters = (n: number) => String.fromCharCode(65 + (n % 26), 97 + Math.floor(n / 26));
  const plain = Array.from({ length: size - 12 }, (_, n) => `${letters(n)} Example`);
  const rows = [...Object.keys(MESS), ...plain, "Sam Twin"].map((name, at) => {
    const [, first, last] = /^(\S+) (.*)$/.exec(name)!;
    return `#${String(at + 1).padStart(5, "0")},${last},${first},Lab ${(at % 2) + 1},,#`;
  });
  const download = Object.assign(
    {},
    ...Object.values(MESS),
    ...plain.map((name, at) => d2l(`${100 + at} ${name}`, undefined, good)),
  ) as Contents;
  const header =
    "OrgDefinedId,Last Name,First Name,Sections,Froggy Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator";
  const root = scratch({
    "download.zip": zipOf(download),
    "roster.csv": [header, ...rows].join("\n"),
    "course.yaml": SETTINGS,
  });
  const grade = "grade froggy download.zip --roster roster.csv --settings course.yaml --out out";
  return { root, out: path.join(root, "out"), download, grade: grade.split(" ") };
}
