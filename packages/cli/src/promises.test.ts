import { join } from 'node:path';
import { VARIABLES } from '@kerf/runtime/settings';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { taskSchema } from '../../runtime/src/batch/read-tasks.ts';
import { fileSchema } from '../../runtime/src/settings/structured.ts';
import { EXIT } from './exit.ts';
import { bash, jsonLines, setUp } from './test-support/set-up.ts';

// A line that leaves one of these snapshots breaks a promise: see docs/formats.md.
const FOLDER = join(import.meta.dirname, '../../../test/interfaces');

const section = (heading, lines) => `${[heading, ...new Set(lines)].join('\n  ')}\n`;

/** A line for each value, such as `files[].path: string`. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  if (Array.isArray(value))
    return value.length > 0 ? value.flatMap((item) => fieldsOf(item, `${path}[]`)) : [`${path}[]`];
  return Object.entries(value).flatMap(([name, field]) => fieldsOf(field, `${path}${path && '.'}${name}`));
}

function keysOf({ properties, items, additionalProperties: values }, path = '') {
  if (items) return keysOf(items, `${path}[]`);
  if (!properties) return values ? keysOf(values, `${path}.*`) : [path];
  return Object.entries(properties).flatMap(([name, field]) => keysOf(field, `${path}${path && '.'}${name}`));
}

test('what people write, and the exit codes', async () => {
  const keys = (schema) => keysOf(z.toJSONSchema(schema, { io: 'input' }));
  const sections = [
    section(
      'variables',
      Object.entries(VARIABLES).map(([name, { expected }]) => `${name}: ${expected}`),
    ),
    section('settings.json', keys(fileSchema)),
    section('a line of a batch', keys(taskSchema)),
    section(
      'exit codes',
      Object.entries(EXIT).map(([name, code]) => `${code} ${name}`),
    ),
  ];
  await expect(sections.join('')).toMatchFileSnapshot(join(FOLDER, 'settings.txt'));
});

const CLAMP = `(value, least, most) {
  if (Number.isNaN(value) || least > most) throw new RangeError('Out of range: ' + value);
  const raised = value < least ? least : value;
  return raised > most ? most : Math.round(raised * 100) / 100;
}`;

const PROJECT = {
  'package.json': JSON.stringify({ type: 'module', main: 'main.js', scripts: { build: 'node main.js' } }),
  'cart.js': `export const total = () => 1;\nexport function clamp${CLAMP}\nfunction limit${CLAMP}\n`,
  'main.js': "import { clamp, total } from './cart.js';\nexport const due = () => clamp(total(), 0, 9);\n",
  'tasks.jsonl': '{"task":"Write","check":"true"}',
};

const LINES = `run Write
diff
sessions
sessions show ID
batch tasks.jsonl --sandbox local
profile
symbols
refs total
impact total
trace total
dead
duplicates
duplicates --merge clamp --dry-run
rename total sum --dry-run
verify
refs nothing
sessions show nothing
diff --dir nowhere
run --dir nowhere`.split('\n');

test('what each command prints with --json', { timeout: 120_000 }, async () => {
  const script = ({ messages }) => (messages.at(-1).role === 'tool' ? 'Done.' : bash('echo // >> main.js'));
  const { kerf, read } = await setUp(script, PROJECT, true);
  const sections = [];
  let id = '';
  for (const line of LINES) {
    const { exitCode, stdout } = await kerf([...line.replace('ID', id).split(' '), '--json']);
    const last = jsonLines(stdout).at(-1);
    id ||= last.sessionID;
    // The routes' snapshot holds what lies deeper in a session.
    const fields = line.endsWith('ID') ? Object.keys(last) : fieldsOf(last);
    sections.push(section(`kerf ${line} (exit ${exitCode})`, fields.sort()));
  }
  for (const name of ['results.jsonl', 'predictions.jsonl', 'summary.json'])
    sections.push(section(name, fieldsOf(JSON.parse(read(`tasks-results/${name}`))).sort()));
  await expect(sections.join('')).toMatchFileSnapshot(join(FOLDER, 'json.txt'));
});
