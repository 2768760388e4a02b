export function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

/** A paragraph in which what stands between backticks is set as code. */
export function prose(text: string): HTMLElement {
  const paragraph = document.createElement("p");
  const parts = text.split(/`([^`]+)`/);
  paragraph.append(...parts.map((part, at) => (at % 2 === 1 ? element("code", part) : part)));
  return paragraph;
}
