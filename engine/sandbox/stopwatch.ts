/**
 * Leaves out time in which the process had no processor, so that a busy machine or a Ctrl+Z cannot
 * make sound code look stuck. A browser does not tell that time, so there it is a plain stopwatch.
 */
export class Stopwatch {
  private readonly started = performance.now();
  private readonly usedBefore = processorMs();

  get seconds(): number {
    return Math.min(performance.now() - this.started, processorMs() - this.usedBefore) / 1000;
  }
}

/** Of all the process's threads together. */
function processorMs(): number {
  const used = (globalThis.process as Partial<NodeJS.Process> | undefined)?.cpuUsage?.();
  return used ? (used.user + used.system) / 1000 : performance.now();
}
