import { html as template } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

export { raw } from "hono/html";

/** Markup of our own. Any other text that goes into a page is escaped. */
export type Markup = HtmlEscapedString;

type Content = Markup | string | number | false | null | undefined | Content[];

/** It returns a promise only when it is given one. */
export const html = template as (pieces: TemplateStringsArray, ...values: Content[]) => Markup;
