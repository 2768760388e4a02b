// Which decisions stand. No clock decides that: only a decision that saw another can replace it.
import type { Action, ActionType, Decision } from "./decision";

/** One thing that markers have decided, such as a student's mark for design. */
export interface Topic {
  subject: string;
  /** Those that nothing has replaced, oldest first. */
  decisions: Decision[];
  /** They disagree, and neither marker had seen the other's. */
  isClash: boolean;
  /** The work is not what the marker saw. */
  isOutdated: boolean;
}

export function unreplaced(decisions: Decision[]): Decision[] {
  const replaced = new Set(decisions.flatMap(({ replaces }) => replaces));
  return decisions.filter(({ id }) => !replaced.has(id));
}

/** Two decisions about one student are on the same topic when this is equal. */
export function subjectOf(action: Action): string {
  switch (action.type) {
    case "file":
    case "asset":
      return `the file ${action.path}`;
    case "repair":
      return `the repair of ${action.file}:${action.line}`;
    case "overrule":
      return `the check ${action.check}`;
    case "manual":
      return `the mark for ${action.item}`;
    case "comment":
    case "shared comment":
      return `comment ${action.comment}`;
    default:
      return SUBJECTS[action.type];
  }
}

const SUBJECTS = {
  owner: "whose work this is",
  attempt: "the attempt to grade",
  zip: "the zip to grade",
  accept: "letting the result stand",
  add: "the points to add",
  score: "the score",
  grade: "the letter",
  lateDays: "the late days",
  assign: "who marks this",
};

/** These decide which attempt is graded, so they are about all that was handed in. */
export function isAboutAllAttempts(type: ActionType): boolean {
  return type === "owner" || type === "attempt" || type === "lateDays";
}

/** @param workNow the digest that a decision of that type would have now, if it has one */
export function topicsOf(
  decisions: Decision[],
  workNow: (type: ActionType) => string | undefined = () => undefined,
): Topic[] {
  const bySubject = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const subject = subjectOf(decision.action);
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), decision]);
  }
  return Array.from(bySubject, ([subject, all]) => {
    const made = all.filter(({ isWithdrawn }) => !isWithdrawn);
    const outcomes = all.map((it) => (it.isWithdrawn ? "" : JSON.stringify(it.action)));
    const now = made.length > 0 ? workNow(made[0].action.type) : undefined;
    const isOutdated = now !== undefined && made.every(({ work }) => work !== now);
    return { subject, decisions: all, isClash: new Set(outcomes).size > 1, isOutdated };
  });
}

/** The decisions of a type that no marker disputes. */
export function agreed<Type extends ActionType>(topics: Topic[], type: Type): Decision<Type>[] {
  return topics
    .filter(({ isClash }) => !isClash)
    .map(({ decisions }) => decisions.at(-1)!)
    .filter((it): it is Decision<Type> => it.action.type === type && !it.isWithdrawn);
}

/** Those of them that were made on the work as it is now. */
export function inForce<Type extends ActionType>(topics: Topic[], type: Type): Decision<Type>[] {
  return agreed(
    topics.filter(({ isOutdated }) => !isOutdated),
    type,
  );
}

/** Why the marking itself keeps a student from having a mark. */
export function disputesIn(topics: Topic[]): string[] {
  const clashes = topics
    .filter(({ isClash, decisions }) => isClash && decisions[0].action.type !== "assign")
    .map(({ subject, decisions }) => {
      const markers = [...new Set(decisions.map(({ marker }) => marker))].join(" and ");
      const what = decisions[0].action.type.endsWith("comment") ? "a comment" : subject;
      return `Decisions by ${markers} clash over ${what}.`;
    });
  const isOutdated = topics.some((topic) => topic.isOutdated);
  return [...clashes, ...(isOutdated ? ["The work has changed since it was marked."] : [])];
}
