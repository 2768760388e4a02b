import type { RunningServer } from "./http";
import { openBrowser } from "./open-browser";

interface HostOptions {
  /** What the address leads to, such as "Froggy". */
  what: string;
  open: boolean;
  /** Ends the hosting, as Ctrl-C does. */
  until?: Promise<void>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Prints a server's address, opens a browser on it, and waits for the end. */
export async function host(server: RunningServer, options: HostOptions): Promise<void> {
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  for (const signal of SIGNALS) process.once(signal, stop);
  console.log(
    `${options.what} is at ${server.url}\nKeep this running, and keep that address to yourself. Ctrl-C stops it.`,
  );
  const giveUp = (): void => console.log("No browser could be started. Open the address yourself.");
  if (options.open) void openBrowser(server.url, giveUp);
  await Promise.race([stopped, options.until ?? stopped]);
  for (const signal of SIGNALS) process.off(signal, stop);
  await server.close();
}
