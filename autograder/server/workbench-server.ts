import * as z from "zod";
import { UserError } from "../../engine/core/fault";
import { allAssignments, findAssignment } from "../catalog";
import { nodeGrader } from "../runner/node-grader";
import { DEFAULT_SEED } from "../runner/result";
import { findExerciseFolder } from "../submission/disk";
import { loadSubmission } from "../submission/load-submission";
import { watchPlaces } from "./changes";
import { serve, type Route, type RunningServer } from "./http";
import type { Progress, WorkChange } from "../publish/site/protocol";
import { snapshotOf } from "../publish/site/site";
import { siteRoutes } from "./site-routes";
import { WorkFolder } from "./work-folder";

interface WorkbenchOptions {
  port?: number;
  /** Looks at the files every so often, for disks that report no changes. */
  poll?: boolean;
}

const changeSchema: z.ZodType<WorkChange> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("save"),
    path: z.string(),
    text: z.string(),
    base: z.string().nullable(),
  }),
  z.object({
    type: z.literal("replace"),
    files: z.record(z.string(), z.string().nullable()),
    assets: z.record(z.string(), z.string().nullable()),
    unsaved: z.record(z.string(), z.string()).optional(),
  }),
]);

/** Each assignment's folder in the workspace that the command runs in. */
export function exerciseFolders(): Map<string, string> {
  return new Map(
    allAssignments().flatMap(({ game }) => {
      const folder = findExerciseFolder(game.id);
      return folder === undefined ? [] : [[game.id, folder]];
    }),
  );
}

/** Serves the workbench on the real files of the workspace that the command runs in. */
export async function serveWorkbench(options: WorkbenchOptions = {}): Promise<RunningServer> {
  const folders = exerciseFolders();
  const workFolders = new Map(
    [...folders].map(([id, folder]) => [id, new WorkFolder(findAssignment(id), folder)]),
  );
  const folderOf = (id: string): WorkFolder => {
    const folder = workFolders.get(findAssignment(id).game.id);
    if (folder !== undefined) return folder;
    throw new UserError(
      `There is no exercises/${id} where arcade web was started. Make a workspace with ` +
        '"arcade init DIR", and run arcade web in it.',
    );
  };
  const changes = await watchPlaces(folders, options.poll, (id) => folderOf(id).noticeChanges());
  const work = /^api\/work\/([^/]+)$/;
  const routes: Route[] = [
    changes.route,
    [
      "GET",
      work,
      ({ parts: [id] }) => {
        const place = folderOf(id);
        // Whatever the page is shown must be known, to be kept when it is replaced.
        place.noticeChanges();
        return snapshotOf(loadSubmission(place.assignment, { dir: place.folder }));
      },
    ],
    ["POST", work, async ({ parts: [id], body }) => folderOf(id).apply(parseChange(await body()))],
    ["GET", /^api\/progress\/([^/]+)$/, ({ parts: [id] }) => progressOf(id, folderOf(id).folder)],
    ["GET", /^api\/versions\/([^/]+)$/, ({ parts: [id] }) => folderOf(id).earlierVersions()],
    ...siteRoutes(),
  ];
  return changes.alongside(serve(routes, options.port ?? 0));
}

function parseChange(body: Buffer): WorkChange {
  try {
    return changeSchema.parse(JSON.parse(String(body)));
  } catch {
    throw new UserError("That is not a change to a file. Reload the page and try again.");
  }
}

async function progressOf(id: string, dir: string): Promise<Progress> {
  const assignment = findAssignment(id);
  const { setup, notes } = loadSubmission(assignment, { dir });
  const grader = nodeGrader();
  try {
    const result = await grader.grade({ assignment, setup, notes, seed: DEFAULT_SEED });
    const { level, score, maxScore, grade, unsure } = result;
    return { level, score, maxScore, grade, unsure };
  } finally {
    grader.close();
  }
}
