import type { Socket } from 'node:net';

/** Joins two connections. Each may end its own half, and neither keeps this process alive. */
export function splice(one: Socket, other: Socket): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.allowHalfOpen = true;
    from.unref().setNoDelay().pipe(to);
    from.on('error', () => to.destroy()).on('close', () => to.destroySoon());
    if (from.destroyed) to.destroy();
  }
}
