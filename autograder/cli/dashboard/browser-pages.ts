import type { RunningServer } from "../../server/http";
import type { WatchingOptions } from "../options";
import type { AssignmentState } from "./assignment-state";

/** The pages that the dashboard has opened. They are served for as long as it runs. */
export class BrowserPages {
  private readonly servers = new Map<string, Promise<RunningServer>>();

  constructor(private readonly options: WatchingOptions) {}

  /** Resolves with the address, which is all that there is to go on if no browser starts. */
  async open(state: AssignmentState): Promise<string> {
    const url = await this.addressOf(state);
    const { openBrowser } = await import("../../server/open-browser");
    void openBrowser(url, () => {});
    return url;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.servers.values()].map(async (one) => (await one).close()));
  }

  /** The workbench edits a workspace's files. Any other code is only played. */
  private async addressOf({ assignment, place }: AssignmentState): Promise<string> {
    const { id } = assignment.game;
    const { solution, dir, poll } = this.options;
    if (place && !solution && dir === undefined) {
      const { serveWorkbench } = await import("../../server/workbench-server");
      return `${await this.once("workbench", () => serveWorkbench({ poll }))}#/work/${id}`;
    }
    const { serveShow } = await import("../../server/show-server");
    const show = { type: "game", assignment: id, mute: false, records: false } as const;
    return this.once(id, () => serveShow(show, place ? this.options : { solution: true }));
  }

  private async once(name: string, serve: () => Promise<RunningServer>): Promise<string> {
    const serving = this.servers.get(name) ?? serve();
    this.servers.set(name, serving);
    // One that could not start is tried again at the next press.
    serving.catch(() => this.servers.delete(name));
    return (await serving).url;
  }
}
