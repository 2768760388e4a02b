const BAR_CELLS = 30;
const MS_BETWEEN_BARS = 100;

/** A bar on a terminal. In a log, a line for each hundred. */
export function progressBar(stream: NodeJS.WriteStream): (done: number, total: number) => void {
  let drawnAt = -Infinity;
  return (done, total) => {
    if (isLog(stream)) {
      if (done > 0 && done % 100 === 0) stream.write(`Graded ${done} of ${total}\n`);
    } else if (done === total) {
      stream.write("\r\x1b[K");
    } else if (performance.now() - drawnAt >= MS_BETWEEN_BARS) {
      drawnAt = performance.now();
      const bar = "█".repeat(Math.floor((BAR_CELLS * done) / total)).padEnd(BAR_CELLS, "░");
      const line = `${bar} ${done} of ${total}   Ctrl-C stops; the next run resumes`;
      stream.write(`\r${line.slice(0, (stream.columns || 80) - 1)}\x1b[K`);
    }
  };
}

/** A log gets no lines from this: it is the shorter part of a run. */
export function reportProgress(stream: NodeJS.WriteStream): (done: number, total: number) => void {
  return (done, total) => {
    if (isLog(stream)) return;
    const line = done < total ? `Making the report: ${Math.floor((100 * done) / total)}%` : "";
    stream.write(`\r${line}\x1b[K`);
  };
}

function isLog(stream: NodeJS.WriteStream): boolean {
  return !stream.isTTY || process.env.TERM === "dumb";
}
