import type { JSX } from "preact";
import { IconButton } from "../ui/button";
import { useWindow } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { isKeptOffline, newRelease } from "./keep-offline";
import "./offline-notes.css";

const NEWS = {
  ready: "A new version of this site is ready. Reload to use it.",
  "other-tabs": "A new version of this site is ready. Close the site's other tabs, then reload.",
  incomplete:
    "A new version of this site did not download in full, so this is still the old one. " +
    "It will be tried again.",
};

/** A line at the foot of the page: of a new release, or at home, that the site works offline. */
export function OfflineNotes(): JSX.Element {
  const isAtHome = useWindow("hashchange", () => !/^#\/./.test(location.hash));
  const news = newRelease.value;
  return (
    <div class="offline-notes" aria-live="polite">
      {news ? (
        <p class="new-release">
          <span>{NEWS[news]}</span>
          {news !== "incomplete" && (
            <button class="primary" onClick={() => location.reload()}>
              Reload
            </button>
          )}
          <IconButton icon="cross" label="Not now" onClick={() => (newRelease.value = undefined)} />
        </p>
      ) : (
        isAtHome &&
        isKeptOffline.value && (
          <p class="quiet">
            <Icon name="tick" /> This site now works in this browser without a network.
          </p>
        )
      )}
    </div>
  );
}
