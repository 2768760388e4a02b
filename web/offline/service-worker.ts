// Serves one release of the static site. A new release is a new script, and so a new worker, which
// downloads it. The old worker then serves that until every tab has closed. `skipWaiting` would not
// do: Chromium may act on it minutes later, under a page of the old release.
import {
  OWN_FOLDERS,
  PAGE_FILE,
  type Release,
} from "../../autograder/publish/site/offline-protocol";
import type { Question } from "./messages";
import { OfflineCopy } from "./offline-copy";

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot have a worker's types and a page's in one project, so these are what is used. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(
    type: "message",
    listener: (event: LastingEvent & MessageEvent<Question>) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
};
declare const RELEASE: Release;

const home = self.registration.scope;
const own = new OfflineCopy(RELEASE, home);
let served = own.latest().catch(() => own);

// The first release serves at once, and downloads later. A later one must be whole before it may.
self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(requireWhole());
});

self.addEventListener("activate", (event) => {
  served = own.giveWayTo(RELEASE).catch(() => own);
  event.waitUntil(served);
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // Other sites below this one are left alone. The release served may have more files than `own`.
  const isOurs = own.fileAt(url) ?? OWN_FOLDERS.some((it) => url.startsWith(`${home}${it}/`));
  if (method === "GET" && isOurs) event.respondWith(respond(event.request));
});

self.addEventListener("message", (event) => {
  const answering = answer(event.data).catch(() => undefined);
  event.waitUntil(answering.then((value) => event.ports[0].postMessage(value)));
});

async function requireWhole(): Promise<void> {
  if (!(await own.complete())) throw new Error("The new release did not arrive whole.");
}

async function respond(request: Request): Promise<Response> {
  const copy = await served;
  const file = copy.fileAt(request.url);
  if (file === undefined) return fetch(request);
  if (file === PAGE_FILE && (await copy.isStranded().catch(() => false))) {
    // Half of a release is of no use, so the visit starts again as a first one.
    await self.registration.unregister();
    return Response.redirect(request.url);
  }
  return copy.serve(file);
}

async function answer(question: Question): Promise<Release | boolean> {
  const copy = await served;
  switch (question.type) {
    case "describe":
      return RELEASE;
    case "serve":
      if (question.id !== copy.release.id) return false;
      // This takes all tabs, and another may be of another release.
      if (await isOnlyTab()) await self.clients.claim();
      return true;
    case "download":
      return copy.complete();
    case "switch":
      if (question.release.id === copy.release.id) return true;
      if (!(await isOnlyTab())) return false;
      served = own.giveWayTo(question.release).catch(() => copy);
      if ((await served) === copy) throw new Error("The browser's storage is full.");
      return true;
  }
}

async function isOnlyTab(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => own.fileAt(url) === PAGE_FILE).length <= 1;
}
