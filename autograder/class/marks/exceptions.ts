import { UserError } from "../../../engine/core/fault";
import { didYouMean } from "../../../engine/core/suggest";
import { Directory } from "../roster/directory";
import { describe } from "../intake/identity";
import type { Person } from "../roster/people";
import type { Adjustment, AssignmentSettings, Extension } from "../settings/schema";

/** What the settings say of one student. */
export interface Exceptions {
  extension?: Extension;
  adjustments: Adjustment[];
}

/** With a roster, a name that fits nobody is a slip. Without one, it may be someone absent. */
export function assignExceptions(
  people: Person[],
  settings: AssignmentSettings,
): { exceptions: Map<Person, Exceptions>; warnings: string[] } {
  const exceptions = new Map<Person, Exceptions>(people.map((it) => [it, { adjustments: [] }]));
  const warnings: string[] = [];
  const directory = new Directory(people);

  const of = (student: string, what: string): Exceptions | undefined => {
    const matches = directory.find(student);
    if (matches.length === 1) return exceptions.get(matches[0]);
    const subject = `The settings have ${what} for "${student}"`;
    if (matches.length > 1) {
      throw new UserError(
        `${subject}, who could be ${matches.map(describe).join(" or ")}. Use an id.`,
      );
    }
    const suggestion = didYouMean(
      student,
      people.map(({ name }) => name),
    );
    if (people.some(({ enrolled }) => enrolled)) {
      throw new UserError(
        `${subject}, who is not in the class.${suggestion || " Use an id or a name from the roster."}`,
      );
    }
    warnings.push(`${subject}, who is not in the download, so it was not used.${suggestion}`);
    return undefined;
  };

  for (const extension of settings.extensions) {
    const theirs = of(extension.student, "an extension");
    if (theirs?.extension) {
      throw new UserError(`The settings have two extensions for "${extension.student}". Keep one.`);
    }
    if (theirs) theirs.extension = extension;
  }
  for (const adjustment of settings.adjustments) {
    const theirs = of(adjustment.student, "an adjustment")?.adjustments;
    for (const key of ["score", "grade", "lateDays"] as const) {
      if (adjustment[key] === undefined || !theirs?.some((it) => it[key] !== undefined)) continue;
      throw new UserError(`The settings set ${key} twice for "${adjustment.student}". Keep one.`);
    }
    theirs?.push(adjustment);
  }
  return { exceptions, warnings };
}
