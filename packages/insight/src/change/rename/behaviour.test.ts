import { createRequire } from 'node:module';
import { join } from 'node:path';
import { temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleProject } from '../../test-support/sample-project.ts';

// Few names, so that programs are full of shadowing and renames of collisions.
const name = fc.constantFrom('aa', 'bb', 'cc');
const { code } = fc.letrec((tie) => ({
  code: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    name,
    name.map((one) => `'${one}'`),
    name.map((one) => `({ ${one} })`),
    name.map((one) => `all.${one}`),
    fc.tuple(tie('code'), tie('code')).map((parts) => `[${parts}]`),
    fc.tuple(name, tie('code')).map(([one, body]) => `((\n${one}) => ${body})(7)`),
    fc.tuple(name, tie('code')).map(([one, body]) => `(({\n${one} }) => ${body})({ ${one}: 8 })`),
    fc.tuple(name, tie('code')).map(([one, body]) => `(() => { { var\n${one} = 9; } return ${body}; })()`),
  ),
}));
const taking = fc.constantFrom(
  (one) => `import { ${one} } from './barrel.mjs';`,
  (one) => `import { ${one} as ${one}2 } from './source.mjs'; const ${one} = [${one}2];`,
  (one) => `const ${one} = 'own';`,
);
const programs = fc.tuple(code, code, taking, taking, taking).map(([first, second, a, b, c]) => ({
  'source.mjs': 'export const aa = 1;\nconst bb = 2;\nexport { bb };\nexport const cc = 3;\n',
  'barrel.mjs': "export * from './source.mjs';\nexport { aa as bb } from './source.mjs';\n",
  'main.mjs': `import * as all from './barrel.mjs';\n${a('aa')}\n${b('bb')}\n${c('cc')}\nexport default [${first}, ${second}];\n`,
}));

const run = async (files) =>
  createRequire(import.meta.url)(join(await temporaryProject(files), 'main.mjs')).default;

test('a rename leaves what a program works out as it was, or changes nothing', async () => {
  const outcomes = { applied: 0, refused: 0 };
  const property = fc.asyncProperty(
    programs,
    fc.nat(),
    fc.option(name, { freq: 2 }),
    async (files, pick, taken) => {
      const { project, texts } = await sampleProject(files);
      const lines = Object.entries(files).flatMap(([path, text]) =>
        text.split('\n').flatMap((line, row) => {
          const declared = /(?:^|const )(aa|bb|cc)\b/.exec(line)?.[1];
          return declared ? { name: declared, in: `${path}:${row + 1}` } : [];
        }),
      );
      const result = await project
        .rename({ ...lines[pick % lines.length], to: taken ?? 'fresh' })
        .catch((error) => error);
      outcomes[result.applied ? 'applied' : 'refused']++;
      if (result.applied) {
        expect(texts()).not.toEqual(files);
        expect(JSON.stringify(await run(texts()))).toBe(JSON.stringify(await run(files)));
      } else {
        expect([result.code, texts()]).toEqual(['validation', files]);
        expect(taken, result.message).not.toBeNull();
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 60 });
  expect(Math.min(outcomes.applied, outcomes.refused)).toBeGreaterThan(9);
});
