import { parse } from "@babel/parser";
import type * as t from "@babel/types";
import { bare, Expressions, isDefinition, nameOfKey } from "./instrument-expressions";
import { ENTER, LEAVE, Probes, VALUE, type Context } from "./probes";
import { namesIn, Scope } from "./scope";
import type { Site } from "./site";

const RUNS_NOTHING = /^(?:TS|Import|ExportAll|Empty)/;
const EXIT = /^(?:Return|Break|Continue|Throw)Statement$/;

/** Finds the sites of a file, adds them to `sites`, and gives the probes that report on them. */
export function instrument(file: string, source: string, sites: Site[]): Probes {
  const { program } = parse(source, {
    sourceType: "module",
    plugins: ["typescript"],
    errorRecovery: true,
    attachComment: false,
    createParenthesizedExpressions: true,
  });
  const probes = new Probes(file, source, sites);
  new Statements(probes).list(program.body, { scope: new Scope(file) });
  return probes;
}

class Statements {
  private readonly expressions: Expressions;

  constructor(private readonly probes: Probes) {
    this.expressions = new Expressions(probes, (...given) => this.define(...given));
  }

  list(nodes: t.Node[], outer: Context): void {
    let context = { ...outer, scope: outer.scope.within(nodes) };
    for (const node of nodes) {
      const test = this.statement(node, context);
      // What follows `if (done) return;` depends on that test as much as its own branch does.
      if (test && node.type === "IfStatement" && exits(node.consequent)) {
        context = { ...context, guard: { site: test, when: false } };
      }
    }
  }

  /** Returns the test of an `if`. */
  private statement(whole: t.Node, outer: Context): Site | undefined {
    const { probes, expressions } = this;
    const node = unwrapped(whole);
    if (!node || RUNS_NOTHING.test(node.type) || ("declare" in node && node.declare)) return;
    if (node.type === "BlockStatement") return void this.list(node.body, outer);
    if (/^(?:Function|Class)Declaration$/.test(node.type)) return void this.define(node, outer);
    const site = probes.site("statement", node, outer);
    const context = { ...outer, statement: site };
    if (!/While/.test(node.type)) probes.insert(whole.start, probes.step(site, ";"));
    switch (node.type) {
      case "ExpressionStatement": {
        const value = expressions.visit(node.expression, context);
        if (value) value.isDiscarded = true;
        return;
      }
      case "VariableDeclaration": {
        const bound = expressions.bound(this.declaration(node, context), context);
        return void probes.insert(whole.end, { values: bound && `;${bound}` });
      }
      case "ReturnStatement":
        return void (node.argument && this.returned(node.argument, context));
      case "IfStatement": {
        const test = expressions.test(node.test, context, true);
        this.branch(node.consequent, { ...context, guard: { site: test, when: true } });
        this.branch(node.alternate, { ...context, guard: { site: test, when: false } });
        return test;
      }
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
        return void this.loop(node, site, context);
      case "ForOfStatement":
      case "ForInStatement":
        return void this.loopOverItems(node, site, context);
      case "SwitchStatement":
        return void this.cases(node, context);
      case "TryStatement":
        for (const block of [node.block, node.handler?.body, node.finalizer]) {
          const scope = context.scope.within([node.handler?.param]);
          this.branch(block, block === node.handler?.body ? { ...context, scope } : context);
        }
        return;
      default:
        return void expressions.visit(
          node.type === "ThrowStatement" ? node.argument : node,
          context,
        );
    }
  }

  /** The body of an `if` or a loop, which gets braces so that it can hold probes. */
  private branch(node: t.Node | null | undefined, context: Context, first?: () => void): void {
    if (!node) return;
    this.probes.insert(node.start, "{");
    first?.();
    this.statement(node, context);
    this.probes.insert(node.end, "}");
  }

  /** Returns the names that patterns bind, which are still to be recorded. */
  private declaration({ declarations }: t.VariableDeclaration, context: Context): t.Identifier[] {
    return declarations.flatMap((node) => {
      const { id, init } = node;
      const name = id.type === "Identifier" ? id.name : undefined;
      if (!init || isDefinition(init)) this.expressions.visit(init, context, name);
      else if (!name) this.expressions.value(init, context);
      else {
        const more = { name, text: name, variable: context.scope.find(name), isDeclaration: true };
        const site = this.probes.site("write", node, context, more);
        this.probes.record(
          site,
          init,
          () => (site.operands = [this.expressions.visit(init, context)]),
        );
      }
      return name && init ? [] : namesIn(id);
    });
  }

  private returned(node: t.Node, context: Context): void {
    if (isDefinition(node)) return void this.expressions.visit(node, context);
    const site = this.probes.site("return", node, context);
    const value = bare(node);
    const isTest = value.type === "LogicalExpression" && value.operator !== "??";
    this.probes.record(site, node, () => {
      site.operands = [this.expressions[isTest ? "test" : "visit"](node, context)];
    });
  }

