import type { Pack } from "../../../engine/sandbox/pack";
import type { Attempt } from "../intake/download";
import { amended } from "../marking/amend";
import type { ClassMarking } from "../marking/class-marking";
import { agreed, inForce } from "../marking/topics";
import type { Person } from "../roster/people";
import { timeAttempts, type LateRules } from "./lateness";
import { adjustmentsIn } from "./marked";
import type { Case } from "./record";

interface Sources {
  marking: ClassMarking;
  /** The assignment's. */
  id: string;
  pack: Pack;
}

export const NOTHING_HANDED_IN: Attempt = { source: "Supplied by a marker", entries: () => [] };

/** The attempt that the late rules or a marker chose, as markers have mended it. */
export function chooseWork(
  person: Person,
  stated: LateRules,
  { marking, ...exercise }: Sources,
): Pick<Case, "timing" | "work" | "topics"> {
  const decided = marking.topicsOf(person);
  const adjustments = [...stated.exceptions.adjustments, ...adjustmentsIn(decided)];
  const rules = { ...stated, exceptions: { ...stated.exceptions, adjustments } };
  const attempts = person.handIn?.attempts ?? [];
  const [choice] = agreed(decided, "attempt");
  const chosen = attempts.find(({ source }) => source === choice?.action.source);
  const timing = timeAttempts(
    chosen ? [chosen] : person.handIn ? attempts : [NOTHING_HANDED_IN],
    rules,
  );
  if (chosen) {
    const which = `${attempts.indexOf(chosen) + 1} of ${attempts.length}`;
    timing.remarks.unshift(`A marker chose attempt ${which} to be graded.`);
  }
  const topics = marking.topicsOf(person, person.handIn ? [timing.attempt] : []).map((topic) =>
    // A new download may have the same work under other names.
    choice && !chosen && topic.decisions.includes(choice) ? { ...topic, isOutdated: true } : topic,
  );
  const isSupplied = [...inForce(topics, "file"), ...inForce(topics, "zip")].length > 0;
  if (!person.handIn && !isSupplied) return { topics };
  const earlier = chosen ? [] : attempts.slice(0, attempts.indexOf(timing.attempt));
  return { timing, topics, work: { attempt: amended(timing.attempt, topics, exercise), earlier } };
}
