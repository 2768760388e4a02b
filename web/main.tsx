import { render } from "preact";
import { App } from "./app";
import { keepOffline, switchToNewRelease } from "./offline/keep-offline";
import { OfflineNotes } from "./offline/offline-notes";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/player.css";
import { restoreTheme } from "./ui/top-bar";

restoreTheme();
void switchToNewRelease().then((hasSwitched) => (hasSwitched ? location.reload() : start()));

function start(): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(
    <>
      <App />
      <OfflineNotes />
    </>,
    root,
  );
  void keepOffline();
}
