import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Serves a repository on loopback through `git http-backend`, to `login` alone if one is given. */
export async function serveRepository(directory: string, { login = '', intercept = undefined } = {}) {
  const logins: string[] = [];
  const server = createServer(async (request, response) => {
    const given = atob(request.headers.authorization?.replace('Basic ', '') ?? '');
    if (given) logins.push(given);
    if (await intercept?.(request, response)) return;
    if (given !== login) return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    const [path, query = ''] = request.url.replace('/project.git', '/.git').split('?');
    const { stdout } = spawnSync('git', ['http-backend'], {
      input: await buffer(request),
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: directory,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO: path,
        QUERY_STRING: query,
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      },
    });
    const split = stdout.indexOf('\r\n\r\n');
    const head = stdout.subarray(0, split).toString();
    response.statusCode = Number(/Status: (\d+)/.exec(head)?.[1] ?? 200);
    response.setHeader('content-type', /Content-Type: (.*)/.exec(head)?.[1] ?? 'text/plain');
    response.end(stdout.subarray(split + 4));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/project.git`, logins };
}
