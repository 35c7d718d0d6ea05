import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { type LanguageServers, languageServers } from '@kerf/language-servers';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { type Contender, contender, race, report, scale } from '../measure.ts';
import { runTool } from '../run-tool.ts';

const FILES = 500 * scale;
const SERVICES_PER_FILE = 6;
const IMPORTERS = 5;
const EDITED = 'src/0/part10.ts';
const COMPILERS = {
  7: '../../node_modules/typescript',
  6: '../../packages/language-servers/node_modules/typescript-6',
};

const pathOf = (index: number): string => `${Math.floor(index / 25)}/part${index}`;

/** About 150 lines. Each file uses an earlier one, and is used by five later ones. */
function sourceOf(index: number): string {
  const base = Math.floor((index - 1) / IMPORTERS);
  const services = Array.from({ length: SERVICES_PER_FILE }, (_, number) => {
    const id = `${index}_${number}`;
    return `
export interface Row${id} {
  id: string;
  amount: number;
  tags: readonly string[];
}

export class Store${id} {
  private readonly rows = new Map<string, Row${id}>();

  select<Key extends keyof Row${id}>(key: Key): Row${id}[Key][] {
    return [...this.rows.values()].map((row) => row[key]);
  }

  async update(id: string, change: Partial<Omit<Row${id}, 'id'>>): Promise<Row${id} | undefined> {
    const row = await Promise.resolve(this.rows.get(id));
    return row && { ...row, ...change, amount: ${index > 0 ? `price${base}(row.amount)` : '0'} };
  }

  byTag() {
    const pairs = [...this.rows.values()].flatMap((row) => row.tags.map((tag) => [tag, row] as const));
    return Object.fromEntries(pairs.filter(([tag]) => tag.length > ${number}));
  }
}`;
  });
  const head = index > 0 ? `import { price${base} } from '../${pathOf(base)}';\n` : '';
  return `${head}${services.join('\n')}\n\nexport function price${index}(net: number): number {\n  return Number(net) * 1;\n}\n`;
}

async function project(compiler?: string): Promise<Workspace> {
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    module: 'preserve',
    lib: ['es2022'],
    types: [],
  };
  const sources = Array.from({ length: FILES }, (_, index) => [`src/${pathOf(index)}.ts`, sourceOf(index)]);
  const files = {
    ...Object.fromEntries(sources),
    '.gitignore': 'node_modules\n',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  };
  const root = await temporaryProject(files, { git: true });
  mkdirSync(join(root, 'node_modules'));
  if (compiler)
    symlinkSync(realpathSync(join(import.meta.dirname, compiler)), join(root, 'node_modules/typescript'));
  return openLocalWorkspace(root);
}

/** The edit is taken back off the clock, through the same tool. */
function editing(
  workspace: Workspace,
  servers: LanguageServers | undefined,
  from: string,
  to: string,
  findings = 0,
): Contender {
  // The tool gives a hook 5 seconds, and the whole check is to be timed.
  let checking: Promise<readonly unknown[]> | undefined;
  const { edit_file } = codingTools(workspace, {
    afterEdit(change) {
      checking = servers?.typeCheck(change);
      return [];
    },
  });
  const edit = async (oldString: string, newString: string): Promise<number> => {
    await runTool(edit_file, { path: EDITED, oldString, newString });
    return (await checking)?.length ?? 0;
  };
  return contender({
    run: () => edit(from, to),
    async check(found) {
      assert.equal(found, findings);
      assert.ok(readFileSync(join(workspace.root, EDITED), 'utf8').includes(to));
      await edit(to, from);
    },
  });
}

/** The memory of the servers that this process has started. */
async function serverMiB(): Promise<number> {
  const { stdout } = await execa('ps', ['-A', '-o', 'ppid=', '-o', 'rss=', '-o', 'args=']);
  const own = stdout.matchAll(new RegExp(`^\\s*${process.pid}\\s+(\\d+) .*(--lsp|tsserver)`, 'gm'));
  return Math.round([...own].reduce((sum, [, size]) => sum + Number(size), 0) / 1024);
}

// At a larger scale, TypeScript 6 is left out and tsc runs once, as each run is long.
for (const [version, compiler] of Object.entries(COMPILERS)
  .reverse()
  .slice(0, scale > 1 ? 1 : 2)) {
  await using workspace = await project(compiler);
  await using servers = languageServers({ waitMs: 600_000 });
  const start = performance.now();
  await servers.typeCheck({ workspace, path: EDITED, before: sourceOf(10), after: sourceOf(10) });
  const firstMs = Math.round(performance.now() - start);
  const tsc = ['node_modules/typescript/bin/tsc', '--noEmit'];
  const whole = {
    'tsc --noEmit': contender({
      run: () => execa(process.execPath, tsc, { cwd: workspace.root }),
      check: ({ stdout }) => assert.equal(stdout, ''),
    }),
  };
  const edits = {
    'edit of a body': editing(workspace, servers, '(net) * 1', '(net) * 2'),
    'edit of a signature': editing(workspace, servers, '(net: number)', '(net: number, tax = 0)'),
    // Ten errors, and a line that counts the rest.
    'edit that breaks 30 calls': editing(workspace, servers, '(net: number)', '(net: string)', 11),
  };
  const times =
    scale > 1
      ? { ...(await race(whole, { rounds: 1, warmUp: 0 })), ...(await race(edits, { rounds: 5 })) }
      : await race({ ...whole, ...edits }, { rounds: version === '6' ? 3 : 9 });
  report(`A warm edit with its check, with TypeScript ${version} on ${FILES} files`, times, {
    baseline: 'tsc --noEmit',
  });
  console.log(`  The first check took ${firstMs} ms, and the server holds ${await serverMiB()} MiB`);
}

await using bare = await project();
const withoutServer = {
  'no type check': editing(bare, undefined, '(net) * 1', '(net) * 2'),
  'no server found': editing(bare, languageServers(), '(net) * 1', '(net) * 2'),
};
report('An edit with no server', await race(withoutServer, { rounds: 300, warmUp: 20 }), {
  baseline: 'no type check',
});
