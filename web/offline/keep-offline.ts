// The page's side of the service worker.
import { signal } from "@preact/signals";
import { SERVICE_WORKER_FILE } from "../../autograder/publish/site/offline-protocol";
import { hasServiceWorker, releaseId } from "../site/release";
import { isBusy } from "./busy-host";
import { ask } from "./messages";

const MS_BETWEEN_LOOKS = 500;

/** Whether this browser has every file of the page's release. */
export const isKeptOffline = signal(false);
/** Set once the host has another release than the page's. */
export const newRelease = signal<"ready" | "other-tabs" | "incomplete">();

/**
 * Call before the page opens any work. A release that is waiting takes over now, while nothing can
 * be lost. If this says that it has, load the page again.
 */
export async function switchToNewRelease(): Promise<boolean> {
  const { active, waiting } = (await ownRegistration()) ?? {};
  const release = waiting && (await ask(waiting, { type: "describe" }));
  if (!active || !release || release.id === releaseId()) return false;
  const hasSwitched = await ask(active, { type: "switch", release });
  if (hasSwitched === false) newRelease.value = "other-tabs";
  return hasSwitched === true;
}

/** Downloads the rest of the site behind the page, and watches for a new release. */
export async function keepOffline(): Promise<void> {
  const id = releaseId();
  if (id === undefined) return;
  await firstFrame();
  const registration = await register();
  if (!registration) return;
  const follow = (worker: ServiceWorker | null): void => {
    if (worker) void followArrival(worker, registration, id);
  };
  [registration.waiting, registration.installing].forEach(follow);
  registration.onupdatefound = () => follow(registration.installing);

  const refresh = (): void => {
    if (registration.active && !isKeptOffline.value) void download(registration.active, id);
    lookForNewRelease(registration).catch(() => {});
  };
  refresh();
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

async function followArrival(
  worker: ServiceWorker,
  registration: ServiceWorkerRegistration,
  id: string,
): Promise<void> {
  if (!(await reaching(worker, "installed", "activating", "activated"))) {
    if (registration.active) newRelease.value ??= "incomplete";
    return;
  }
  const release = await ask(worker, { type: "describe" });
  if (release?.id === id) await download(worker, id);
  else if (release && newRelease.value !== "other-tabs") newRelease.value = "ready";
}

async function download(worker: ServiceWorker, id: string): Promise<void> {
  if (!(await reaching(worker, "activated"))) return;
  if ((await ask(worker, { type: "serve", id })) === false) return;
  let isWhole;
  // Being asked again also keeps the worker alive on a slow network.
  while (isWhole === undefined && worker.state === "activated")
    isWhole = await ask(worker, { type: "download" });
  isKeptOffline.value = isWhole === true;
}

async function lookForNewRelease(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    // The copy must not go on hiding what stands in the site's place, such as a page to log in.
    const answer = await fetch(SERVICE_WORKER_FILE, { cache: "no-store", redirect: "manual" });
    const isScript = answer.ok && answer.headers.get("Content-Type")?.includes("javascript");
    if (!isScript && !isBusy(answer)) await registration.unregister();
  }
}

/** Waits for one of these states. Says false if the worker is discarded first. */
async function reaching(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<boolean> {
  while (worker.state !== "redundant" && !states.includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return worker.state !== "redundant";
}

/** Someone who came to play has the network to themselves until the game shows. */
async function firstFrame(): Promise<void> {
  while (location.hash.startsWith("#/play/") && !document.querySelector(".picture[data-tick]"))
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  if (releaseId() === undefined || !hasServiceWorker()) return undefined;
  const found = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  // It may be that of another site, further up the path.
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

/** Where the browser refuses, the site works online. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return (
      (await ownRegistration()) ?? (await navigator.serviceWorker.register(SERVICE_WORKER_FILE))
    );
  } catch {
    return undefined;
  }
}
