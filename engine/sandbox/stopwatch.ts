/**
 * Leaves out time in which the process had no processor, so that a busy machine or a Ctrl+Z cannot
 * make sound code look stuck. A browser does not tell that time, so there it is a plain stopwatch.
 */
export class Stopwatch {
  private readonly started = performance.now();
  private readonly usedBefore = processorMs();

  get seconds(): number {
    return this.secondsOfOneIn(1);
  }

  /** One thread's share, where so many are busy: there may be more of them than processors. */
  secondsOfOneIn(threads: number): number {
    const used = processorMs() - this.usedBefore;
    const passed = performance.now() - this.started;
    return (Number.isNaN(used) ? passed : Math.min(passed, used / threads)) / 1000;
  }
}

/** Of all the process's threads together. NaN in a browser. */
function processorMs(): number {
  const used = (globalThis.process as Partial<NodeJS.Process> | undefined)?.cpuUsage?.();
  return used ? (used.user + used.system) / 1000 : NaN;
}
