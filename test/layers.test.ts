import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from './packages.ts';

// The table in the docs is the rule, so the two can't drift apart.
const rows = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').matchAll(
  /^\| `([\w-]+)` +\|.*\|(.*)\|$/gm,
);
const allowed = new Map();
for (const [, name, cell] of rows) {
  const named = cell.includes('any above')
    ? allowed.keys()
    : Array.from(cell.matchAll(/`(.+?)`/g), (match) => match[1]);
  allowed.set(name, ['schema', ...named]);
}

function importsOf(directory) {
  const files = globSync('src/**/*.{ts,tsx}', { cwd: directory }).filter(
    (file) => !/\.test\.|test-support/.test(file),
  );
  return files.flatMap((file) => {
    const code = readFileSync(join(directory, file), 'utf8');
    return Array.from(code.matchAll(/(?:\bfrom|\bimport)\s*\(?\s*'([^']+)'/g), ([, specifier]) => ({
      file,
      specifier,
    }));
  });
}

test('the table has a row for each package, and each row names only rows above it', () => {
  const order = [...allowed.keys()];
  expect(order.toSorted()).toEqual(PACKAGES.map(({ name }) => name).sort());
  for (const [name, below] of allowed) {
    expect(below.filter((other) => order.indexOf(other) > order.indexOf(name))).toEqual([]);
  }
});

test.each(PACKAGES)(
  '$name imports and depends on only what its row allows',
  ({ name, directory, manifest }) => {
    const mayUse = (specifier) =>
      !specifier.startsWith('@kerf/') || allowed.get(name).includes(specifier.split('/')[1]);
    const leaves = ({ file, specifier }) =>
      specifier.startsWith('.') &&
      relative(directory, join(directory, dirname(file), specifier)).startsWith('..');
    const imports = importsOf(directory);
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter((entry) => !mayUse(entry.specifier) || leaves(entry))).toEqual([]);
    expect(
      Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
        (other) => !mayUse(other),
      ),
    ).toEqual([]);
  },
);

test.each(['schema', 'protocol', 'client'])(
  '%s imports nothing of Node, so that it runs in a browser',
  (name) => {
    expect(
      importsOf(join(ROOT, 'packages', name)).filter(({ specifier }) => specifier.startsWith('node:')),
    ).toEqual([]);
  },
);

/** One path round each circle of imports that a depth-first walk meets. */
function circlesOf(imports) {
  const local = imports.filter(({ specifier }) => specifier.startsWith('.'));
  const byFile = Map.groupBy(local, ({ file }) => file);
  const visited = new Set();
  function walk(file, trail) {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (visited.has(file)) return [];
    visited.add(file);
    return (byFile.get(file) ?? []).flatMap(({ specifier }) =>
      walk(join(dirname(file), specifier), [...trail, file]),
    );
  }
  return [...byFile.keys()].flatMap((file) => walk(file, []));
}

test('a circle of imports is found', () => {
  const imports = [
    { file: 'a.ts', specifier: './in/b.ts' },
    { file: 'in/b.ts', specifier: '../a.ts' },
  ];
  expect(circlesOf(imports)).toEqual(['a.ts > in/b.ts > a.ts']);
});

test.each(PACKAGES)('$name has no circle of imports, not even of types or lazy ones', ({ directory }) => {
  expect(circlesOf(importsOf(directory))).toEqual([]);
});

test('each file that the architecture walks through is there', () => {
  const links = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').match(
    /(?<=\(\.\.\/)packages\/[^)]+/g,
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
