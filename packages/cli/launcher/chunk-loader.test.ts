import { execFileSync } from 'node:child_process';
import { chmodSync, globSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KERF_PATH, temporaryFolder, writeFiles } from '@kerf/testing';
import { parseSync } from 'oxc-parser';
import { expect, test } from 'vitest';

const LOADER = join(import.meta.dirname, 'chunk-loader.ts');

function setUp(files) {
  const [folder, cache] = [temporaryFolder(), temporaryFolder()];
  writeFiles(folder, files);
  function run(code, chunks = folder) {
    const program = `const load = require(${JSON.stringify(LOADER)}).chunkLoader(${JSON.stringify(chunks)});${code}`;
    const options = { env: { NODE_COMPILE_CACHE: cache }, encoding: 'utf8' };
    return execFileSync(process.execPath, ['--no-warnings', '-p', program], options).trim();
  }
  return { folder, run, saved: () => globSync(join(cache, '*/kerf-*')) };
}

test('bytecode that is of another source, or damaged, is not run', () => {
  const { folder, run, saved } = setUp({ 'a.cjs': 'exports.say = () => "one";' });
  const say = () => run("load('./a.cjs').say()");
  expect([say(), say()]).toEqual(['one', 'one']);
  // V8 would take the old bytecode, as the length is the same.
  writeFiles(folder, { 'a.cjs': 'exports.say = () => "two";' });
  expect(say()).toBe('two');

  const [file] = saved();
  const bytes = readFileSync(file, 'latin1');
  expect(bytes).toContain('two');
  for (const damaged of [bytes.replace('two', 'six'), bytes.slice(0, 100), '']) {
    writeFileSync(file, damaged, 'latin1');
    expect(say()).toBe('two');
  }
});

test('a run that loads a new chunk also saves what it called in the others', () => {
  const { run, saved } = setUp({
    'a.cjs': `exports.later = function () { return require('./b.cjs').text + '${'x'.repeat(5000)}'.length };`,
    'b.cjs': "exports.text = require('node:path').sep;",
  });
  run("load('./a.cjs')");
  const [file] = saved();
  expect(statSync(file).size).toBeLessThan(5000);
  expect(run("load('./a.cjs').later()")).toBe('/5000');
  expect(statSync(file).size).toBeGreaterThan(5000);
});

test('each chunk of the command loads, and none uses import(), which cached bytecode lacks', () => {
  const dist = dirname(KERF_PATH);
  const names = globSync('*.cjs', { cwd: dist });
  const code = `${JSON.stringify(names)}.map((name) => load('./' + name)).length`;
  expect(setUp({}).run(code, dist)).toBe(`${names.length}`);
  const importing = names.filter((name) => {
    const { module } = parseSync(name, readFileSync(join(dist, name), 'utf8'));
    return module.dynamicImports.length > 0;
  });
  expect(importing).toEqual([]);
});

test('the command keeps bytecode only in a folder that no other user can write', () => {
  const temporary = temporaryFolder();
  const run = () => execFileSync(process.execPath, [KERF_PATH, '--version'], { env: { TMPDIR: temporary } });
  const folder = join(temporary, `kerf-bytecode-${process.getuid()}`);
  run();
  expect(globSync('*/kerf-*', { cwd: folder })).not.toEqual([]);
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  chmodSync(folder, 0o777);
  run();
  expect(globSync('*/*', { cwd: temporary })).toEqual([]);
});
