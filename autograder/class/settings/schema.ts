import * as z from "zod";
import { didYouMean } from "../../../engine/core/suggest";
import { MAX_SEED } from "../../../engine/core/random";
import { isZone, parseTime, TIME_ADVICE, ZONE_ADVICE } from "./time";

export const SETTINGS_FORMAT = 1;

// Every value arrives as text, so that a student number keeps its leading zeros.
const text = z.string("It must be a word or a line of text.").trim().min(1, "It is empty.");

function number(low: number, high: number, { whole = false } = {}): z.ZodType<number> {
  const advice = `It must be a ${whole ? "whole " : ""}number from ${low} to ${high}.`;
  return z
    .string(advice)
    .trim()
    .regex(whole ? /^\+?\d+$/ : /^[+-]?(\d+\.?\d*|\.\d+)$/, advice)
    .transform(Number)
    .refine((value) => value >= low && value <= high, advice);
}

/** Refuses a key that it does not know: a misspelt rule must not pass for no rule. */
function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return `It must hold keys from: ${known.join(", ")}.`;
      const advice = didYouMean(issue.keys[0], known) || ` Choose from: ${known.join(", ")}.`;
      return `There is no setting "${issue.keys[0]}".${advice}`;
    },
  });
}

function list<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item, 'It must be a list, each item on a line that starts with "- ".').default([]);
}

function table<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z.record(z.string(), value, 'It must be lines of the form "name: value".');
}

const days = number(0, 365, { whole: true });
const time = text.refine((value) => parseTime(value, "UTC"), `It is not a time. ${TIME_ADVICE}`);
const yesOrNo = z.stringbool({ error: "It must be true or false." });
const reason = z.string("Give a reason.").trim().min(1, "Give a reason.");

const extension = section({
  student: text,
  days: days.optional(),
  due: time.optional(),
  reason: text.optional(),
}).refine((it) => (it.days === undefined) !== (it.due === undefined), "Give either days or due.");

const adjustment = section({
  student: text,
  add: number(-10_000, 10_000).optional(),
  score: number(0, 10_000).optional(),
  grade: text.optional(),
  lateDays: days.optional(),
  reason,
})
  .refine(
    (it) => [it.add, it.score, it.grade, it.lateDays].some((value) => value !== undefined),
    "Give add, score, grade or lateDays.",
  )
  .refine((it) => it.add === undefined || it.score === undefined, "Give add or score, not both.");

const LATE_ADVICE = 'It must be "accept", "refuse" or a penalty such as "10% a day".';
const late = text.transform((value, context) => {
  const word = value.toLowerCase();
  if (word === "accept" || word === "refuse") return word;
  const percentADay = Number(/^(\d+(?:\.\d+)?) ?% (?:a|per) day$/.exec(word)?.[1]);
  if (percentADay <= 100) return { percentADay };
  context.addIssue(LATE_ADVICE);
  return z.NEVER;
});

const letters = table(number(0, 200))
  .refine((it) => Object.values(it).includes(0), "One letter must start at 0, such as F: 0.")
  .refine(
    (it) => new Set(Object.values(it)).size === Object.keys(it).length,
    "Two letters start at the same percentage.",
  );

const manual = z
  .array(
    section({ id: text, title: text, points: number(0, 10_000) }),
    'It must be a list, each item on a line that starts with "- ".',
  )
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "Two items have one id.")
  .default([]);

export const assignmentSchema = section({
  due: time.optional(),
  /** What becomes of work that is later than grace days cover. */
  late: late.optional(),
  attempt: text
    .toLowerCase()
    .pipe(z.enum(["latest", "on-time"], 'It must be "latest" or "on-time".'))
    .default("latest"),
  /** By check id. */
  points: table(number(0, 10_000)).default({}),
  /** The lowest percentage that earns each letter. */
  letters: letters.optional(),
  seed: number(0, MAX_SEED, { whole: true }).optional(),
  /** The ids of checks that do not exist for this course. */
  skip: list(text),
  /** Check ids and titles of parts. */
  hidden: list(text),
  published: yesOrNo.default(false),
  /** Whether feedback pages name the likeliest line, which takes a second run of the checks. */
  suspects: yesOrNo.default(false),
  /** The heading of the roster's column to fill in. */
  column: text.optional(),
  /** What a person marks. */
  manual,
  extensions: list(extension),
  adjustments: list(adjustment),
});

export const courseSchema = section({
  format: number(1, SETTINGS_FORMAT, { whole: true }).default(SETTINGS_FORMAT),
  /** What results call the course. The name of its folder if left out. */
  name: text.optional(),
  timezone: text.refine(isZone, `It is not a time zone. ${ZONE_ADVICE}`).optional(),
  graceDays: days.optional(),
  /** From a name or id in the download to a name or id in the roster. */
  aliases: table(text).default({}),
  assignments: table(assignmentSchema).default({}),
});

export type CourseSettings = z.infer<typeof courseSchema>;
export type AssignmentSettings = z.infer<typeof assignmentSchema>;
export type Adjustment = z.infer<typeof adjustment>;
export type Extension = z.infer<typeof extension>;
