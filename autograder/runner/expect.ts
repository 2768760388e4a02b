import { Assertion, AssertionError, config, expect as chaiExpect } from "chai";
import type { Finding, Grading } from "../checks/grading";

// Chai's own proxy slows every assertion. The one below catches misspelt ones in its place.
config.useProxy = false;

/** A failed assertion, with what the student is to read. */
export class BrokenRule extends Error {
  constructor(readonly finding: Finding) {
    super(typeof finding === "string" ? finding : finding.saw);
  }
}

/** Chai's `expect`, whose failure carries the finding that it was given. */
export const expect: Grading["expect"] = (value, finding) => {
  function attempt(step: () => unknown, owner: object): unknown {
    try {
      const next = step();
      return next instanceof Assertion || typeof next === "function" ? watched(next, owner) : next;
    } catch (error) {
      if (!(error instanceof AssertionError)) throw error;
      throw new BrokenRule((typeof finding === "function" ? finding() : finding) ?? error.message);
    }
  }

  /** `link` is a link of the chain, such as `to` or `equal`, and `owner` is the one before. */
  function watched(link: object, owner: object): object {
    return new Proxy(link, {
      get: (_, key) => {
        // Otherwise `.to.be.ture` would assert nothing, and pass.
        if (typeof key === "string" && !(key in link)) throw new Error(`Chai has no "${key}".`);
        return attempt(() => Reflect.get(link, key), link);
      },
      apply: (_, __, values) =>
        attempt(() => Reflect.apply(link as () => void, owner, values), owner),
    });
  }

  const assertion = chaiExpect(value);
  return watched(assertion, assertion) as Chai.Assertion;
};
