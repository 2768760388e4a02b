import { PAGE_FILE, RELEASE_META } from "../../autograder/publish/site/offline-protocol";

/** Only a static site's page has one. */
export function releaseId(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${RELEASE_META}]`)?.content;
}

let asking: Promise<boolean> | undefined;

/**
 * Whether the page's requests would now get another release's files. A service worker prevents that,
 * but there is none at the start of a first visit, after Shift+Reload, or without HTTPS.
 */
export async function isReplaced(): Promise<boolean> {
  const id = releaseId();
  if (id === undefined || hasServiceWorker()) return false;
  asking ??= fetch(PAGE_FILE, { cache: "no-cache" })
    .then(async (page) => page.ok && !(await page.text()).includes(id))
    .catch(() => false)
    .finally(() => (asking = undefined));
  return asking;
}

export function hasServiceWorker(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    // Without HTTPS, or with its storage blocked, a browser has none.
    return false;
  }
}
