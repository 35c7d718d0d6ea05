import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGES } from './packages.ts';

/** The names that a built declaration file exports. Those that exist only as types are marked. */
async function namesIn(directory, entry) {
  const values = Object.keys(await import(join(directory, entry.default)));
  const declarations = readFileSync(join(directory, entry.types), 'utf8');
  const lists = Array.from(declarations.matchAll(/^export (?:type )?\{([^}]*)\}/gm), (match) =>
    match[1].split(','),
  );
  const inPlace = Array.from(
    declarations.matchAll(/^export (?:declare )?(?:interface|type) (\w+)/gm),
    (match) => match[1],
  );
  const declared = [...lists.flat(), ...inPlace].flatMap((item) => /(\w+)\s*$/.exec(item)?.[1] ?? []);
  return [
    ...values.sort(),
    ...declared
      .filter((name) => !values.includes(name))
      .sort()
      .map((name) => `type ${name}`),
  ];
}

// A name that leaves one of these files breaks a promise: see docs/formats.md.
test.each(PACKAGES.filter(({ manifest }) => !manifest.private))('the exports of $name', async (entry) => {
  const promised = Object.entries(entry.manifest.exports ?? {}).filter(
    ([path, files]) => path !== './internal' && files.types,
  );
  const sections = await Promise.all(
    promised.map(
      async ([path, files]) =>
        `${join(entry.manifest.name, path)}\n  ${(await namesIn(entry.directory, files)).join('\n  ')}\n`,
    ),
  );
  await expect(sections.join('') || 'Nothing is exported.\n').toMatchFileSnapshot(
    `exports/${entry.name}.txt`,
  );
});
