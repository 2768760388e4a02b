import { withCode } from "../../engine/core/text";

export function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

/** A paragraph in which what stands between backticks is set as code. */
export function prose(text: string): HTMLElement {
  const paragraph = document.createElement("p");
  paragraph.append(...withCode(text, (code) => element("code", code)));
  return paragraph;
}
