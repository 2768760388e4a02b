import type { Progress, SiteInfo } from "../../autograder/publish/site/protocol";
import { recall, remember } from "../ui/preferences";
import { requestJson } from "./request";

export function rememberProgress(id: string, progress: Progress): void {
  const { level, score, maxScore, grade, unsure } = progress;
  remember(`progress-1:${id}`, JSON.stringify({ level, score, maxScore, grade, unsure }));
}

/** Files on disk change behind the page's back, so a server grades them afresh. */
export async function loadProgress(site: SiteInfo, id: string): Promise<Progress | undefined> {
  if (site.server) return requestJson(`api/progress/${id}`);
  const text = recall(`progress-1:${id}`);
  return text === undefined ? undefined : (JSON.parse(text) as Progress);
}