  private loop(node: t.While | t.ForStatement, site: Site, outer: Context): void {
    const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
    const context = { ...outer, scope: outer.scope.within([init]) };
    const turn = <T>(part: t.Node, inside: () => T): T => {
      this.probes.insert(part.start, this.probes.step(site, ","));
      return inside();
    };
    if (init?.type === "VariableDeclaration") this.declaration(init, context);
    else this.expressions.visit(init, context);
    const { test } = node;
    const tested = test && turn(test, () => this.expressions.test(test, context, true));
    if (update) turn(update, () => this.expressions.visit(update, context));
    const isGuarded = tested && node.type !== "DoWhileStatement";
    this.branch(
      node.body,
      isGuarded ? { ...context, guard: { site: tested, when: true } } : context,
    );
  }

  private loopOverItems(node: t.ForXStatement, site: Site, outer: Context): void {
    const items = this.expressions.value(node.right, outer);
    const context = { ...outer, scope: outer.scope.within([node.left]) };
    this.branch(node.body, { ...context, guard: items ? { site: items } : outer.guard }, () => {
      const bound = this.expressions.bound(namesIn(node.left), context);
      this.probes.insert(node.body.start, { values: this.probes.step(site, `;${bound}`).values });
    });
  }

  private cases(node: t.SwitchStatement, outer: Context): void {
    const chosen = this.expressions.value(node.discriminant, outer);
    const scope = outer.scope.within(node.cases.flatMap(({ consequent }) => consequent));
    const context = { ...outer, scope, guard: chosen ? { site: chosen } : outer.guard };
    for (const one of node.cases) {
      const [first] = one.consequent;
      if (!first) continue;
      const name = one.test ? this.probes.textOf(one.test) : undefined;
      const site = this.probes.site("statement", one, context, { name });
      this.probes.insert(first.start, this.probes.step(site, ";"));
      for (const next of one.consequent) this.statement(next, { ...context, guard: { site } });
    }
  }

  private define(node: t.Node, context: Context, given?: string): void {
    const name = ("id" in node && node.id?.type === "Identifier" && node.id.name) || given;
    if (node.type !== "ClassDeclaration" && node.type !== "ClassExpression") {
      return this.function(node as t.Function, context, name);
    }
    for (const member of node.body.body) {
      const key = "key" in member ? nameOfKey(member.key) : undefined;
      if (/Method$/.test(member.type) && "body" in member && member.body) {
        this.function(member as t.Function, context, `${name}.${key}`);
      } else if (/Property$/.test(member.type) && "value" in member && member.value) {
        if (isDefinition(member.value)) this.define(bare(member.value), context, `${name}.${key}`);
        else this.field(member, member.value, context, [name, key]);
      }
    }
  }

  private field(node: t.Node, value: t.Node, outer: Context, [kind, name]: unknown[]): void {
    const { probes } = this;
    const site = probes.site("function", node, outer, { name: `${kind}.constructor` });
    const context = { scope: outer.scope, owner: site, statement: site };
    const object = probes.site("value", node, context, { syntax: "ThisExpression", text: "this" });
    const more = { object, name: String(name), text: `this.${name}`, isDeclaration: true };
    const write = probes.site("write", node, context, more);
    probes.insert(value.start, {
      values: ` ${LEAVE}(${site.id}, (${ENTER}(${site.id}), ${VALUE}(${object.id}, this),`,
      counts: ` (${probes.step(site, ",").counts}`,
    });
    probes.record(write, value, () => (write.operands = [this.expressions.visit(value, context)]));
    probes.insert(value.end, { values: "))", counts: ")" });
  }

  private function(node: t.Function, outer: Context, name?: string): void {
    // These stop halfway and go on later, which the calls of a trace cannot show.
    if (node.async || node.generator) return;
    const { probes } = this;
    const { body, params } = node;
    const site = probes.site("function", node, outer, { name });
    const context = { scope: outer.scope.within(params), owner: site, statement: site };
    const names = params.flatMap(namesIn).filter((one) => one.name !== "this");
    const { values, counts } = probes.step(site, ";");
    const start = { values: `${values}${this.expressions.bound(names, context)} try {`, counts };
    const end = `} finally { ${LEAVE}(${site.id}); }`;
    if (body.type === "BlockStatement") {
      probes.insert((body.start ?? 0) + 1, start);
      this.list(body.body, context);
      probes.insert((body.end ?? 0) - 1, { values: end });
    } else {
      probes.insert(body.start, {
        values: `{${start.values} return `,
        counts: `{${counts} return `,
      });
      this.returned(body, context);
      probes.insert(body.end, { values: `${end}}`, counts: "}" });
    }
  }
}

/** The statement behind an `export` or a label. */
function unwrapped(node: t.Node): t.Node | null | undefined {
  if (node.type === "LabeledStatement") return unwrapped(node.body);
  const isExport =
    node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
  return isExport ? node.declaration : node;
}

function exits(node: t.Node): boolean {
  const last = node.type === "BlockStatement" ? node.body.at(-1) : node;
  return last !== undefined && EXIT.test(last.type);
}
