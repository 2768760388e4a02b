import { parseRecording, type Recording } from "../../engine/core/recording";
import { findAssignment, loadPack } from "../catalog";
import { loadSubmission, codePlace, type CodeChoice } from "../submission/load-submission";
import { watchPlaces } from "./changes";
import { serve, type Route, type RunningServer } from "./http";
import type { Show } from "../publish/site/protocol";
import { snapshotOf } from "../publish/site/site";
import { siteRoutes } from "./site-routes";

/** The code is only read, and a clip needs none. */
export interface ShowServerOptions extends CodeChoice {
  port?: number;
  poll?: boolean;
  /** Hears of the game so far every few seconds, since a tab can close at any time. */
  onRecording?: (recording: Recording) => void;
  onQuit?: () => void;
}

/** Serves a page with one game or clip on it. */
export async function serveShow(show: Show, options: ShowServerOptions): Promise<RunningServer> {
  const { port = 0, onRecording, onQuit } = options;
  const shared: Route[] = [
    ["POST", /^api\/quit$/, ({ response }) => void response.once("close", () => onQuit?.())],
    ...siteRoutes(show),
  ];
  if (show.type === "clip") return serve(shared, port);

  const assignment = findAssignment(show.assignment);
  const place = codePlace(assignment, options);
  const changes = await watchPlaces(new Map([[assignment.game.id, place]]), options.poll);
  const routes: Route[] = [
    changes.route,
    // With its layout, which the built file leaves out.
    ["GET", /^packs\/[^/]+\/pack\.json$/, () => loadPack(assignment.game.id)],
    ["GET", /^api\/work\/[^/]+$/, () => snapshotOf(loadSubmission(assignment, options))],
    [
      "POST",
      /^api\/recording$/,
      async ({ body }) => {
        const recording = parseRecording(String(await body()), "What the page sent");
        onRecording?.(recording);
      },
    ],
    ...shared,
  ];
  return changes.alongside(serve(routes, port));
}
