import type * as t from "@babel/types";
import { VALUE, type Context, type Probes } from "./probes";
import type { Primitive, Site } from "./site";

type Member = t.MemberExpression | t.OptionalMemberExpression;
type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression;

const COMPARISON = /^(?:[<>]=?|[=!]==?|in|instanceof)$/;

/** What an expression is, without its brackets and its types. */
export function bare(node: t.Node): t.Node {
  const isWrapper = /^(?:Parenthesized|TSAs|TSNonNull|TSSatisfies)Expression$|^TSTypeAssertion$/;
  return isWrapper.test(node.type) ? bare((node as t.TSAsExpression).expression) : node;
}

/** Such a value takes its name from what it is assigned to, which a probe around it would hide. */
export function isDefinition(node: t.Node): boolean {
  return /^(?:Function|ArrowFunction|Class)Expression$/.test(bare(node).type);
}

export function nameOfKey(key: t.Node): string | undefined {
  if (key.type === "PrivateName") return `#${key.id.name}`;
  return key.type === "Identifier" ? key.name : "value" in key ? String(key.value) : undefined;
}

/** Puts probes around what an expression reads, writes, calls and tests. */
export class Expressions {
  constructor(
    private readonly probes: Probes,
    private readonly define: (node: t.Node, context: Context, name?: string) => void,
  ) {}

  /** The site that has the value of `node`, if it is of a kind that always gets one. */
  visit(wrapped: t.Node | null | undefined, context: Context, name?: string): Site | undefined {
    if (!wrapped) return undefined;
    const node = bare(wrapped);
    const { probes } = this;
    if (isDefinition(node)) return void this.define(node, context, name);
    switch (node.type) {
      case "Identifier": {
        const variable = context.scope.find(node.name);
        if (!variable) return undefined;
        return probes.record(
          probes.site("read", node, context, { variable, name: node.name }),
          node,
        );
      }
      case "ThisExpression":
        return probes.record(probes.site("value", node, context), node);
      case "MemberExpression":
      case "OptionalMemberExpression": {
        const site = probes.site("read", node, context);
        return probes.record(site, node, () => this.member(node, site, context));
      }
      case "CallExpression":
      case "OptionalCallExpression":
      case "NewExpression":
        return this.call(node, context);
      case "AssignmentExpression":
        return this.write(node, node.left, context, node.right);
      case "UpdateExpression":
        return this.write(node, node.argument, context);
      case "ObjectExpression":
        return this.object(node, context);
      case "ArrayExpression":
        for (const item of node.elements) if (item) this.item(item, node, context);
        return undefined;
      case "BinaryExpression":
        if (COMPARISON.test(node.operator)) return this.test(node, context);
        for (const side of [node.left, node.right]) this.visit(side, context);
        return undefined;
      case "LogicalExpression":
        if (node.operator === "??") this.visit(node.left, context);
        else this.test(node.left, context);
        return void this.visit(node.right, context);
      case "ConditionalExpression": {
        const site = this.test(node.test, context, true);
        this.visit(node.consequent, { ...context, guard: { site, when: true } });
        return void this.visit(node.alternate, { ...context, guard: { site, when: false } });
      }
      case "UnaryExpression":
        if (node.operator !== "delete") this.visit(node.argument, context);
        return undefined;
      default:
        for (const part of partsOf(node)) this.visit(part, context);
        return undefined;
    }
  }

  /** Like `visit`, for an expression of any kind. */
  value(wrapped: t.Node, context: Context): Site | undefined {
    const node = bare(wrapped);
    const literal = literalOf(node);
    if (literal) return this.probes.site("constant", node, context, literal);
    const hasOwn = /^(?:This|(?:Optional)?(?:Member|Call)|New|Object)Expression$/.test(node.type);
    const hasNone = /^(?:Identifier|SpreadElement|Super|PrivateName)$/.test(node.type);
    if (hasOwn || hasNone || isDefinition(node)) return this.visit(node, context);
    const site = this.probes.site("value", node, context);
    return this.probes.record(site, node, () => this.visit(node, context));
  }

  test(wrapped: t.Node, context: Context, isWhole = false): Site {
    const node = bare(wrapped);
    const site = this.probes.site("test", node, context, { isWhole });
    return this.probes.record(site, node, () => {
      if (node.type === "BinaryExpression" && COMPARISON.test(node.operator)) {
        site.operator = node.operator;
        site.operands = [node.left, node.right].map((side) => this.value(side, context));
      } else if (node.type === "LogicalExpression" && node.operator !== "??") {
        site.operator = node.operator;
        site.operands = [node.left, node.right].map((side) => this.test(side, context));
      } else if (node.type === "UnaryExpression" && node.operator === "!") {
        site.operator = "!";
        site.operands = [this.visit(node.argument, context)];
      } else site.operands = [this.visit(node, context)];
    });
  }

