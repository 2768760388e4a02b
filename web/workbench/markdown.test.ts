import { expect } from "chai";
import { renderMarkdown } from "./markdown";

const render = (markdown: string) =>
  renderMarkdown(markdown, "http://localhost/course/packs/game/README.md");

describe("a handout's Markdown", () => {
  it("shows HTML and script links as text", () => {
    const html = render("<img src=x onerror=alert(1)> [go](javascript:alert(1))");
    expect(html)
      .to.contain("&lt;img")
      .and.not.match(/<img|<a/);
  });

  it("lets the keyboard reach what scrolls sideways", () => {
    expect(render("```\n<pre>\n```\n\n| a |\n| - |"))
      .to.contain('<pre tabindex="0"><code>&lt;pre&gt;')
      .and.contain('<table tabindex="0">');
  });

  it("finds its pictures and the manual under the site's own path", () => {
    expect(render("![](shot.png) See `docs/kit.md`."))
      .to.contain('src="http://localhost/course/packs/game/shot.png"')
      .and.contain('href="http://localhost/course/docs/kit.md"');
  });
});
