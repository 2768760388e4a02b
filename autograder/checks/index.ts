// `arcade-workbench/checks`: all that an assignment's checks and demo may import from the tool.
export * from "./api";
export * as glsl from "./namespaces/glsl";
