import path from "node:path";
import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import type { NewAssignment } from "../catalog/new/new-assignment";
import { trustedCourseAround } from "../catalog/trust";
import { commandLine, nameCourseInCommands, shownPath } from "./command-line";
import { examples } from "./options";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("for instructors: start an assignment of your own, or change a built-in one")
    .argument("<id>", "a new id gets a tiny working game; a built-in id gets files to change")
    .option(
      "--kit <kit>",
      "what a new game is written with: pygame (the default), simplegame or wolfie",
    )
    .addHelpText(
      "after",
      examples(
        "arcade new pong --course my-course",
        "arcade new maze --course my-course --kit wolfie",
        "arcade new froggy --course my-course",
      ),
    )
    .action(async (id: string, { kit }: { kit?: string }) => {
      const around = trustedCourseAround(process.cwd());
      const course = program.opts<{ course?: string }>().course ?? (around && shownPath(around));
      if (!course) {
        throw new UserError(
          `Say which folder the course is in, or is to be made in: ${commandLine(["new", id, "--course", "my-course"])}\n` +
            `A student who wants a folder to work in runs: ${commandLine(["init", "my-games"])}`,
        );
      }
      const { newAssignment } = await import("../catalog/new/new-assignment");
      const made = await newAssignment(course, id, kit);
      if (trustedCourseAround(path.resolve(course)) !== trustedCourseAround(process.cwd()))
        nameCourseInCommands(course);
      console.log(printable(report(course, id, made).join("\n")));
    });
}

function report(
  course: string,
  id: string,
  { isBuiltIn, written, kept, manual }: NewAssignment,
): string[] {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`), ""] : [];
  const next = isBuiltIn
    ? "Change what you like, and delete what you leave as it is, so that it gets our\nfixes. The sample check is worth 0 points: rewrite it or delete it. Then run:"
    : "That is a tiny working game, for you to turn into your own. Try it first:";
  return [
    ...section(
      `Wrote in ${course}:`,
      written.filter((file) => !file.includes("/assets/")),
    ),
    ...section("Left as they were:", kept),
    ...section(next, [
      commandLine(["play", id], { solution: true }),
      commandLine(["check", id], { solution: true }),
      commandLine(["audit", id, "--seeds", "5"]),
    ]),
    `The manual is ${path.join(course, manual)}`,
  ];
}
