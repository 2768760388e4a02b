import type { Node } from "@babel/types";
import { TRACE_PREFIX } from "../kits/stage/preview";
import type { Scope } from "./scope";
import type { Guard, Site, SiteKind } from "./site";

/** "counts" only counts statements and the outcomes of tests, which costs next to nothing. */
export type Detail = "counts" | "values";

/** Where in the code a node stands. */
export interface Context {
  scope: Scope;
  owner?: Site;
  statement?: Site;
  guard?: Guard;
}

export type Probe = Partial<Record<Detail, string>>;

const MAX_TEXT_LENGTH = 200;
export const [VALUE, STEP, ENTER, LEAVE, COUNTS, TESTED] = [..."vselct"].map(
  (letter) => TRACE_PREFIX + letter,
);

/** The sites of one file, and the text to insert for them. No insertion holds a line break. */
export class Probes {
  private readonly insertions: [at: number, probe: Probe][] = [];

  constructor(
    private readonly file: string,
    private readonly source: string,
    private readonly sites: Site[],
  ) {}

  site(kind: SiteKind, node: Node, context: Context, more: Partial<Site> = {}): Site {
    const { owner, statement, guard } = context;
    const site: Site = {
      ...{ id: this.sites.length, kind, syntax: node.type, text: this.textOf(node) },
      ...{ file: this.file, line: node.loc?.start.line ?? 1, endLine: node.loc?.end.line ?? 1 },
      ...{ from: node.start ?? 0, to: node.end ?? 0, owner, statement, guard },
      ...more,
    };
    this.sites.push(site);
    return site;
  }

  textOf({ start, end }: Node): string {
    const from = start ?? 0;
    const to = Math.min(end ?? 0, from + MAX_TEXT_LENGTH);
    return this.source.slice(from, to).replace(/\s+/g, " ");
  }

  /** Insertions at one offset keep the order in which they were made. */
  insert(at: number | null | undefined, probe: Probe | string): void {
    const both = typeof probe === "string" ? { counts: probe, values: probe } : probe;
    this.insertions.push([at ?? 0, both]);
  }

  /** Records the value of `node`. `inside` makes the probes within it. */
  record(site: Site, node: Node, inside?: () => void): Site {
    const isCounted = site.kind === "test";
    const count = `), ${COUNTS}[${TESTED} ? ${2 * site.id} : ${2 * site.id + 1}]++, ${TESTED})`;
    this.insert(node.start, {
      values: ` ${VALUE}(${site.id}, (`,
      counts: isCounted ? ` (${TESTED} = (` : "",
    });
    inside?.();
    this.insert(node.end, { values: "))", counts: isCounted ? count : "" });
    return site;
  }

  /** An expression that starts the step of `site`, and then `after`. */
  step({ id, kind }: Site, after: string): Required<Probe> {
    const call = kind === "function" ? ENTER : STEP;
    return { values: ` ${call}(${id})${after}`, counts: ` ${COUNTS}[${2 * id}]++${after}` };
  }

  apply(detail: Detail): string {
    let [code, copied] = ["", 0];
    for (const [at, probe] of this.insertions.toSorted(([first], [second]) => first - second)) {
      code += this.source.slice(copied, at) + (probe[detail] ?? "");
      copied = at;
    }
    return code + this.source.slice(copied);
  }
}
