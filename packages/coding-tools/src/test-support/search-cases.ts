import { REDACTED } from '@kerf/sandbox/secrets';
import { describe, expect, test } from 'vitest';
import { createRedactor, REDACTOR } from '../../../sandbox/src/secrets/redactor.ts';
import { codingTools } from '../coding-tools.ts';
import { gitCases } from './git-cases.ts';
import { drive, type OpenWorkspace, setUp } from './tool-cases.ts';

const pathsOf = ({ matches }) => matches.map(({ path }) => path);
const holding = (text: string, ...paths: string[]) => Object.fromEntries(paths.map((path) => [path, text]));

/** What `grep`, `glob`, `list_files` and `git_diff` do on any provider. Say so if the workspace has no git. */
export function searchCases(open: OpenWorkspace, { git = true } = {}) {
  describe.each(git ? ['in git', 'outside git'] : ['outside git'])('search %s', (where) => {
    const project = async (files) => {
      const made = await setUp(open, files);
      if (where === 'in git') await made.sh('git init -q');
      return made;
    };

    test('patterns and paths are never flags or globs', async () => {
      const names = ['shop/[sku]/a', 'shop/s/a', ':!src/a', 'src/a', '-v/a'];
      const { call } = await project(holding('gap: var(--gap) 100%\n', ...names));
      expect(pathsOf(await call('grep', { pattern: '--gap' }))).toEqual(names.toSorted());
      for (const path of ['shop/[sku]', ':!src', '-v']) {
        expect(pathsOf(await call('grep', { pattern: '0%', path }))).toEqual([`${path}/a`]);
        expect((await call('list_files', { path })).files).toEqual([`${path}/a`]);
        expect((await call('glob', { pattern: '*', path })).files).toEqual([`${path}/a`]);
      }
    });

    test('hidden and oddly named files are found, and nothing of .git', async () => {
      const names = ['.devcontainer/setup.json', '12-a:3:b', 'LICENSE', 'a\nb', 'a.zig', 'größe "x".txt'];
      const { call, see, sh } = await project({ ...holding('needle\n', ...names), '.ignore': 'a.zig' });
      await sh('mkdir -p .git; echo needle > .git/note');
      for (const includeIgnored of [false, true]) {
        expect(pathsOf(await call('grep', { pattern: 'needle', includeIgnored }))).toEqual(names);
        expect((await call('glob', { pattern: '**/*', includeIgnored })).files).toEqual(
          [...names, '.ignore'].sort(),
        );
      }
      expect(await see('list_files', {})).toContain('"a\\nb"');
      await expect(call('grep', { pattern: 'needle', path: '.git' })).rejects.toThrow('never searched');
    });

    test('ignore files count, at any depth and however they were saved', async () => {
      const kept = ['keep.log', 'sub/deep/top', 'sub/in.log'];
      const ignored = ['a.log', 'node_modules/x/a', 'out/a', 'sub/deep/a.tmp', 'sub/top'];
      const { call } = await project({
        ...holding('needle\n', ...kept, ...ignored),
        '.gitignore': `\uFEFF*.log\r\n!keep.log\r\n\r\nout/  \r\n${where === 'in git' ? 'node_modules' : ''}`,
        'sub/.gitignore': '# own\n*.tmp\n/top\n!in.log\n',
      });
      expect(pathsOf(await call('grep', { pattern: 'needle' }))).toEqual(kept);
      expect((await call('list_files', {})).files).toEqual([...kept, '.gitignore', 'sub/.gitignore'].sort());
      expect(pathsOf(await call('grep', { pattern: 'needle', path: 'sub/deep' }))).toEqual(['sub/deep/top']);
      expect(pathsOf(await call('grep', { pattern: 'needle', path: 'a.log' }))).toEqual(['a.log']);
      const all = await call('grep', { pattern: 'needle', includeIgnored: true });
      expect(pathsOf(all)).toEqual([...kept, ...ignored].sort());
    });

    test('binary files, pipes and links are not searched', async () => {
      const { call, sh, workspace } = await project({
        a: 'needle\n',
        binary: 'needle\n\0needle\n',
        z: 'needle\n',
        '.gitattributes': 'a binary\n',
      });
      await workspace.writeFile(`${workspace.scratch}/outside/file`, 'needle\n');
      await sh(`mkfifo pipe; ln -s ${workspace.scratch}/outside folder; ln -s folder/file link`);
      for (const glob of [undefined, '*']) {
        expect(pathsOf(await call('grep', { pattern: 'needle', glob }))).toEqual(['a', 'z']);
      }
      expect((await call('grep', { pattern: 'needle', path: 'binary' })).matches).toEqual([]);
      expect((await call('glob', { pattern: 'folder/*' })).files).toEqual([]);
      const log = await call('grep', { pattern: 'needle', path: `${workspace.scratch}/outside` });
      expect(pathsOf(log)).toEqual([`${workspace.scratch}/outside/file`]);
    });

    test('a file that may not be read leaves no trace', async () => {
      const { call } = await project({ '.env': 'KEY=1\n'.repeat(9), a: 'KEY=\n' });
      const result = await call('grep', { pattern: 'KEY', limit: 1 }, { mayRead: (path) => path !== '.env' });
      expect(result).toMatchObject({ matches: [{ path: 'a' }], truncated: false });
    });

    test('a pattern that would time out on a file that may not be read tells nothing', async () => {
      const { call } = await project({ '.env': `KEY=${'a'.repeat(80)}!\n` });
      const result = await call('grep', { pattern: '=(a+)+$' }, { mayRead: (path) => path !== '.env' });
      expect(result.matches).toEqual([]);
    });

    test('600 files take no more round trips than 6, and limits hold', async () => {
      const { workspace, sh, call } = await project({});
      let trips = 0;
      const counted = new Proxy(workspace, {
        get(target, key) {
          const member = target[key];
          return typeof member === 'function' ? (...args) => ++trips && member.apply(target, args) : member;
        },
      });
      const tripsWith = async (count: number) => {
        await sh(`i=0; while [ $i -lt ${count} ]; do echo "line $i" >f$i; i=$((i+1)); done`);
        const tools = drive(codingTools(counted));
        trips = 0;
        expect((await tools.call('grep', { pattern: 'line 5$' })).matches).toHaveLength(1);
        expect((await tools.call('list_files', {})).files).toHaveLength(count);
        return trips;
      };
      const few = await tripsWith(6);
      expect(await tripsWith(600)).toBeLessThanOrEqual(few);
      const common = await call('grep', { pattern: 'line' });
      expect([common.matches.length, common.truncated]).toEqual([100, true]);
      expect(await call('list_files', { limit: 2 })).toEqual({ files: ['f0', 'f1'], truncated: true });
    });
  });

  describe('search', () => {
    test('lines read the same however the file was saved', async () => {
      const { call } = await setUp(open, {
        bom: '\uFEFFGröße=10\n',
        crlf: 'Größe=10\r\n',
        latin: Buffer.from('# Die Größe der Fenster\nGröße=10\n', 'latin1'),
        plain: 'Größe=10',
      });
      const { matches } = await call('grep', { pattern: '^gr..e=[[:digit:]]+$', ignoreCase: true });
      expect(matches.map(({ text }) => text)).toEqual(Array(4).fill('Größe=10'));
      expect(pathsOf(await call('grep', { pattern: 'GRÖ', ignoreCase: true }))).toEqual([
        'bom',
        'crlf',
        'latin',
        'latin',
        'plain',
      ]);
      expect(pathsOf(await call('grep', { pattern: 'é' }))).toEqual([]);
    });

    test('a word in another script is found in a legacy encoding', async () => {
      const line = Buffer.from('82b182ea82cd93fa967b8cea82cc95b68fcd82c582b781420a', 'hex');
      const { call } = await setUp(open, { old: Buffer.concat([line, line, line]), utf8: '日本\n' });
      const result = await call('grep', { pattern: '日本語', limit: 2 });
      expect(result.matches.map(({ text }) => text)).toEqual(Array(2).fill('これは日本語の文章です。'));
      expect(result.truncated).toBe(true);
    });

    test('a word in UTF-8 is found on both sides of a stray byte', async () => {
      const mixed = Buffer.concat([
        Buffer.from('Größe\n'),
        Buffer.from('© 1999 ', 'latin1'),
        Buffer.from('Größe\n'),
        Buffer.from('Größe\n'),
      ]);
      const { call } = await setUp(open, { mixed });
      const { matches } = await call('grep', { pattern: 'Größe' });
      expect(matches.map(({ text }) => text)).toEqual(['Größe', '\uFFFD 1999 Größe', 'Größe']);
    });

    test('context surrounds each match, and the model reads each line once', async () => {
      const { call, see } = await setUp(open, { a: 'one\nhit\nhit\n--\nfive\nsix\nhit\n', b: 'zero\nhit\n' });
      expect(await see('grep', { pattern: 'hit', context: 1 })).toBe(
        'a\n1-one\n2:hit\n3:hit\n4---\n6-six\n7:hit\n\nb\n1-zero\n2:hit',
      );
      expect(await call('grep', { pattern: 'hit', path: 'a', context: 2, limit: 1 })).toMatchObject({
        matches: [{ line: 2, before: ['one'], after: ['hit', '--'] }],
        truncated: true,
      });
    });

    test('a file too large to read whole is searched to its end', async () => {
      const { call } = await setUp(open, { log: `${`${'x'.repeat(999)}\n`.repeat(17_000)}one\nneedle` });
      expect((await call('grep', { pattern: '.*needle', context: 1 })).matches).toEqual([
        { path: 'log', line: 17_002, text: 'needle', before: ['one'], after: [] },
      ]);
    });

    test('a long line is cut round its match, between characters', async () => {
      const { call } = await setUp(open, { a: `${'😀'.repeat(50_000)}needle${'😀'.repeat(50_000)}\n` });
      const [{ text }] = (await call('grep', { pattern: 'ne+dle' })).matches;
      expect(text).toMatch(/^…(?:😀){100,}needle(?:😀){100,}…$/u);
      expect(text.length).toBeLessThanOrEqual(500);
    });

    test('globs', async () => {
      const { call } = await setUp(
        open,
        holding('x\n', 'a.ts', 'app/(shop)/[id]/b.tsx', 'app/c.ts', 'app/d.md'),
      );
      const glob = async (pattern, path?) => (await call('glob', { pattern, path })).files;
      const grep = async (pattern, path?) =>
        pathsOf(await call('grep', { pattern: 'x', glob: pattern, path }));
      expect(await glob('*.ts')).toEqual(['a.ts']);
      expect(await glob('{**/*.ts,**/*.md}')).toEqual(['a.ts', 'app/c.ts', 'app/d.md']);
      expect(await glob('./app/**/*.{ts,tsx}')).toEqual(['app/(shop)/[id]/b.tsx', 'app/c.ts']);
      expect(await glob('(shop)/[id]/*', 'app')).toEqual(['app/(shop)/[id]/b.tsx']);
      expect(await glob('/workspace/app/*.md')).toEqual(['app/d.md']);
      expect(await grep('*.ts')).toEqual(['a.ts', 'app/c.ts']);
      expect(await grep('!*.ts*', 'app')).toEqual(['app/d.md']);
      expect(await grep('app/*.ts', 'app')).toEqual(['app/c.ts']);
    });

    test('bad input says what to do', async () => {
      const { call } = await setUp(open, { 'src/a': '' });
      await expect(call('grep', { pattern: 'call(' })).rejects.toThrow('Write \\(');
      await expect(call('grep', { pattern: 'a', path: 'src/b/c' })).rejects.toThrow(
        'nearest path that does is src',
      );
      await expect(call('list_files', { path: '..' })).rejects.toThrow('outside the workspace');
      await expect(call('glob', { pattern: '../*' })).rejects.toThrow('outside the folder');
      await expect(call('git_diff', {})).rejects.toThrow('not in a git repository');
    });

    test('no pattern tells anything about a secret', async () => {
      const secret = 'hunter2-hunter3';
      const { workspace } = await setUp(open, { a: `TOKEN=${secret}\nplain er3\n` });
      const { call } = drive(codingTools(withSecrets(workspace, [secret])));
      const found = async (pattern) => (await call('grep', { pattern })).matches.map(({ text }) => text);
      for (const guess of ['h', 'x']) {
        expect(await found(`TOKEN=${guess}`)).toEqual([]);
        expect(await found(`TOKEN=(\\[|${guess})`)).toEqual([`TOKEN=${REDACTED}`]);
      }
      expect(await found('TOKEN=h(.*){30}!')).toEqual([]);
      expect(await found('er3')).toEqual(['plain er3']);
    });
  });

  if (git) gitCases(open);
}

function withSecrets(workspace, secrets: string[]) {
  const redactor = createRedactor(secrets);
  return new Proxy(workspace, { get: (target, key) => (key === REDACTOR ? redactor : target[key]) });
}
