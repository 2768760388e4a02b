import { Runner } from "mocha/lib/runner.js";
import { Suite } from "mocha/lib/suite.js";
import { Test } from "mocha/lib/test.js";

// Mocha's core, without its command line and reporters: those would only slow every start.

export interface MochaTest {
  part: string;
  title: string;
  body: () => Promise<void>;
  /** Hears of the outcome: no error for a pass. */
  onEnd: (error?: unknown) => void;
}

/** Runs the tests in order, in a suite for each part. Time limits are the sandbox's business. */
export function runWithMocha(tests: readonly MochaTest[]): Promise<void> {
  const root = new Suite("");
  root.timeout(0);
  const sources = new Map<Mocha.Runnable, MochaTest>();
  for (const source of tests) {
    const current = root.suites.at(-1);
    const suite = current?.title === source.part ? current : Suite.create(root, source.part);
    const test = new Test(source.title, source.body);
    suite.addTest(test);
    sources.set(test, source);
  }
  const runner = new Runner(root, { delay: false });
  runner.on("pass", (test) => sources.get(test)?.onEnd());
  runner.on("fail", (test, error) => sources.get(test)?.onEnd(error));
  return new Promise((resolve) => {
    runner.run(() => {
      runner.dispose();
      resolve();
    });
  });
}
