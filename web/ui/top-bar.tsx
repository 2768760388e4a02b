import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./button";
import { recall, remember } from "./preferences";

interface TopBarProps {
  title?: string;
  /** False on a page that is the whole site. */
  linksHome?: boolean;
  children?: ComponentChildren;
}

export function TopBar({ title, linksHome = true, children }: TopBarProps): JSX.Element {
  return (
    <header class="top-bar">
      <a class="brand" href={linksHome ? "#/" : undefined} aria-label="Arcade Workbench">
        <img src="icon.svg" alt="" width={32} height={32} />
        <span>
          Arcade
          <br />
          Workbench
        </span>
      </a>
      {title && <h1>{title}</h1>}
      <div class="top-tools">
        {children}
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </div>
    </header>
  );
}

export function restoreTheme(): void {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}
