import path from "node:path";
import { count } from "../../../engine/core/text";
import { writeWhole } from "../../system/writing";
import type { GradedClass } from "./graded-class";
import type { WorkFingerprints } from "../similarity/fingerprints";
import { findLeads, type Lead } from "../similarity/leads";
import type { OutsideWork } from "../similarity/outside-work";
import { isOurSheet, similarSheet } from "./similar-sheet";
import { PARTS, withinRoom, type Overview, type PairRow } from "./data";
import type { PartsFile } from "./parts-file";
import { putAsideUnlessOurs } from "./put-aside";
import type { ReportAssets } from "./report-assets";

const MAX_PAIRS = 1000;

interface Tools {
  graded: GradedClass;
  assets: ReportAssets;
  file: PartsFile;
  /** Called for each piece of outside work that has been read. */
  step: () => void;
}

/**
 * Writes `similar.csv`, and the pairs' parts of the report.
 * @param own the fingerprints of the class's work, by the student's place
 */
export async function addSimilarCode(
  own: Map<number, WorkFingerprints>,
  tools: Tools,
): Promise<Pick<Overview, "pairs" | "morePairs"> & { remarks: string[] }> {
  const { graded, file } = tools;
  const { outside, unread } = await readOutsideWork(tools);
  const [places, others] = [[...own.keys()], [...outside.keys()]];
  const solution = others.findIndex(({ from }) => from === undefined);
  const leads = findLeads([...own.values(), ...outside.values()], {
    classSize: own.size,
    solution: solution < 0 ? undefined : own.size + solution,
  });
  const students = places.map((place) => graded.results.students[place]);
  const authors = [
    ...students.map(({ name, id, source }) => ({ name, detail: id ?? source })),
    ...others.map(({ name, from }) => ({ name, detail: from })),
  ];
  const sheet = path.join(graded.out, "similar.csv");
  const putAside = putAsideUnlessOurs(sheet, isOurSheet);
  writeWhole(sheet, similarSheet(leads, authors));

  const added = new Set<number>();
  const sideAt = (place: number): PairRow["between"][number] => {
    if (place < own.size) return places[place];
    const work = others[place - own.size];
    const part = PARTS.outside(place - own.size);
    if (!added.has(place)) file.add(part, withinRoom(work.load().setup.files));
    added.add(place);
    return { name: work.name, from: work.from, part };
  };
  const pairs = leads.slice(0, MAX_PAIRS).map((lead, at): PairRow => {
    const { between, share, isShadersOnly } = lead;
    const matches = lead.matches();
    file.add(PARTS.pair(at), matches);
    const [one, other] = between.map(sideAt);
    return { between: [one, other], share, isShadersOnly, lines: linesIn(matches) };
  });
  const remarks = [
    ...putAside,
    leads.length > 0 &&
      `similar.csv has ${count(leads.length, "pair")} with code in common. A pair is a lead, never a verdict: read it in report.html.`,
    unread.length > 0 &&
      `The class was not compared with ${count(unread.length, "submission")} that could not be read, such as that of ${unread[0].name}.`,
  ].flatMap((remark) => remark || []);
  return { pairs, morePairs: leads.length - pairs.length, remarks };
}

async function readOutsideWork({
  graded,
  assets,
  step,
}: Tools): Promise<{ outside: Map<OutsideWork, WorkFingerprints>; unread: OutsideWork[] }> {
  const all = graded.outsideWork;
  const prints = await graded.graders.map(all, async (work, grader) => {
    try {
      return await assets.fingerprints(assets.ungraded(work.load()), grader);
    } catch {
      return undefined;
    } finally {
      step();
    }
  });
  return {
    outside: new Map(prints.flatMap((it, at) => (it ? [[all[at], it]] : []))),
    unread: all.filter((_, at) => !prints[at]),
  };
}

function linesIn(matches: ReturnType<Lead["matches"]>): number {
  return new Set(matches.flatMap(([{ file, lines }]) => lines.map((it) => `${it} ${file}`))).size;
}
