import type { RunningServer } from "../../server/http";
import { findExerciseFolder } from "../../workspace/disk";
import type { Desk } from "./desk";

/** The pages that the dashboard has opened. They are served for as long as it runs. */
export class BrowserPages {
  private readonly servers = new Map<Desk, Promise<RunningServer>>();

  /** Resolves with the address, which is all that there is to go on if no browser starts. */
  async open(desk: Desk): Promise<string> {
    const serving = this.servers.get(desk) ?? serve(desk);
    this.servers.set(desk, serving);
    const [{ url }, { default: open }] = await Promise.all([serving, import("open")]);
    const ignore = (): void => {};
    open(url).then((browser) => browser.on("error", ignore), ignore);
    return url;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.servers.values()].map(async (one) => (await one).close()));
  }
}

async function serve({ assignment, code, place }: Desk): Promise<RunningServer> {
  const { id } = assignment.game;
  if (place !== undefined && place === findExerciseFolder(id)) {
    const { serveWorkbench } = await import("../../server/workbench-server");
    const server = await serveWorkbench();
    return { ...server, url: `${server.url}#/work/${id}` };
  }
  const { serveShow } = await import("../../server/show-server");
  const show = { assignment: id, mute: false, records: false };
  return serveShow({ type: "game", ...show }, place ? code : { solution: true });
}
