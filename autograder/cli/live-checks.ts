import { existsSync } from "node:fs";
import path from "node:path";
import { currentCatalog, findAssignment } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import { PLACES } from "../catalog/layer";
import { SETTINGS_FILE } from "../catalog/trust";
import { CheckLoop, type CheckLoopOptions } from "../runner/check-loop";
import { nodeGrader } from "../runner/node-grader";
import { failuresOf } from "../runner/verdicts";
import { codePlace } from "../submission/load-submission";
import { watchWork, type Watcher } from "../workspace/watch";
import { requestFor } from "./grading";
import type { WatchingOptions } from "./options";

interface LiveOptions extends WatchingOptions, Pick<CheckLoopOptions, "onChange"> {
  /** Hears of a save, and may name the check to run first. The next to mend, if it does not. */
  onSave?: (id: string) => string | undefined;
}

/** Keeps the verdicts on some assignments up to date with their files. */
export class LiveChecks {
  readonly loop: CheckLoop;
  private watchers: Watcher[] = [];

  /** They are checked in this order at first. */
  constructor(
    private readonly assignments: readonly Assignment[],
    private readonly options: LiveOptions,
  ) {
    const load: CheckLoopOptions["load"] = async (id) => {
      const { courseFolder } = currentCatalog();
      if (courseFolder) await (await import("./open-course")).openCourse(courseFolder);
      return requestFor(findAssignment(id), options);
    };
    this.loop = new CheckLoop({ grader: nodeGrader(), load, onChange: options.onChange });
  }

  get isChecking(): boolean {
    return this.assignments.some(({ game }) => this.loop.progressOf(game.id).isChecking);
  }

  async start(): Promise<void> {
    const { assignments, options } = this;
    this.watchers = assignments.flatMap((assignment) => {
      const { id } = assignment.game;
      const onChange = (): void => this.checkAgain(id);
      const places = new Set([path.resolve(codePlace(assignment, options)), ...placesInCourse(id)]);
      return [...places].map((place) => watchWork(place, { poll: options.poll, onChange }));
    });
    // Files are first read once they are watched, so that no save falls between the two.
    await Promise.all(this.watchers.map(({ ready }) => ready));
    if (this.watchers.length === 0) return;
    for (const { game } of assignments) this.loop.checkLater(game.id);
  }

  checkAgain(id: string): void {
    const result = this.loop.progressOf(id).graded?.result;
    const first = this.options.onSave?.(id) ?? (result && failuresOf(result).at(0)?.id);
    this.loop.checkNow(id, first);
  }

  async close(): Promise<void> {
    this.loop.close();
    await Promise.all(this.watchers.splice(0).map((watcher) => watcher.close()));
  }
}

/** What the course in use has for an assignment. Its author saves these as a student saves code. */
function placesInCourse(id: string): string[] {
  const { courseFolder } = currentCatalog();
  if (!courseFolder) return [];
  const places = [SETTINGS_FILE, ...Object.values(PLACES).map((place) => `${place}/${id}`)];
  return places.map((place) => path.join(courseFolder, place)).filter((place) => existsSync(place));
}
