import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server on loopback. A route is JSON, or a function that gives JSON or writes the response. Others get a 404. */
export async function serve(routes) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    requests.push({ method, url, headers, body: JSON.parse((await text(incoming)) || 'null') });
    const route = routes[url.split('?')[0]];
    const body = typeof route === 'function' ? route(response) : route;
    if (!response.headersSent) response.writeHead(route ? 200 : 404).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, requests, url: `http://127.0.0.1:${server.address().port}` };
}
