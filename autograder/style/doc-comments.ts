import { closest } from "../../engine/core/suggest";
import { type Doc, isDocComment, readDoc } from "./doc-text";
import { findFunctions, type Signature } from "./functions";
import type { StyleFault } from "./problem";
import { commentsBefore, type Syntax } from "../checks/source-syntax";

/** One fault for each function whose doc comment is missing or incomplete. */
export function findDocFaults(syntax: Syntax): StyleFault[] {
  return findFunctions(syntax).flatMap((group) => {
    const attempts = group.flatMap((signature) =>
      commentsOf(syntax, signature)
        .filter(isDocComment)
        .slice(0, 1)
        .map((comment) => ({ signature, gaps: findGaps(syntax, signature, readDoc(comment)) })),
    );
    if (attempts.some(({ gaps }) => gaps.length === 0)) return [];
    const { name, line } = attempts[0]?.signature ?? group[0];
    const message = attempts[0]
      ? `The doc comment of \`${name}\` is not finished. ${attempts[0].gaps.join(" ")}`
      : describeMissing(syntax, group[0]);
    return [{ rule: "doc-comments", message, line }];
  });
}

function commentsOf(syntax: Syntax, { anchors }: Signature): string[] {
  return anchors.flatMap((anchor) => commentsBefore(syntax, anchor));
}

function describeMissing(syntax: Syntax, signature: Signature): string {
  const tags = signature.params.map(({ name }) => ` @param ${name ?? "options"} ...`);
  if (signature.returnsValue) tags.push(" @returns ...");
  const outline = `\`/** What it does.${signature.isAccessor ? "" : tags.join("")} */\``;
  const hasOtherComment = commentsOf(syntax, signature).length > 0;
  return hasOtherComment
    ? `The comment above \`${signature.name}\` is not a doc comment, which starts with \`/**\`. Write it like this: ${outline}.`
    : `\`${signature.name}\` has no doc comment. Write one just above it: ${outline}.`;
}

/** A sentence for each thing that the comment lacks. */
function findGaps(syntax: Syntax, signature: Signature, doc: Doc): string[] {
  if (doc.inherits) return [];
  const purpose = doc.hasTodo
    ? "Replace the TODO with a sentence that says what it does."
    : "Start it with a sentence that says what it does.";
  if (signature.isAccessor) {
    // An accessor stands for one value, so describing that in any way says it all.
    const described = doc.returns === "described" || [...doc.params.values()].includes(true);
    return doc.hasPurpose || described ? [] : [purpose];
  }
  const gaps = [...(doc.hasPurpose ? [] : [purpose]), ...findParamGaps(syntax, signature, doc)];
  if (signature.returnsValue && doc.returns !== "described") {
    gaps.push(
      doc.returns === "bare"
        ? "After `@returns`, say what the result means."
        : "Add `@returns` and say what the result means.",
    );
  }
  return gaps;
}

function findParamGaps(syntax: Syntax, { params }: Signature, doc: Doc): string[] {
  const names = new Set(params.map(({ name }) => name));
  const spareTags = [...doc.params.keys()].filter((tag) => !names.has(tag));
  let spareDescriptions = spareTags.filter((tag) => doc.params.get(tag)).length;
  return params.flatMap(({ name, node }) => {
    const ownComments = commentsBefore(syntax, node).filter(isDocComment);
    if (ownComments.some((comment) => readDoc(comment).hasPurpose)) return [];
    if (name === undefined) {
      if (spareDescriptions-- > 0) return [];
      return ["Add an `@param` for the parameter in brackets, under any name, and say what it is."];
    }
    // A leading underscore only marks a parameter as unused.
    const described = doc.params.get(name) ?? doc.params.get(name.replace(/^_+(?=.)/, ""));
    if (described) return [];
    if (described === false) return [`After \`@param ${name}\`, say what it is.`];
    const misspelt = closest(name, spareTags);
    return misspelt
      ? [`Change \`@param ${misspelt}\` to \`@param ${name}\`, the parameter's name.`]
      : [`Add \`@param ${name}\` and say what it is.`];
  });
}
