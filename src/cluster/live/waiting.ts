/** How long the program has had nothing to do. By the clock, a near server seems slow while the checks load. */
const idleTime = (): number => performance.nodeTiming.idleTime;

/** Calls `then` once the program has spent this many more milliseconds waiting. Gives a function that calls it off. */
export function afterWaiting(milliseconds: number, then: () => void): () => void {
  const end = idleTime() + milliseconds;
  let timer: NodeJS.Timeout;
  const look = (): void => {
    const left = end - idleTime();
    if (left > 0) timer = setTimeout(look, left).unref();
    else then();
  };
  look();
  return () => {
    clearTimeout(timer);
  };
}
