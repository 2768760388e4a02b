import type { ServerResponse } from "node:http";
import path from "node:path";
import { watch } from "chokidar";
import { isLitter } from "../workspace/entries";
import type { Route, RunningServer } from "./http";

/** An editor's save can be several changes: a write, a rename, a backup. */
const SETTLE_MS = 100;

export interface Changes {
  route: Route;
  /** Watches for as long as this server runs. */
  alongside(starting: Promise<RunningServer>): Promise<RunningServer>;
}

/** Tells every open page which assignment has changed on disk. `places` are by assignment id. */
export async function watchPlaces(places: Map<string, string>): Promise<Changes> {
  const listeners = new Set<ServerResponse>();
  const watchers = [...places].map(([id, place]) => {
    let settling: NodeJS.Timeout | undefined;
    const tell = (): void => listeners.forEach((listener) => listener.write(`data: ${id}\n\n`));
    const ignored = (file: string): boolean => file !== place && isLitter(path.basename(file));
    return watch(place, { ignoreInitial: true, followSymlinks: false, ignored })
      .on("error", () => {})
      .on("all", () => {
        clearTimeout(settling);
        settling = setTimeout(tell, SETTLE_MS);
      });
  });
  await Promise.all(watchers.map((one) => new Promise<void>((ready) => one.once("ready", ready))));
  return {
    route: [
      "GET",
      /^api\/changes$/,
      ({ response }) => {
        response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
        listeners.add(response.on("close", () => listeners.delete(response)));
      },
    ],
    alongside: async (starting) => {
      const stopWatching = (): Promise<unknown> => Promise.all(watchers.map((one) => one.close()));
      try {
        const { url, close } = await starting;
        return { url, close: () => stopWatching().then(close) };
      } catch (error) {
        await stopWatching();
        throw error;
      }
    },
  };
}
