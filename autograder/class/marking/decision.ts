// What a marker can decide. A decision is never changed: a later one names those that it replaces.
import * as z from "zod";
import { MAX_SOURCE_BYTES } from "../../../engine/sandbox/limits";
import { MAX_SUPPLIED_MB, MAX_TEXT_LENGTH } from "./limits";

const name = z.string().min(1).max(1000);
const text = z.string().trim().min(1).max(MAX_TEXT_LENGTH);
const line = z.int().min(1);
const code = z.string().max(MAX_SOURCE_BYTES);
const points = z.number().min(0).max(10_000);
const base64 = z.base64().max(Math.ceil((MAX_SUPPLIED_MB * 2 ** 20) / 3) * 4);
const relativePath = name.refine(
  (path) => !path.includes("\\") && path.split("/").every((part) => /^[^.]/.test(part)),
);
const named = z.strictObject({ name: z.string(), id: z.string().nullable() });

function action<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const actionSchema = z.discriminatedUnion("type", [
  /** With no students, the submission is set aside. */
  action("owner", { students: z.array(named).max(50) }),
  action("attempt", { source: name }),
  /** `from` is its path in the download, or else the name of the file that the marker had. */
  action("file", { path: relativePath, from: name, isSupplied: z.boolean(), text: code }),
  action("asset", { path: relativePath, from: name, isSupplied: z.boolean(), base64 }),
  action("zip", { from: name, base64 }),
  action("repair", {
    file: name,
    line,
    before: code,
    after: code,
    deduction: points,
    reason: text,
  }),
  action("overrule", { check: name, passes: z.boolean(), reason: text }),
  action("accept", { doubts: z.array(z.string()).min(1), reason: text }),
  action("add", { value: z.number().min(-10_000).max(10_000), reason: text }),
  action("score", { value: points, reason: text }),
  action("grade", { value: text, reason: text }),
  action("lateDays", { value: z.int().min(0).max(365), reason: text }),
  action("manual", { item: name, points }),
  /** `comment` is an id that its edits share. */
  action("comment", {
    comment: name,
    text,
    at: z.strictObject({ file: name, line, code }).optional(),
  }),
  /** For everyone whose failure of the check reads like `message`. */
  action("shared comment", { comment: name, text, check: name, message: z.string() }),
  action("assign", { marker: text }),
]);

const studentSchema = named.extend({ source: z.string().nullable() });

const draftShape = {
  student: studentSchema.optional(),
  /** A digest of the work that the marker saw. */
  work: z.string().optional(),
  action: actionSchema,
  isWithdrawn: z.literal(true).optional(),
  replaces: z.array(z.string()),
};

function isAboutSomeone({ student, action }: { student?: unknown; action: Action }): boolean {
  return (student === undefined) === (action.type === "shared comment");
}

export const draftSchema = z.strictObject(draftShape).refine(isAboutSomeone, { path: ["student"] });

export const decisionSchema = z
  .strictObject({
    kind: z.literal("marking decision"),
    format: z.literal(1),
    id: name,
    assignment: name,
    marker: name,
    time: z.iso.datetime({ offset: true }),
    ...draftShape,
  })
  .refine(isAboutSomeone, { path: ["student"] });

export type Action = z.infer<typeof actionSchema>;
export type ActionType = Action["type"];
export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>;
/** Whose work a decision is about. `source` is the first attempt's name in the download. */
export type StudentRef = z.infer<typeof studentSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type Decision<Type extends ActionType = ActionType> = z.infer<typeof decisionSchema> & {
  action: ActionOf<Type>;
};
