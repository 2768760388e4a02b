// The student's code as Babel's tree, for a rule about how it is written.
export type { Node } from "@babel/types";
export { walk } from "../../../engine/sandbox/syntax-tree";
export { parseSource } from "../source-syntax";
