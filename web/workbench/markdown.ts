import MarkdownIt from "markdown-it";

/** A handout may name a page of the manual without linking to it. */
const NAMED_PAGE = /(?<!\[)`(docs\/[\w-]+\.md)`/g;
/** The manual links to an exercise where a workspace has it. A site has it in `packs/`. */
const EXERCISES = /^\.\.\/exercises\//;

/** The HTML of the Markdown file at `address`. Any HTML in the file is shown as text. */
export function renderMarkdown(markdown: string, address: string): string {
  const parser = new MarkdownIt({ html: false });
  const linked = address.endsWith("/README.md")
    ? markdown.replace(NAMED_PAGE, "[$&](../../$1)")
    : markdown;
  const tokens = parser.parse(linked, {});
  tokens.forEach((token, at) => {
    if (token.type !== "heading_open") return;
    const words = tokens[at + 1].content.toLowerCase().replace(/[^\w -]/g, "");
    token.attrSet("data-anchor", words.replaceAll(" ", "-"));
  });
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = token.type === "image" ? "src" : "href";
    const target = token.attrGet(name);
    if (target === null || !URL.canParse(String(target), address)) continue;
    token.attrSet(name, new URL(String(target).replace(EXERCISES, "../packs/"), address).href);
    if (name === "href") token.attrPush(["target", "_blank"]);
  }
  // These scroll sideways, which takes a focus to do by keyboard.
  const html = parser.renderer.render(tokens, parser.options, {});
  return html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}
