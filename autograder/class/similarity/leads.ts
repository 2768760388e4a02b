import type { WorkFingerprints } from "./fingerprints";
import { Comparison, type Lineup, type Passages, type SimilarPair } from "./pairs";

/** Two pieces of work that a person should read side by side. */
export interface Lead extends Pick<SimilarPair, "between" | "share"> {
  /** Then the share is of the shaders alone. */
  isShadersOnly: boolean;
  matches(): [Passages, Passages][];
}

/** The strongest first, and those with only a shader in common last. */
export function findLeads(works: readonly WorkFingerprints[], lineup: Lineup): Lead[] {
  const [code, shaders] = (["code", "shaders"] as const).map((language) => {
    const submissions = works.map((work) => work[language]);
    return new Comparison(submissions, lineup, language);
  });
  const leads = new Map<string, Lead>();
  for (const comparison of [code, shaders]) {
    const isShadersOnly = comparison === shaders;
    for (const pair of comparison.pairs()) {
      const { between, share } = pair;
      const matches = (): [Passages, Passages][] => [
        ...(isShadersOnly ? [] : code.matches(pair)),
        ...shaders.matches(pair),
      ];
      const key = between.join();
      if (!leads.has(key)) leads.set(key, { between, share, isShadersOnly, matches });
    }
  }
  return [...leads.values()];
}
