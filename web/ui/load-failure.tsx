import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./icon";

const NOT_DOWNLOADED = "A part of this page did not download. Check the connection.";

const hasFailed = signal(false);

export function reportLoadFailure(): void {
  hasFailed.value = true;
}

// Vite fires this for an `import()` that fails, unless a `then` on that very call takes the error.
addEventListener("vite:preloadError", reportLoadFailure);

/** A browser does not ask twice for a script that it failed to import, so this reloads the page. */
function TryAgain(): JSX.Element {
  return (
    <button class="primary" onClick={() => location.reload()}>
      Try again
    </button>
  );
}

/** A bar across the page, from the first failure on. */
export function LoadFailure(): JSX.Element {
  if (!hasFailed.value) return <></>;
  return (
    <p class="load-failure" role="alert">
      <Icon name="warning" /> {NOT_DOWNLOADED} <TryAgain />
    </p>
  );
}

/** In place of what is missing. It makes the bar needless, and base.css hides that. */
export function NotLoaded({ reason = NOT_DOWNLOADED }: { reason?: string }): JSX.Element {
  return (
    <div class="message not-loaded" role="alert">
      <h2>Not loaded</h2>
      <p>{reason}</p>
      <TryAgain />
    </div>
  );
}
