import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { type Contender, contender, race, report, scale } from '../measure.ts';
import { bareToolkit } from './bare-toolkit.ts';
import { kerfToolkit, mastraToolkit, piToolkit, type Toolkit } from './toolkits.ts';

const root = process.cwd();
await using workspace = await openLocalWorkspace(root);
await using confined = await openLocalWorkspace(root, { confine: true });
using bare = bareToolkit();
const toolkits = {
  bare,
  Kerf: kerfToolkit(workspace, false),
  'Kerf, guarded': kerfToolkit(workspace, true),
  'Kerf, guarded, confined': kerfToolkit(confined, true),
  pi: await piToolkit(root),
};
const mastra = await mastraToolkit(root);

/** Mastra is raced apart, with fewer rounds: it is slow, and its garbage would be collected in the others' time. */
async function compare(title: string, rounds: number, make: (toolkit: Toolkit) => Contender): Promise<void> {
  const contenders = Object.fromEntries(
    Object.entries(toolkits).map(([name, toolkit]) => [name, make(toolkit)]),
  );
  const results = await race(contenders, {
    rounds: Math.max(3, Math.ceil(rounds / scale)),
    warmUp: Math.ceil(rounds / scale / 10),
  });
  // At a larger scale its searches take minutes.
  const slow = scale > 1 ? {} : await race({ Mastra: make(mastra) }, { rounds: Math.ceil(rounds / 7) });
  report<string>(title, { ...results, ...slow }, { baseline: 'pi' });
  gc?.();
}

const FILE = 'sample.ts';
const functions = Array.from({ length: 100 }, (_, index) => [
  `/** Scales a reading from sensor ${index}. */`,
  `export function scale${index}(reading: number, gain = 2): number {`,
  `  const offset = ${index} + 0.5;`,
  '  return reading * gain + offset;',
  '}',
]);
writeFileSync(FILE, `${functions.flat().join('\n')}\n`);

// Each round changes the file first, so that an answer from a cache would fail its check.
let mark = 0;
const changeMark = (): void =>
  writeFileSync(FILE, readFileSync(FILE, 'utf8').replace(/sensor 99\S*/, `sensor 99-${++mark}.`));

await compare('Read 500 lines', 300, ({ read }) =>
  contender({
    prepare: changeMark,
    run: () => read(FILE),
    check: (text) => assert.ok(text.includes('scale0(') && text.includes(`sensor 99-${mark}.`)),
  }),
);

let value = 0;
await compare('Edit one line of them', 300, ({ edit }) =>
  contender({
    run: () => edit(FILE, `offset = 50 + ${value}.5;`, `offset = 50 + ${++value}.5;`),
    check: () => assert.ok(readFileSync(FILE, 'utf8').includes(`offset = 50 + ${value}.5;`)),
  }),
);

await compare('bash true', 200, ({ bash }) =>
  contender({ run: () => bash('true'), check: (text) => assert.doesNotMatch(text, /error|code:? [1-9]/i) }),
);

await compare('Search for a rare word', 21, ({ grep }) =>
  contender({
    prepare: () => appendFileSync(FILE, `// needle${++mark}found\n`),
    run: () => grep(`needle${mark}found`),
    check: (text) => assert.ok(text.includes(FILE)),
  }),
);

await compare('Search for a common word', 42, ({ grep }) =>
  contender({ run: () => grep('function'), check: (text) => assert.ok(text.split('function').length > 10) }),
);

const flood = `yes 'a line of output from a long and noisy build, as logs have' | head -c ${50e6 * scale}; echo; echo finished`;
await compare(`${50 * scale} MB of command output`, 21, ({ bash }) =>
  contender({ run: () => bash(flood), check: (text) => assert.match(text, /finished/) }),
);
