import { startsStep, type Site } from "../../engine/trace/site";
import type { WatchedPlay } from "./watch-checks";

/** How often sites ran in some plays. */
export class Counts {
  constructor(private readonly plays: readonly WatchedPlay[]) {}

  /** For a test, how often it came out as `outcome`. */
  of({ id }: Site, outcome = true): number {
    return this.plays.reduce((sum, { counts }) => sum + (counts[2 * id + +!outcome] ?? 0), 0);
  }

  runsOf(site: Site): number {
    return this.of(startsStep(site) ? site : (site.statement ?? site));
  }
}