  /** Fills in what `site` needs of a property, and puts no probe around the property itself. */
  private member(node: Member, site: Site, context: Context): void {
    const object = bare(node.object);
    // A probe in the middle of `a?.b.c` would stop it from giving up early.
    if (object.type === "OptionalMemberExpression") this.member(object, { ...site }, context);
    else if (object.type !== "OptionalCallExpression") site.object = this.value(object, context);
    if (node.computed) site.key = this.value(node.property, context);
    else site.name = nameOfKey(node.property);
  }

  private call(node: Call, context: Context): Site {
    const site = this.probes.site("call", node, context);
    const callee = bare(node.callee);
    const inside = (): void => {
      if (callee.type === "Identifier") site.name = callee.name;
      else if (node.type === "NewExpression") site.name = this.probes.textOf(callee);
      else if ("computed" in callee && "object" in callee) this.member(callee, site, context);
      else if (isDefinition(callee)) this.visit(callee, context);
      site.operands = node.arguments.map((argument) => this.value(argument, context));
    };
    // The compiler puts a class's fields right after this call.
    if (callee.type !== "Super") return this.probes.record(site, node, inside);
    inside();
    return site;
  }

  private write(
    node: t.AssignmentExpression | t.UpdateExpression,
    wrappedTarget: t.Node,
    context: Context,
    source?: t.Node,
  ): Site {
    const target = bare(wrappedTarget);
    // A probe around `i++` sees the old value, which its operator here lets a reader put right.
    const operator = "prefix" in node && node.prefix ? `${node.operator[0]}=` : node.operator;
    const site = this.probes.site("write", node, context, { operator });
    site.text = this.probes.textOf(target);
    return this.probes.record(site, node, () => {
      if (target.type === "MemberExpression") this.member(target, site, context);
      if (target.type === "Identifier") {
        Object.assign(site, { name: target.name, variable: context.scope.find(target.name) });
      }
      if (source && operator !== "=") site.operands = [this.value(source, context)];
      else site.operands = [this.visit(source, context, site.name)];
    });
  }

  /** A row of a table gets a site even if it is all literals, so that its line can be a suspect. */
  private item(item: t.Node, list: t.Node, context: Context): void {
    const isRow = item.loc?.start.line !== list.loc?.start.line;
    if (!isRow || !/^(?:Array|Unary)Expression$|^(?:Numeric|String)Literal$/.test(bare(item).type))
      return void this.visit(item, context);
    const site = this.probes.site("value", item, context);
    this.probes.record(site, item, () => this.visit(item, context));
  }

  private object(node: t.ObjectExpression, context: Context): Site {
    const { probes } = this;
    const site = probes.site("value", node, context);
    return probes.record(site, node, () => {
      site.operands = node.properties.map((field) => {
        if (field.type === "SpreadElement") return this.visit(field, context);
        const name = field.computed ? undefined : nameOfKey(field.key);
        if (field.type === "ObjectMethod") return void this.define(field, context, name);
        if (isDefinition(field.value)) return this.visit(field.value, context, name);
        if (field.shorthand) probes.insert(field.start, { values: `${name}: ` });
        const one = probes.site("value", field, context, { name, text: name ?? "" });
        return probes.record(one, field.value, () => {
          one.operands = [this.visit(field.value, context)];
        });
      });
    });
  }

  /** Statements that record variables which were bound with no assignment to put a probe around. */
  bound(names: t.Identifier[], context: Context): string {
    const records = names.map((node) => {
      const { name } = node;
      const more = { name, text: name, variable: context.scope.find(name), isDeclaration: true };
      return `${VALUE}(${this.probes.site("write", node, context, more).id}, ${name});`;
    });
    return records.join("");
  }
}

function partsOf(node: t.Node): (t.Node | null | undefined)[] {
  if ("expressions" in node) return node.expressions;
  return "argument" in node ? [node.argument] : [];
}

function literalOf(node: t.Node): { constant: Primitive } | undefined {
  if (/^(?:Numeric|String|Boolean)Literal$/.test(node.type)) {
    return { constant: (node as t.NumericLiteral).value };
  }
  if (node.type === "NullLiteral") return { constant: null };
  return node.type === "Identifier" && node.name === "undefined"
    ? { constant: undefined }
    : undefined;
}
