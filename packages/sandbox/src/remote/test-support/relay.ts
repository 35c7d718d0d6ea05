import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Passes connections on to `target`, and can drop all that are open, as a load balancer does. */
export async function startRelay(target) {
  const sockets = [];
  const server = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect({ ...target, allowHalfOpen: true });
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function drop() {
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  onTestFinished(() => {
    server.close();
    drop();
  });
  return { port: server.address().port, drop };
}
