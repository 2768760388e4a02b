import { signal } from "@preact/signals";
import { recall, remember } from "../ui/preferences";

/** Those of this tab, which it shows at once, and even where the browser stores nothing. */
const downloadedHere = signal<Record<string, string>>({});

/** When an assignment's zip was last downloaded in this browser, as an ISO time. */
export function lastZipTime(id: string): string | undefined {
  const here = downloadedHere.value[id] as string | undefined;
  return recall(`last-zip:${id}`) ?? here;
}

export function noteZipDownload(id: string): void {
  const now = new Date().toISOString();
  remember(`last-zip:${id}`, now);
  downloadedHere.value = { ...downloadedHere.peek(), [id]: now };
}
