import type { MarkingInfo } from "../../autograder/server/marking/protocol";
import { UserError } from "../../engine/core/fault";

let info: MarkingInfo | undefined;

export async function ask(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${address}`, init).catch(() => undefined);
  if (response?.ok) return response;
  // A server that has been started again has another secret.
  if (response && response.status !== 403) throw new UserError(await response.text());
  throw stopped();
}

export async function get<T>(address: string, signal?: AbortSignal): Promise<T> {
  return (await (await ask(address, { signal })).json()) as T;
}

export async function getInfo(): Promise<MarkingInfo> {
  return (info = await get<MarkingInfo>("info"));
}

/** Once the command has stopped, another user's program can take its port, so this asks first. */
export async function post<T>(address: string, body?: unknown): Promise<T> {
  if ((await get<MarkingInfo | null>("info"))?.identity !== info?.identity) throw stopped();
  return (await (await ask(address, { method: "POST", body: JSON.stringify(body) })).json()) as T;
}

function stopped(): UserError {
  return new UserError(
    `arcade mark has stopped. All that was saved is safe. Start it again with --port ${location.port} ` +
      "--no-open, and paste its address into this tab, which keeps any comment that you had begun.",
  );
}
