import type { ServerResponse } from "node:http";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import { draftSchema, type Draft } from "../../class/marking/decision";
import { MAX_SUPPLIED_MB } from "../../class/marking/limits";

export function parseDrafts(body: Buffer): Draft[] {
  try {
    return z
      .array(draftSchema)
      .min(1)
      .parse(JSON.parse(String(body)));
  } catch (error) {
    const field = error instanceof z.ZodError ? error.issues[0].path.at(-1) : undefined;
    const limits = field === "base64" ? ` A file may be ${MAX_SUPPLIED_MB} MB.` : "";
    throw new UserError(
      `Its "${String(field ?? "form")}" is missing, too long or out of range.${limits}`,
    );
  }
}

/** Never as a page: it may be a student's. */
export function sendBytes(response: ServerResponse, bytes: Uint8Array): void {
  const headers = {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": "attachment",
  };
  response.writeHead(200, headers).end(bytes);
}
