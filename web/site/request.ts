import { REPLACED_STATUS } from "../../autograder/publish/site/offline-protocol";
import { SITE_FILE, type SiteInfo } from "../../autograder/publish/site/protocol";
import { UserError } from "../../engine/core/fault";
import { setAssignments } from "./catalog";
import { isReplaced } from "./release";

/** Set where an arcade command serves the page: what to do when it has stopped. */
let howToRestart: string | undefined;
let serverIdentity: string | undefined;

/** The first request of a page. It also tells later ones whom to blame for silence. */
export async function requestSite(): Promise<SiteInfo> {
  const site = await requestJson<SiteInfo>(SITE_FILE);
  // On any other port the workbench would be another site, without this tab's unsaved text.
  const samePort =
    `In your workspace, run "arcade web --no-open --port ${location.port || 80}", and paste the ` +
    "address that it prints into this tab. Your unsaved text will still be here.";
  if (site.server) howToRestart = site.show ? "Start it again in your terminal." : samePort;
  serverIdentity = site.identity;
  setAssignments(site.assignments);
  return site;
}

/** Ask before work goes either way. Once the command has stopped, another user's program can take its port. */
export async function requireOwnServer(): Promise<void> {
  if ((await (await request("api/identity")).text()) === JSON.stringify(serverIdentity)) return;
  throw new UserError(
    "Another program has taken this page's port, so nothing was sent to it. " +
      "Download the zip to keep your text, close this tab, and start arcade web again.",
  );
}

/** Addresses are relative to the page. A failure is a sentence for the student. */
export async function request(address: string, init?: RequestInit): Promise<Response> {
  const isApi = address.startsWith("api/");
  const replaced = isReplaced();
  // What the browser has kept may be of an earlier release.
  const response = await fetch(address, { cache: "no-cache", ...init }).catch(() => {
    throw new UserError(
      howToRestart
        ? `The arcade command behind this page does not answer. ${howToRestart}`
        : `Could not load ${address}. Check the connection, then try again.`,
    );
  });
  if ((response.status === REPLACED_STATUS && !isApi) || (await replaced))
    throw new UserError("This site has a new version. Reload the page to go on.");
  if (response.ok) return response;
  throw new UserError(
    isApi ? await response.text() : `Could not load ${address} (error ${response.status}).`,
  );
}

export async function requestJson<T>(address: string, init?: RequestInit): Promise<T> {
  return (await (await request(address, init)).json()) as T;
}

/** Calls back whenever an assignment's files may have changed on disk. Returns a way to stop. */
export function followDisk(id: string, onChange: () => void): () => void {
  let events: EventSource | undefined;
  // A browser allows six connections to one host, so a hidden tab lets go of its own.
  const connect = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("api/changes");
    events.onopen = onChange;
    events.onmessage = ({ data }) => data === id && onChange();
  };
  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    events?.close();
  };
}
