// Mocha's core as its browser bundle has it. The build puts this in the place of `mocha/lib/*`.
import "mocha/mocha.js";

export const { Runner, Suite, Test } = (globalThis as unknown as { Mocha: typeof Mocha }).Mocha;
