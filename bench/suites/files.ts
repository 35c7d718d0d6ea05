import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { contender, race, report, scale } from '../measure.ts';
import { toolText } from '../run-tool.ts';

const LINES = 500 * scale;
const lineOf = (index: number): string =>
  `export const value${index} = compute(${index}, 'some text'); // line ${index}`;
const source = Array.from({ length: LINES }, (_, index) => `${lineOf(index)}\n`).join('');

const root = mkdtempSync(join(tmpdir(), 'files-'));
process.on('exit', () => rmSync(root, { recursive: true }));
const path = 'src/core/values.ts';
const file = join(root, path);
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, source);
writeFileSync(join(root, 'AGENTS.md'), 'Keep each change small.\n'.repeat(50));

await using workspace = await openLocalWorkspace(root, { confine: true });
const tools = codingTools(workspace);

const rounds = { rounds: 500, warmUp: 50 };
const holdsLastLine = (text: string): void => assert.ok(text.includes(lineOf(LINES - 1)));
const reads = await race(
  {
    readFile: contender({ run: () => readFile(file, 'utf8'), check: holdsLastLine }),
    read_file: contender({
      run: () => toolText(tools.read_file, { path, offset: LINES - 499 }),
      check: holdsLastLine,
    }),
  },
  rounds,
);
report(`Read 500 of ${LINES} lines`, reads, { baseline: 'readFile' });

const [oldString, newString] = [lineOf(LINES / 2), '// gone'];
const editing = (run: () => Promise<unknown>): ReturnType<typeof contender> =>
  contender({
    prepare: () => writeFileSync(file, source),
    run,
    check: () => assert.equal(readFileSync(file, 'utf8'), source.replace(oldString, newString)),
  });
const edits = await race(
  {
    'readFile and writeFile': editing(async () =>
      writeFile(file, (await readFile(file, 'utf8')).replace(oldString, newString)),
    ),
    edit_file: editing(() => toolText(tools.edit_file, { path, oldString, newString })),
  },
  rounds,
);
report(`Edit one of ${LINES} lines`, edits, { baseline: 'readFile and writeFile' });
