// What differs for a whole repository of the original course, which is held to its own handout.
import type { Grading, Lab } from "arcade-workbench/checks";

export function isOriginal({ work }: Lab): boolean {
  return work.isRepository;
}

export function byLayout<T>(lab: Lab, { ours, original }: { ours: T; original: T }): T {
  return isOriginal(lab) ? original : ours;
}

/**
 * The original handout has no starred rules. Their checks keep their ids, are worth nothing, and
 * cannot fail: one is at worst blocked by a check in `unmet` that it needs.
 */
export function withStarsWaived(grading: Grading, unmet: ReadonlySet<string>): Grading {
  const it: Grading["it"] = (title, spec, body) => {
    if (!title.endsWith("*")) return grading.it(title, spec, body);
    grading.it(`not required: ${title}`, { ...spec, points: 0 }, () => {
      if (spec.needs?.some((id) => unmet.has(id))) body();
    });
  };
  return { ...grading, it };
}
