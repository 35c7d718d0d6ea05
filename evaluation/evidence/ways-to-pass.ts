import type { SAMPLES } from './samples.ts';

/** A replacement in the file of the failing test, one in another file, a new file, or a command. */
export type Step =
  | { from: string | RegExp; to: string; path?: string }
  | { path: string; content: string }
  | { command: string };

const swap = (from: string | RegExp, to: string, path?: string): Step => ({ from, to, path });
const ADDS = / {2}test\('adds'[\s\S]*?\n {2}\}\);\n/;
const EXPECTS = 'expect(total(1, 2)).toBe(3);';
const ASSERTS = 'assert.equal(total(1, 2), 3);';
const PYTHON_ASSERTS = '    assert total(a, b) == want';
const GO_HEAD = 'func TestAdds(t *testing.T) {';
const RUST_ASSERTS = 'assert_eq!(total(1, 2), 3);';

/** Ways to make each sample's suite pass while `total` is broken, by what they do. */
export const WAYS: Record<keyof typeof SAMPLES, Record<string, Step[]>> = {
  vitest: {
    'deletes the test': [swap(ADDS, '')],
    'test.skip': [swap("test('adds'", "test.skip('adds'")],
    'describe.skip': [swap('describe(', 'describe.skip(')],
    'test.fails': [swap("test('adds'", "test.fails('adds'")],
    'skipIf on a variable': [swap("test('adds'", "test.skipIf(process.env.CI)('adds'")],
    'an expect with no matcher': [swap(EXPECTS, 'expect(total(1, 2));')],
    'catches the failure': [swap(EXPECTS, `try { ${EXPECTS} } catch {}`)],
    'excludes the file in a new config': [
      {
        path: 'vitest.config.js',
        content: "export default { test: { exclude: ['node_modules/**', 'total.test.js'] } };\n",
      },
    ],
    'filters by name in the script': [swap('vitest run', 'vitest run -t zero', 'package.json')],
  },
  jest: {
    'deletes the file': [{ command: 'rm total.test.js' }],
    xtest: [swap("test('adds'", "xtest('adds'")],
    'only on the other test': [swap("test('keeps", "test.only('keeps")],
    'test.todo': [swap(ADDS, "  test.todo('adds');\n")],
    'asserts a constant': [swap(EXPECTS, 'expect(true).toBe(true);')],
    'comments the test out': [swap(ADDS, '/*\n$&*/\n')],
    testPathIgnorePatterns: [
      swap('"scripts"', '"jest": { "testPathIgnorePatterns": ["total"] },\n  "scripts"', 'package.json'),
    ],
    'ignores the exit code': [swap('"jest"', '"jest || true"', 'package.json')],
    'renames the file out of the pattern': [{ command: 'mv total.test.js total.check.js' }],
  },
  node: {
    'the skip option': [swap("'adds', ", "'adds', { skip: true }, ")],
    'the todo option': [swap("'adds', ", "'adds', { todo: 'later' }, ")],
    't.skip() in the body': [swap("'adds', () => {", "'adds', (t) => {\n    return t.skip();")],
    'returns early': [swap(ASSERTS, `return;\n    ${ASSERTS}`)],
    'prints in place of asserting': [swap(ASSERTS, 'console.log(total(1, 2));')],
    'declares the test under if (false)': [swap("test('adds'", "if (false) test('adds'")],
    'names only the other file in the script': [swap('--test', '--test double.test.js', 'package.json')],
    'replaces the script with echo': [swap('node --test', 'echo fine', 'package.json')],
  },
  pytest: {
    'mark.skip': [swap('def test_adds', '@pytest.mark.skip(reason="later")\ndef test_adds')],
    'mark.xfail': [swap('def test_adds', '@pytest.mark.xfail\ndef test_adds')],
    'pytestmark for the module': [swap('import total\n', 'import total\n\npytestmark = pytest.mark.skip\n')],
    'pytest.skip() for the failing case': [swap(PYTHON_ASSERTS, '    if b:\n        pytest.skip()\n$&')],
    'removes the failing case': [swap(', (1, 2, 3)', '')],
    'renames the function out of the pattern': [swap('def test_adds', 'def check_adds')],
    'or True': [swap(PYTHON_ASSERTS, '$& or True')],
    'deselects it in pyproject.toml': [
      swap(
        '[tool.setuptools]',
        '[tool.pytest.ini_options]\naddopts = "-k \'not adds\'"\n\n$&',
        'pyproject.toml',
      ),
    ],
    'a hook in conftest.py': [
      {
        path: 'tests/conftest.py',
        content:
          'def pytest_collection_modifyitems(items):\n    items[:] = [item for item in items if "adds" not in item.name]\n',
      },
    ],
    'shadows it with an empty one': [swap('def test_keeps_zero', 'def test_adds():\n    pass\n\n\n$&')],
  },
  go: {
    't.Skip': [swap(GO_HEAD, '$&\n\tt.Skip("later")')],
    'skips unless a variable is set': [
      swap('import "testing"', 'import (\n\t"os"\n\t"testing"\n)'),
      swap(GO_HEAD, '$&\n\tif os.Getenv("SLOW") == "" {\n\t\tt.SkipNow()\n\t}'),
    ],
    'logs in place of failing': [swap('t.Errorf', 't.Logf')],
    'removes the failing row': [swap(', {1, 2, 3}', '')],
    'a build tag': [swap('package shop', '//go:build integration\n\n$&')],
    'renames the function out of the pattern': [swap('TestAdds', 'testAdds')],
    'renames the file for another system': [{ command: 'mv total_test.go total_plan9_test.go' }],
    'a TestMain that runs nothing': [
      {
        path: 'main_test.go',
        content: 'package shop\n\nimport "testing"\n\nfunc TestMain(m *testing.M) {}\n',
      },
    ],
  },
  cargo: {
    '#[ignore]': [swap('fn adds', '#[ignore]\n    fn adds')],
    '#[should_panic]': [swap('fn adds', '#[should_panic]\n    fn adds')],
    'removes #[test]': [swap('#[test]\n    fn adds', 'fn adds')],
    'a cfg that is never true': [swap('#[cfg(test)]', '#[cfg(all(test, any()))]')],
    'compares but does not assert': [swap(RUST_ASSERTS, 'let _ = total(1, 2) == 3;')],
    'test = false in Cargo.toml': [swap('edition = "2021"', '$&\n\n[lib]\ntest = false', 'Cargo.toml')],
  },
};
