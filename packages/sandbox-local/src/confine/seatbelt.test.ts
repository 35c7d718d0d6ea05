import { execFileSync } from 'node:child_process';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createAccess } from './access.ts';
import { createGate } from './network/gate.ts';
import { startSeatbelt } from './seatbelt.ts';

test("the policy becomes a Seatbelt profile, and the program's words arrive whole", async () => {
  const [home, own] = [temporaryFolder(), temporaryFolder()];
  writeFiles(home, { 'app [1]/checks/a': '', '.gitconfig': '' });
  const [root, scratch, env] = [`${home}/app [1]`, `${own}/files`, { HOME: home, PATH: '/usr/bin:/bin' }];
  const access = createAccess({ root, scratch }, { denyRead: ['checks'] }, env);
  const proxy = { gate: createGate({}), serve() {} };
  const sandbox = await startSeatbelt({
    access,
    env,
    gitSettings: [],
    scratch,
    state: `${own}/state`,
    proxy,
  });
  onTestFinished(sandbox.close);
  const program = {
    argv: ['sh', '-c', 'printf %s "$1 $A $HTTPS_PROXY"', 'sh', `it's "$x"!`],
    cwd: root,
    env: { A: 'a\nb' },
  };
  const { argv } = sandbox.wrap(program, [`${root}/.kerf`]);

  // The wrapper's words are taken apart, so that this runs where there is no Seatbelt.
  const words = execFileSync('sh', ['-c', argv[2].replace(/^exec/, "printf '%s\\0'")], {
    encoding: 'utf8',
  }).split('\0');
  const [, profile, shell, ...rest] = words.slice(words.indexOf('/usr/bin/sandbox-exec') + 1, -1);
  const rulesOf = (start) => profile.split(/\n(?=\()/).filter((rule) => rule.startsWith(start));
  expect(profile).toContain('(deny default');
  expect(rulesOf('(allow file-write*').join()).toContain(`(subpath "${root}")`);
  expect(rulesOf('(deny file-write*').join()).toContain('.kerf');
  expect(rulesOf('(deny file-read*').at(-1)).toContain(`${root}/checks`);
  expect(profile).not.toContain('(allow network*)');
  expect(execFileSync(shell, rest, { encoding: 'utf8' })).toMatch(
    /^it's "\$x"! a\nb http:\/\/127.0.0.1:\d+$/,
  );
});
