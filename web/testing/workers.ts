// For comparing what a browser's Workers say with what Node says.
import { applyEdits, loadPlan } from "../../autograder/audit/plan";
import { findAssignment, loadPack } from "../../autograder/catalog";
import { builtFile, filesBelow } from "../../autograder/system/installation";
import { arcade, scratch, solutionFiles } from "../../autograder/testing/command";
import type { Files } from "../../engine/sandbox/pack";

export function setupOf(id: string, files: Files) {
  const pack = loadPack(id);
  return { pack, files: { ...pack.stubs, ...files }, media: pack.media };
}

/** The stub, the solution and a planted mistake. */
export function threeVersions(id: string): Files[] {
  const [{ name, edits }] = loadPlan(id).mistakes;
  const solution = setupOf(id, solutionFiles(id)).files;
  return [loadPack(id).stubs, solution, applyEdits(solution, name, edits)];
}

export function gradeRequest(siteUrl: string, id: string, files: Files) {
  const folder = new URL(`packs/${id}/`, siteUrl).href;
  const assignment = { ...findAssignment(id), folder };
  return { assignment, setup: setupOf(id, files), seed: 1, notes: [] };
}

export async function printedByNode(id: string, versions: Files[]) {
  const printed: string[] = [];
  for (const files of versions)
    printed.push((await arcade(["check", id, "--json", "--dir", scratch(files)])).stdout);
  return printed;
}

export function asPrinted({ result }) {
  return `${JSON.stringify(result, null, 2)}\n`;
}

/** What `repliesOf` takes: one of the site's built Workers, and requests for it. */
export function workerJob(name: string, requests: object[]) {
  const script = filesBelow(builtFile("web")).find((file) => file.startsWith(`assets/${name}-`));
  return { script, json: JSON.stringify(requests) };
}

/** Runs in a page of the site. Gives the last reply to each request, in JSON. */
export async function repliesOf({ script, json }: ReturnType<typeof workerJob>) {
  const worker = new Worker(script, { type: "module" });
  const replies = [];
  let starts = 0;
  for (const request of JSON.parse(json)) {
    worker.postMessage(request);
    const reply = await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data: { type, reply, message } }) => {
        if (type === "ready" && ++starts > 1) reject(new Error("The Worker's script ran twice."));
        if (type === "crash") reject(new Error(message));
        if (reply?.frames || reply?.type === "done") resolve(reply);
      };
    });
    replies.push(reply);
  }
  worker.terminate();
  return JSON.stringify(replies);
}
