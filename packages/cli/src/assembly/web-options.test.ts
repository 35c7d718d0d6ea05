import { expect, test } from 'vitest';
import { webOptions } from './web-options.ts';

const optionsFor = (...allowUrls: string[]) => webOptions({ allowUrls, allowAddresses: [] });

test('an entry of allowUrls covers what lies below it, and leaves the rest to the check', () => {
  const { allowUrl } = optionsFor('http://localhost:3000', 'https://wiki.test/docs');
  const allowed = ['http://localhost:3000/a?b', 'https://wiki.test/docs', 'https://wiki.test/docs/a'];
  const others = ['http://localhost:30001', 'https://wiki.test.other.test/docs', 'https://wiki.test/docs2'];
  expect([...allowed, ...others].filter((url) => allowUrl(new URL(url)) !== undefined)).toEqual(allowed);
});

test('an entry that is no URL is refused', () => {
  expect(() => optionsFor('localhost:3000')).toThrow('Write a whole URL');
});
