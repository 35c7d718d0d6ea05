import { expect, test } from 'vitest';
import { checkRemote, parseRepository } from './repository-address.ts';

const NEVER = [
  '--upload-pack=x',
  '-u',
  'ext::sh -c x',
  'fd::3',
  'https::https://host/x',
  'https://host/x\ny',
  '',
];

test.each([
  'https://example.com/a/b.git',
  'http://[::1]:8080/a',
  'ssh://git@example.com:22/~a/b',
  'git@example.com:a/b.git',
  'git://example.com/a%20b',
])('a model may name %s', (repo) => {
  expect(() => checkRemote(repo)).not.toThrow();
});

test.each([
  ...NEVER,
  '/etc',
  '../other',
  'name',
  'file:///etc',
  'helper://example.com/a',
  'ssh://-oProxyCommand=x/a',
  'git@-oProxyCommand=x:a',
  'git@example.com:-a',
  'https://example.com@other.example/a',
  'https://example.com\\@other.example/a',
  'https://other.example/a#example.com',
  'https://example.com/ours/../theirs/a',
  'https://example.com/ours/%2e%2E%2ftheirs/a',
])('a model may not name %j', (repo) => {
  expect(() => checkRemote(repo)).toThrow('plain git URL');
});

test.each(NEVER)('nor may the program name %j', (repo) => {
  expect(() => parseRepository(repo)).toThrow('no option or transport helper');
});

test("a token in the user's place is taken out, and a plain name stays", () => {
  const token = 't'.repeat(40);
  expect(parseRepository(`https://${token}@example.com/a`)).toMatchObject({
    url: 'https://example.com/a',
    login: { username: token },
  });
  expect(parseRepository('https://robot@example.com/a').url).toBe('https://robot@example.com/a');
});
