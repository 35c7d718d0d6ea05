/** Waits for `work`, but no longer than this. */
export function within(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    // Output that is already there is read first, however late the timer fires.
    const timer = setTimeout(() => setImmediate(resolve, undefined), milliseconds);
    work.then(resolve).then(() => clearTimeout(timer));
  });
}
