import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const DOMAIN = /^(ai$|@ai-sdk\/|@kerf\/(?!runtime|schema|server|acp-server))/;

test('the command builds no model, tool or workspace: it takes only these values from the layers below the runtime', () => {
  const files = globSync('**/*.ts', { cwd: import.meta.dirname }).filter(
    (file) => !/\.test\.|test-support/.test(file),
  );
  const used = files.flatMap((file) => {
    const code = readFileSync(join(import.meta.dirname, file), 'utf8');
    const imports = code.matchAll(
      /^(?:import|export) (?!type )([^;']+) from '([^']+)'|\b(import)\('([^']+)'\)/gm,
    );
    return [...imports].flatMap(([, names = '*', from, , loaded]) =>
      DOMAIN.test(from ?? loaded) ? names.split(/[{},]/).map((name) => name.trim()) : [],
    );
  });
  expect([...new Set(used)].filter((name) => name && !name.startsWith('type ')).sort()).toEqual([
    'BUILD_AGENT',
    'checkTask',
    'decodeText',
    'dependentsByKind',
    'describeRestore',
    'explainConflict',
    'isWithin',
    'listModels',
    'nameFiles',
    'scopeMatcher',
    'withheldVariables',
  ]);
});
