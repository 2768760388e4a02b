import { randomBytes, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { messageOf, UserError } from "../../engine/core/fault";

const LOOPBACK = "127.0.0.1";
const MAX_BODY_MB = 20;
const SECRET_BYTES = 16;
const OPEN_THE_ADDRESS = "Paste the whole address that your terminal shows into this tab.";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".wav": "audio/wav",
  ".woff2": "font/woff2",
};

export interface Call {
  /** What the route's pattern captured. */
  parts: string[];
  body(): Promise<Buffer>;
  response: ServerResponse;
}

/** A handler's answer is sent as JSON, unless the handler has begun a response of its own. */
export type Route = [method: string, pattern: RegExp, handle: (call: Call) => unknown];

export class Refusal extends UserError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/**
 * Listens on this machine only, and answers only below a secret path, since others may be logged in
 * to it. A cookie would not do: a browser sends it to every port. Port 0 takes any free one.
 */
export async function serve(routes: Route[], port: number): Promise<RunningServer> {
  const secret = randomBytes(SECRET_BYTES).toString("base64url");
  const server = createServer((request, response) => {
    answer(routes, secret, request, response).catch((error: unknown) => refuse(response, error));
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be used (${error.code})`;
      reject(new UserError(`Port ${port} ${cause}. Choose another with --port, or leave it out.`));
    });
    server.listen(port, LOOPBACK, resolve);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Serves just the listed files of a folder, so that no address can lead out of it. */
export function fileRoute(pattern: RegExp, folder: string, files: readonly string[]): Route {
  const send = async ({ parts, response }: Call): Promise<void> => {
    const file = parts[0] || "index.html";
    if (!files.includes(file)) throw new Refusal(404, "There is no such file.");
    const bytes = await readFile(path.join(folder, file));
    const type = CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  };
  return ["GET", pattern, send];
}

async function answer(
  routes: Route[],
  secret: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader("Cache-Control", "no-store");
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("X-Frame-Options", "DENY");
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
  response.setHeader("Referrer-Policy", "same-origin");
  requireOwnSite(request);
  const [given, ...steps] = addressOf(request).split("/");
  requireSecret(given, secret);
  // The page's addresses are relative, so they need the last slash.
  if (steps.length === 0) return void response.writeHead(302, { Location: `/${secret}/` }).end();
  const address = steps.join("/");
  const method = request.method === "HEAD" ? "GET" : request.method;
  for (const [wanted, pattern, handle] of routes) {
    const match = wanted === method && pattern.exec(address);
    if (!match) continue;
    const value = await handle({ parts: match.slice(1), body: () => bodyOf(request), response });
    if (response.headersSent) return;
    response.writeHead(200, { "Content-Type": "application/json" });
    return void response.end(JSON.stringify(value ?? null));
  }
  throw new Refusal(404, "There is nothing at this address.");
}

/** Any page that the student has open can send requests here, even under a host name of its own. */
function requireOwnSite({ headers: { host = "", origin }, socket }: IncomingMessage): void {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const isOwnHost = [LOOPBACK, "localhost"].some((name) => host.toLowerCase() === name + port);
  if (isOwnHost && (origin === undefined || origin === `http://${host}`)) return;
  throw new Refusal(403, `Only the workbench's own page may ask. ${OPEN_THE_ADDRESS}`);
}

function requireSecret(given: string, secret: string): void {
  const [theirs, ours] = [Buffer.from(given), Buffer.from(secret)];
  if (theirs.length === ours.length && timingSafeEqual(theirs, ours)) return;
  throw new Refusal(
    403,
    `This address is cut short or out of date: it changes each time arcade starts. ${OPEN_THE_ADDRESS}`,
  );
}

function addressOf({ url = "/" }: IncomingMessage): string {
  try {
    return decodeURIComponent(url.split("?")[0]).slice(1);
  } catch {
    throw new Refusal(400, "This address is garbled.");
  }
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Reading to the end, even of too much, lets the browser hear the refusal.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_MB * 2 ** 20) chunks.push(chunk);
  }
  if (size > MAX_BODY_MB * 2 ** 20) throw new Refusal(413, `That is over ${MAX_BODY_MB} MB.`);
  return Buffer.concat(chunks);
}

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.end();
  const { syscall, path: file, code } = error as NodeJS.ErrnoException;
  const status = error instanceof Refusal ? error.status : error instanceof UserError ? 400 : 500;
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" });
  response.end(
    syscall && file
      ? `Cannot use ${file} (${code}). Check its permissions and the free space on the disk.`
      : messageOf(error),
  );
}
