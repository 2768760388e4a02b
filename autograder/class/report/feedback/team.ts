import { isDeepStrictEqual } from "node:util";
import type { StudentRecord } from "../../marks/results";

const OWN_MARKS = "Your team's members have different marks. Yours is in the gradebook.";

/**
 * What a whole team may read: its work, and nothing that is about only some of its members.
 * Undefined if they do not even have the same verdicts.
 */
export function teamRecord(name: string, members: StudentRecord[]): StudentRecord | undefined {
  const [first] = members;
  const isShared = (read: (member: StudentRecord) => unknown): boolean =>
    members.every((member) => isDeepStrictEqual(read(member), read(first)));
  if (!isShared(({ status, result }) => [status, result])) return undefined;
  const hasOneMark = isShared(({ mark }) => mark);
  const all = members.flatMap(({ marking }) => marking?.comments ?? []);
  // A comment on a line or a check is about the work. One on the whole may be about the person.
  const comments = all.filter(
    ({ text, at, check }, place) =>
      all.findIndex((it) => isDeepStrictEqual([it.text, it.at, it.check], [text, at, check])) ===
        place &&
      (at ?? check ?? members.every((it) => it.marking?.comments.some((own) => own.text === text))),
  );
  const remarks = first.remarks.filter((remark) =>
    members.every(({ remarks }) => remarks.includes(remark)),
  );
  const manual = isShared(({ marking }) => marking?.manual.map(({ points }) => points));
  return {
    ...first,
    name,
    id: null,
    slug: `${first.slug}.team`,
    mark: hasOneMark ? first.mark : null,
    remarks: hasOneMark ? remarks : [OWN_MARKS, ...remarks],
    marking: {
      comments,
      manual: (manual && first.marking?.manual) || [],
      overruled: first.marking?.overruled ?? [],
    },
  };
}
