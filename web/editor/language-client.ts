import { TYPES_FILE } from "../../autograder/publish/site/protocol";
import type { Files } from "../../engine/sandbox/pack";
import { requestJson } from "../site/request";
import { reportLoadFailure } from "../ui/load-failure";
import type { LanguageAnswer, LanguageCall } from "./language-worker";
import type { LanguageService } from "./language-service";

type Method = keyof LanguageService;

/** The language service in its Worker, which is fetched with the first question. */
export class LanguageClient {
  private worker?: Worker;
  private typesSent?: Promise<unknown>;
  private readonly waiting = new Map<number, (value?: unknown) => void>();
  private calls = 0;
  private isClosed = false;

  /** `readFiles` gives every text as the editor has it now. */
  constructor(private readonly readFiles: () => Files) {}

  /** No answer means that the service is not to be had. The editor works without it. */
  async ask<Name extends Method>(
    method: Name,
    ...values: Parameters<LanguageService[Name]>
  ): Promise<ReturnType<LanguageService[Name]> | undefined> {
    this.typesSent ??= requestJson<Files>(TYPES_FILE).then(
      (types) => this.call("useTypes", [types]),
      () => this.fail(),
    );
    await this.typesSent;
    void this.call("useFiles", [this.readFiles()]);
    return this.call(method, values) as Promise<ReturnType<LanguageService[Name]> | undefined>;
  }

  close(): void {
    this.isClosed = true;
    this.worker?.terminate();
    for (const resolve of this.waiting.values()) resolve();
    this.waiting.clear();
  }

  private fail(): void {
    reportLoadFailure();
    this.close();
  }

  private async call(method: Method, values: unknown[]): Promise<unknown> {
    if (this.isClosed) return undefined;
    const call: LanguageCall = { id: ++this.calls, method, values };
    (this.worker ??= this.start()).postMessage(call);
    return new Promise((resolve) => this.waiting.set(call.id, resolve));
  }

  private start(): Worker {
    const worker = new Worker(new URL("./language-worker.ts", import.meta.url), {
      type: "module",
    });
    worker.onerror = () => this.fail();
    worker.onmessage = ({ data: { id, value, error } }: MessageEvent<LanguageAnswer>) => {
      if (error !== undefined) console.warn(`The language service failed: ${error}`);
      this.waiting.get(id)?.(value);
      this.waiting.delete(id);
    };
    return worker;
  }
}
