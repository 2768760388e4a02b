import { checkService } from "../../autograder/runner/check-service";
import { runWhyTask } from "../../autograder/why/worker-tasks";
import { serveInBrowser } from "./serve";

async function download(url: URL): Promise<string> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Could not load ${url.href} (error ${response.status}).`);
  return response.text();
}

serveInBrowser(checkService(download, runWhyTask));
