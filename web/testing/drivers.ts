// Starts the system's Firefox and WebKit. Nothing is downloaded: each is found on PATH.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { Capabilities, WebDriver } from "selenium-webdriver";
import Bidi from "selenium-webdriver/bidi/index.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { newUser, scratch } from "../../autograder/testing/command";

/** What Firefox's WebDriver BiDi and WebKit's classic WebDriver both do. */
export interface Driver {
  /** The value of an expression in the page, which must be a string. */
  evaluate(expression: string): Promise<string>;
  navigate(url: string): Promise<unknown>;
  /** Real keys or pointer moves, as WebDriver writes them. */
  perform(source: object): Promise<unknown>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1280, height: 800 };
const START_MS = 120_000;

const FIREFOX_PREFERENCES = {
  // The tests' servers have numeric addresses, so Firefox can reach them and nothing else.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  // Each of these would start a process that no test uses.
  "browser.newtabpage.enabled": false,
  "browser.startup.page": 0,
  "dom.ipc.processPrelaunch.enabled": false,
};

export async function startFirefox(): Promise<Driver> {
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  const profile = scratch({ "user.js": lines.join("") });
  const firefox = await start(
    ["firefox-esr", "firefox"],
    ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"],
  );
  const [address] = await printed(firefox.stderr, /ws:\/\/\S+(?=\s)/);
  const bidi = new Bidi(`${address}/session`);
  const send = async (method: string, params: object) => {
    const { result, error, message } = await bidi.send({ method, params });
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  };
  await send("session.new", {
    capabilities: { alwaysMatch: { unhandledPromptBehavior: "accept" } },
  });
  // In the first tab, the address bar has the focus.
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: WINDOW });
  return {
    async evaluate(expression) {
      const request = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", request);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    navigate: (url) => send("browsingContext.navigate", { context, url, wait: "interactive" }),
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    close: () => bidi.close().finally(() => stop(firefox)),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Driver> {
  const screen = `${WINDOW.width}x${WINDOW.height + 100}x24`;
  const xvfb = await start(
    ["Xvfb"],
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen],
  );
  const [display] = await printed(xvfb.stdout, /\d+(?=\n)/);
  const port = await findFreePort("127.0.0.1");
  const server = await start(["WebKitWebDriver"], ["--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${display}`,
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, START_MS);
  const driver = WebDriver.createSession(
    new Executor(new HttpClient(address)),
    new Capabilities({ unhandledPromptBehavior: "accept", timeouts: { script: START_MS } }),
  );
  await driver
    .manage()
    .window()
    .setRect({ width: WINDOW.width, height: WINDOW.height + 40 });
  return {
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    navigate: (url) => driver.get(url),
    perform: (source) =>
      driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source])),
    screenshot: () => driver.takeScreenshot(),
    close: () => stop(server).finally(() => stop(xvfb)),
  };
}

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killGroup));
process.on("SIGINT", () => process.exit(130));

/** Starts the first of these programs that there is, as a new user, in a process group of its own. */
async function start(names: string[], args: string[], env: NodeJS.ProcessEnv = {}) {
  for (const name of names) {
    const child = spawn(name, args, {
      env: { ...process.env, ...newUser(), ...env },
      detached: true,
    });
    const isThere = await once(child, "spawn").then(
      () => true,
      () => false,
    );
    if (!isThere) continue;
    running.add(child);
    child.stdout.resume();
    child.stderr.resume();
    return child;
  }
  throw new Error(
    `${names[0]} is not on PATH. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb`,
  );
}

async function stop(child: ChildProcess) {
  const hasEnded = child.exitCode !== null || child.signalCode !== null;
  killGroup(child);
  if (!hasEnded) await once(child, "exit");
}

function killGroup(child: ChildProcess) {
  running.delete(child);
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // All of it has ended by itself.
  }
}

function printed(stream: Readable, pattern: RegExp) {
  let text = "";
  return new Promise<RegExpExecArray>((resolve, reject) => {
    stream.on("data", (chunk) => pattern.test((text += chunk)) && resolve(pattern.exec(text)));
    stream.on("end", () => reject(new Error(`It ended before it was ready:\n${text}`)));
  });
}
