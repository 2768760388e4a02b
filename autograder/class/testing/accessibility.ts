import axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe-core finds serious or critical on the page as it is now. */
export async function seriousFaultsIn(page: Page) {
  await page.evaluate(axe.source);
  // Preloading would ask for style sheets, which these pages' security policies refuse.
  const { violations } = (await page.evaluate("axe.run({ preload: false })")) as axe.AxeResults;
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
