import { DateTime } from "luxon";
import * as z from "zod";
import { exactKey, idKey } from "../../class/intake/identity";
import type { Attempt } from "../../class/intake/download";
import { timeAttempts, type Timing } from "../../class/marks/lateness";
import type { Extension } from "../../class/settings/schema";
import { parseTime } from "../../class/settings/time";
import type { Course } from "./course";

const text = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const terms = z.object({ due_date: text, total_points: text }).optional().catch(undefined);

/** `submission_metadata.json`. Whatever is missing or odd in it counts as not said. */
export const metadataSchema = z
  .object({
    created_at: text,
    assignment: terms,
    users: z.array(z.object({ name: text, sid: text, email: text, assignment: terms })).catch([]),
  })
  .catch({ users: [] });
export type Metadata = z.infer<typeof metadataSchema>;

/** Lateness goes by `created_at`, so a later re-run changes nothing. A group gets its kindest terms. */
export function timingOf(attempt: Attempt, metadata: Metadata, course: Course): Timing {
  const { zone, settings, hasGraceDays } = course;
  const timeOf = (iso = ""): DateTime<true> | undefined => {
    const time = DateTime.fromISO(iso, { zone });
    return time.isValid ? time : undefined;
  };
  const submittedAt = timeOf(metadata.created_at);
  const siteDue = timeOf(metadata.assignment?.due_date)?.endOf("minute");
  const classDue = settings.due === undefined ? siteDue : parseTime(settings.due, zone);
  const users = metadata.users.length > 0 ? metadata.users : [{}];
  const timings = users.flatMap((user: Metadata["users"][number]) => {
    const ownDue = timeOf(user.assignment?.due_date)?.endOf("minute");
    const terms = [
      { due: classDue, extension: settings.extensions.find((it) => isFor(it, user)) },
      ...(ownDue && siteDue && ownDue > siteDue ? [{ due: ownDue, extension: undefined }] : []),
    ];
    return terms.map(({ due, extension }) =>
      timeAttempts([{ ...attempt, submittedAt }], {
        due,
        zone,
        attempt: "latest",
        late: hasGraceDays ? "accept" : settings.late,
        exceptions: { extension, adjustments: [] },
      }),
    );
  });
  const [timing] = timings.sort((one, other) => (one.lateDays ?? 0) - (other.lateDays ?? 0));
  const remarks = [
    ...timing.remarks,
    hasGraceDays && timing.lateDays && "Grace days and late penalties are worked out later.",
    classDue &&
      !submittedAt &&
      "Gradescope gave no time for this work, so no lateness was counted.",
  ];
  return { ...timing, remarks: remarks.filter((remark) => typeof remark === "string") };
}

function isFor({ student }: Extension, { name, sid, email }: Metadata["users"][number]): boolean {
  const ids = [sid, email, email?.split("@")[0]];
  return (
    ids.some((id) => id && idKey(id) === idKey(student)) ||
    exactKey(name ?? "") === exactKey(student)
  );
}
