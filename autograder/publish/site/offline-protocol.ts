// What the static site's writer, its page and its service worker agree on.

export const SERVICE_WORKER_FILE = "service-worker.js";
export const MANIFEST_FILE = "manifest.json";
export const PAGE_FILE = "index.html";
/** Folders that are wholly the site's, so that nothing of an earlier build may stay in them. */
export const OWN_FOLDERS = ["assets", "docs", "packs", "solutions"];
/** The name of the page's `<meta>` that holds the id of its release. */
export const RELEASE_META = "arcade-release";
/** Of a SHA-256 in hex. It tells versions of a file apart, and is no signature. */
export const HASH_LENGTH = 16;
/** The service worker's answer for a file that it lacks, and that the host has since replaced. */
export const REPLACED_STATUS = 410;

/** One state of a static site. The service worker's script starts with it, as `RELEASE`. */
export interface Release {
  id: string;
  /** By path. The page's is the release's id, since hosts often add to a page. */
  hashes: Record<string, string>;
}
