import { readFile } from "node:fs/promises";
import path from "node:path";
import { packFile } from "../../catalog";
import { hasWritten } from "../../class/run/last-run";
import { builtFile, filesBelow } from "../../system/installation";
import { fileRoute, Refusal, serve, type Route, type RunningServer } from "../http";
import { Explainer } from "./explainer";
import { parseDrafts, sendBytes } from "./messages";
import type { ClassView, MarkingInfo, Written } from "./protocol";
import type { MarkingSession } from "./session";
import { studentRoutes } from "./student-routes";
import { Turns } from "./turns";
import { DOWNLOADS, writeGrades } from "./write-grades";

export interface MarkingServer extends RunningServer {
  /** Writes the grades, if they lack any decision. */
  finish(onStart: () => void): Promise<Written | undefined>;
}

export async function serveMarking(session: MarkingSession, port = 0): Promise<MarkingServer> {
  const { out, marker } = session.options;
  const identity = crypto.randomUUID();
  const [explainer, writes] = [new Explainer(), new Turns()];

  const write = (): Promise<Written> => writes.take(() => writeGrades(out, session.state.request));
  const { id } = session.state.plan.assignment.game;
  const assignment = { ...session.state.plan.assignment, folder: `packs/${id}/` };
  const folderRoute = (pattern: RegExp, folder: string): Route =>
    fileRoute(pattern, folder, filesBelow(folder));
  const routes: Route[] = [
    ["GET", /^api\/info$/, (): MarkingInfo => ({ identity, assignment, marker, out })],
    ["GET", /^api\/class$/, () => classView(session)],
    [
      "GET",
      /^api\/class\/since\/(\d+)$/,
      async ({ parts: [version] }) => {
        await session.refresh();
        return session.version === +version ? null : classView(session);
      },
    ],
    [
      "POST",
      /^api\/decisions$/,
      async ({ body }) => {
        await session.decide(parseDrafts(await body()));
        return classView(session);
      },
    ],
    ["POST", /^api\/grades$/, write],
    [
      "GET",
      /^api\/grades\/(.+)$/,
      async ({ parts: [name], response }) => {
        if (!DOWNLOADS.includes(name)) throw new Refusal(404, "There is no such file.");
        sendBytes(response, await readFile(path.join(out, name)));
      },
    ],
    ...studentRoutes(session, explainer),
    folderRoute(/^packs\/[^/]+\/(.+)$/, packFile(id)),
    folderRoute(/^(.*)$/, builtFile("marking")),
  ];
  const server = await serve(routes, port);
  return {
    url: server.url,
    close: () => server.close().finally(() => explainer.close()),
    finish: async (onStart) => {
      await writes.take(() => session.refresh());
      if (hasWritten(out, session.marking.decisions)) return undefined;
      onStart();
      return write();
    },
  };
}

function classView({ state, version, trouble, marking, options }: MarkingSession): ClassView {
  return {
    ...state.overview(),
    version,
    isWritten: !trouble && hasWritten(options.out, marking.decisions),
    errors: [...marking.unreadable, ...(trouble ? [trouble] : [])],
  };
}
