declare module "mocha/lib/runner.js" {
  export { Runner } from "mocha";
}
declare module "mocha/lib/suite.js" {
  export { Suite } from "mocha";
}
declare module "mocha/lib/test.js" {
  export { Test } from "mocha";
}
