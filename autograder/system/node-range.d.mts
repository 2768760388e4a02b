export const NODE_RANGE: string;
export function isSupported(version: string): boolean;
/** Ends the process with a sentence on any other Node. */
export function requireSupportedNode(): void;
