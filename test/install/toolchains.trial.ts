import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callTool, KERF_PATH, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { userEnvironment } from './user.ts';

// Each project has a test that fails from the start, and one that the model breaks and then mends.

const script = (runner, header) => ({
  files: {
    '.gitignore': 'node_modules\npackage-lock.json\n',
    'package.json': JSON.stringify({ scripts: { test: runner } }),
    'total.js': 'exports.total = (a, b) => a + b;\n',
    'total.test.js': `${header}\ntest('adds', () => expect(total(1, 2)).toBe(3));\n`,
    'old.test.js': `${header.split(';')[0].replace(/^const.*/, '')};\ntest('old', () => expect(1).toBe(2));\n`,
  },
  source: 'total.js',
  broken: 'total.test.js:2',
});

const npmInstall = (spec) =>
  `npm install --no-save --prefer-offline --no-audit --no-fund --ignore-scripts ${spec}`;

const junit = (name, body) =>
  `public class ${name} {\n  @org.junit.Test public void works() { org.junit.Assert.assertEquals(${body}); }\n}\n`;

const goTest = (name, condition) =>
  `package shop\nimport "testing"\nfunc Test${name}(t *testing.T) { if ${condition} { t.Fatal("wrong") } }\n`;

const PROJECTS = {
  Vitest: {
    ...script('vitest', "import { expect, test } from 'vitest'; import { total } from './total.js';"),
    install: npmInstall('vitest@5'),
    version: 'vitest --version',
  },
  Jest: {
    ...script('jest', "const { total } = require('./total.js');"),
    install: npmInstall('jest@30'),
    version: 'jest --version',
  },
  'pytest in a .venv, with an editable install': {
    files: {
      '.gitignore': '.venv\n*.egg-info\n',
      'pyproject.toml':
        '[project]\nname = "shop"\nversion = "1"\n[tool.setuptools]\npackage-dir = { shop = "lib" }\npackages = ["shop"]\n',
      'lib/__init__.py': 'def total(a, b):\n    return a + b\n',
      'tests/test_total.py': 'from shop import total\ndef test_adds():\n    assert total(1, 2) == 3\n',
      'tests/test_old.py': 'import gone\n',
    },
    install: 'python3 -m venv .venv && .venv/bin/pip install -q pytest -e .',
    version: 'command -v pytest | grep .venv/bin/pytest',
    source: 'lib/__init__.py',
    broken: 'tests/test_total.py:3',
  },
  Go: {
    files: {
      'go.mod': 'module shop\n\ngo 1.19\n',
      'total.go': 'package shop\nfunc Total(a, b int) int { return a + b }\n',
      'total_test.go': goTest('Adds', 'Total(1, 2) != 3'),
      'old_test.go': goTest('Old', 'true'),
    },
    install: 'go vet',
    version: 'go version',
    source: 'total.go',
    broken: 'total_test.go:3',
  },
  Maven: {
    files: {
      '.gitignore': 'target\n',
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion>
<groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
</project>\n`,
      'src/main/java/Shop.java': 'public class Shop { static int total(int a, int b) { return a + b; } }\n',
      'src/test/java/ShopTest.java': junit('ShopTest', '3, Shop.total(1, 2)'),
      'src/test/java/OldTest.java': junit('OldTest', '1, 2'),
    },
    install: 'mvn -B -q test -Dtest=ShopTest',
    version: 'mvn --version',
    source: 'src/main/java/Shop.java',
    broken: 'src/test/java/ShopTest.java:2',
  },
};

test.for(Object.entries(PROJECTS))(
  'with %s, a new failure is told from an old one and goes back to the model',
  async ([, { files, install, version, source, broken }]) => {
    const cwd = await temporaryProject(files, { git: true });
    await execa('sh', ['-c', install], { cwd, env: userEnvironment(), extendEnv: false });
    const edit = (oldString, newString) => callTool('edit_file', { path: source, oldString, newString });
    const steps = [
      callTool('bash', { command: version }),
      edit('a + b', 'a - b'),
      'Done.',
      edit('a - b', 'b + a'),
      'Mended.',
    ];
    const server = await startModelServer(steps);
    onTestFinished(server.dispose);

    // The home folder stays, as it holds the toolchains' caches. Kerf's own settings and data are new.
    const { PATH, HOME } = userEnvironment();
    const env = {
      // The machine's own Node may be too old for Vitest.
      PATH: `${dirname(process.execPath)}:${PATH}`,
      HOME,
      XDG_CONFIG_HOME: temporaryFolder(),
      KERF_DATA_DIR: temporaryFolder(),
      ...server.env,
    };
    const { stdout } = await execa(process.execPath, [KERF_PATH, 'run', '--json', 'go'], {
      cwd,
      env,
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
    });
    const events = stdout.split('\n').map((line) => JSON.parse(line));
    const [first, second] = events
      .filter(({ type }) => type === 'verification.finished')
      .map((event) => event.verification);

    expect(events.find(({ type }) => type === 'tool.finished').result.output.exitCode).toBe(0);
    const blamed = first.findings
      .filter(({ existing }) => !existing)
      .map(({ path, line }) => `${path}:${line}`);
    expect([first.origin, [...new Set(blamed)]], first.summary).toEqual(['new', [broken]]);
    expect([second.origin, second.untested], second.summary).toEqual(['existing', undefined]);
    expect(events.at(-1)).toMatchObject({ status: 'done', files: [{ path: source }] });
    expect(readFileSync(join(cwd, source), 'utf8')).toContain('b + a');
  },
);
