import MarkdownIt from "markdown-it";
import type { JSX } from "preact";
import type { Library } from "../site/library";
import { useLoaded } from "../ui/hooks";
import { Message } from "../ui/message";

export function Handout({ library, hidden }: { library: Library; hidden: boolean }): JSX.Element {
  const { value: html, error } = useLoaded(
    async () => render(await library.text("README.md"), library),
    [library],
  );
  return (
    <section class="handout" aria-label="Handout" tabIndex={0} hidden={hidden}>
      {html === undefined ? (
        <Message>{error ?? "Loading…"}</Message>
      ) : (
        <article dangerouslySetInnerHTML={{ __html: html }} />
      )}
    </section>
  );
}

/** Any HTML in the Markdown is shown as text, so what comes out is safe to put in the page. */
function render(markdown: string, library: Library): string {
  const parser = new MarkdownIt({ html: false });
  const tokens = parser.parse(markdown, {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = token.type === "image" ? "src" : "href";
    const address = token.attrGet(name);
    if (address === null) continue;
    token.attrSet(
      name,
      new URL(String(address), new URL(library.address(""), document.baseURI)).href,
    );
    if (name === "href") token.attrPush(["target", "_blank"]);
  }
  return parser.renderer.render(tokens, parser.options, {});
}
