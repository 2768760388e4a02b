import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import logo from "./logo.svg?inline";
import { IconButton } from "./button";
import { LoadFailure } from "./load-failure";
import { recall, remember } from "./preferences";

interface TopBarProps {
  title?: string;
  /** False on a page that is the whole site. */
  linksHome?: boolean;
  children?: ComponentChildren;
}

export function TopBar({ title, linksHome = true, children }: TopBarProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // Each page starts the keyboard at its top, and not wherever the last link or scroll left it.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <>
      <header class="top-bar">
        <a class="brand" href={linksHome ? "#/" : undefined}>
          <img src={logo} alt="Arcade Workbench" width={32} height={32} />
          <span aria-hidden="true">
            Arcade
            <br />
            Workbench
          </span>
        </a>
        {title && (
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        )}
        <div class="top-tools">
          {children}
          <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        </div>
      </header>
      <LoadFailure />
    </>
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
