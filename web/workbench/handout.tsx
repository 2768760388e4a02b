import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Library } from "../site/library";
import { request } from "../site/request";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { renderMarkdown } from "./markdown";

/** The assignment's handout, and the pages of the manual that it leads to. */
export function Handout({ library, hidden }: { library: Library; hidden: boolean }): JSX.Element {
  const handout = new URL(library.address("README.md"), document.baseURI).href;
  const [page, setPage] = useState(handout);
  const pane = useRef<HTMLElement>(null);
  const placeInHandout = useRef(0);
  const { value: html, error } = useLoaded(
    async () => renderMarkdown(await (await request(page)).text(), page),
    [page],
  );
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, page === handout ? placeInHandout.current : 0);
  }, [html]);

  const turnTo = (address: string): void => {
    if (page === handout) placeInHandout.current = pane.current?.scrollTop ?? 0;
    setPage(address);
    pane.current?.focus();
  };
  const onClick = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a");
    if (link?.origin !== location.origin || !link.pathname.endsWith(".md")) return;
    event.preventDefault();
    const address = link.origin + link.pathname;
    const heading = pane.current?.querySelector(
      `[data-anchor="${CSS.escape(link.hash.slice(1))}"]`,
    );
    if (address === page) heading?.scrollIntoView();
    else turnTo(address);
  };
  return (
    <section
      class="handout"
      aria-label="Handout"
      tabIndex={0}
      data-landing
      hidden={hidden}
      ref={pane}
    >
      <p class="aside">
        {page === handout ? (
          "You can skip the handout's commands here: a save plays and checks your game, a failed check has hints, and Download zip packs your work."
        ) : (
          <button onClick={() => turnTo(handout)}>
            <Icon name="left" /> Back to the handout
          </button>
        )}
      </p>
      {html === undefined ? (
        <Message>{error ?? "Loading…"}</Message>
      ) : (
        <article onClick={onClick} dangerouslySetInnerHTML={{ __html: html }} />
      )}
    </section>
  );
}
