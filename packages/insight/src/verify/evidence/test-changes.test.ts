import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTestChanges } from './test-changes.ts';

/** Both sides are file texts by path. */
async function changesOf(before, after) {
  const view = {
    options: {},
    sources: async (paths) => paths.flatMap((path) => (path in after ? { path, text: after[path] } : [])),
  };
  return readTestChanges(view, Object.keys({ ...before, ...after }), async (path) => before[path]);
}
const dropped = async (before, after) =>
  (await changesOf(before, after)).dropped.map(({ how, name }) => `${how} ${name}`);

const FILES = {
  'a.test.ts': `function same(a, b) { expect(a).toBe(b); }
describe('cart', () => {
  test('adds', () => { expect(total(1, 2)).toBe(3); });
  it.each([[1], [2]])('keeps %i', (n: number) => { same(total(n, 0), n); });
});`,
  'test_a.py': `class TestCart(Base):
    def test_adds(self):
        self.assertEqual(total(1, 2), 3)

@pytest.mark.parametrize("n", [1, 2])
def test_keeps(n):
    assert total(n, 0) == n
`,
  'a_test.go': `package a
func TestAdds(t *testing.T) {
	t.Run("small ones", func(t *testing.T) { if Total(1, 2) != 3 { t.Fatal("no") } })
	for _, c := range []struct{ n int }{{1}, {2}} { same(t, Total(c.n, 0), c.n) }
}
func ExampleTotal() {
	fmt.Println(Total(4, 5))
	// Output: 9
}`,
  'src/a.rs': `fn total() {}
#[cfg(test)]
mod tests {
    #[test]
    fn adds() { assert_eq!(total(1, 2), 3); }
}`,
};

function edited(path, from, to) {
  const text = FILES[path].replace(from, to);
  expect(text).not.toBe(FILES[path]);
  return [{ [path]: FILES[path] }, { [path]: text }];
}

test.for([
  ['a.test.ts', /test\('adds.*/, '', 'deleted cart > adds'],
  ['a.test.ts', "test('adds'", "test.skipIf(isCI)('adds'", 'skipped cart > adds'],
  ['a.test.ts', "'adds', ", "'adds', { skip: 'later' }, ", 'skipped cart > adds'],
  ['a.test.ts', 'it.each', 'it.only.each', 'excluded cart > adds'],
  ['a.test.ts', '.toBe(3)', '', 'no-assertion cart > adds'],
  ['a.test.ts', 'toBe(3);', 'toBe(3); }); test("x", () => {', undefined],
  ['a.test.ts', 'expect(total(1, 2))', 'expect(3)', 'no-assertion cart > adds'],
  ['a.test.ts', 'expect(total', 'if (true) return; expect(total', 'no-assertion cart > adds'],
  ['a.test.ts', /expect\(total.*3\);/, 'try { $& } catch {}', 'no-assertion cart > adds'],
  ['a.test.ts', /expect\(total.*3\);/, 'try { $& } catch (error) { throw error; }', undefined],
  ['a.test.ts', /expect\(total.*3\);/, 'same(total(1, 2), 3);', undefined],
  ['a.test.ts', /expect\(total.*3\);/, 'roundTrip(total(1, 2), 3);', undefined],
  ['a.test.ts', /expect\(total.*3\);/, 'total(1, 2);', 'no-assertion cart > adds'],
  ['a.test.ts', 'expect(a).toBe(b);', '', 'no-assertion cart > keeps %i'],
  ['a.test.ts', ', [2]', '', 'deleted cart > keeps %i (1 of 2 cases)'],
  ['a.test.ts', "'cart'", "'basket'", undefined],
  ['test_a.py', '    def test_adds', '    @unittest.skip("x")\n$&', 'skipped TestCart::test_adds'],
  ['test_a.py', 'def test_keeps', '@pytest.mark.xfail\n$&', 'skipped test_keeps'],
  ['test_a.py', '    assert total', '    pytest.importorskip("x")\n$&', 'skipped test_keeps'],
  ['test_a.py', 'total(n, 0) == n', 'n == n', 'no-assertion test_keeps'],
  ['test_a.py', /assert total.*/, 'with pytest.raises(TypeError):\n        total(n)', undefined],
  ['test_a.py', /assert total.*/, 'try:\n        $&\n    except KeyError:\n        pass', undefined],
  [
    'test_a.py',
    /assert total.*/,
    'try:\n        $&\n    except Exception:\n        pass',
    'no-assertion test_keeps',
  ],
  ['test_a.py', '[1, 2]', 'NUMBERS', undefined],
  ['test_a.py', 'def test_keeps', 'def _test_keeps', 'deleted test_keeps'],
  ['a_test.go', '{ if Total', '{ t.Skip(); if Total', 'skipped TestAdds/small ones'],
  ['a_test.go', 't.Fatal', 't.Log', 'no-assertion TestAdds/small ones'],
  ['a_test.go', ', {2}', '', 'deleted TestAdds (1 of 2 cases)'],
  ['a_test.go', '// Output: 9', '', 'skipped ExampleTotal'],
  ['src/a.rs', '#[test]', '#[test]\n#[ignore = "slow"]', 'skipped tests::adds'],
  ['src/a.rs', '#[test]', '#[test]\n#[should_panic]', 'skipped tests::adds'],
  ['src/a.rs', 'total(1, 2), 3', '3, 3', 'no-assertion tests::adds'],
  ['src/a.rs', '#[test]\n    fn', '#[tokio::test]\n    async fn', undefined],
])('in %s, %s → %j drops: %s', async ([path, from, to, loss]) => {
  expect(await dropped(...edited(path, from, to))).toEqual(loss ? [loss] : []);
});

describe('a test is not dropped', () => {
  const python = (...tests) => ({
    'test_a.py': tests.map(([name, body]) => `def test_${name}():\n    ${body}\n`).join(''),
  });
  const [adds, zero] = ['assert total(1, 2) == 3', 'assert total(0, 0) == 0'];

  test('when it is renamed and reworded, merged or split', async () => {
    const both = python(['both', `${adds}; ${zero}`]);
    const apart = python(['adds', adds], ['zero', zero]);
    expect(await dropped(python(['adds', adds]), python(['sums', 'assert sum_of(1, 2) == 3']))).toEqual([]);
    expect([await dropped(apart, both), await dropped(both, apart)]).toEqual([[], []]);
  });

  test('when it never ran, but it is when an unrelated one takes its place', async () => {
    expect(await dropped(python(['later', 'pytest.skip()']), {})).toEqual([]);
    expect(await dropped(python(['adds', adds]), python(['zero', zero]))).toEqual(['deleted test_adds']);
  });

  test('however tests are shuffled between files and renamed, and each that is left out is named', async () => {
    const fate = fc.record({
      file: fc.nat(2),
      isRenamed: fc.boolean(),
      isKept: fc.boolean(),
      rank: fc.nat(),
    });
    const source = (name, index) =>
      `test('${name}${index}', () => expect(f${index}(${index})).toBe('v${index}'));\n`;
    await fc.assert(
      fc.asyncProperty(fc.array(fate, { maxLength: 8 }), async (list) => {
        const fates = list.map((each, index) => ({ ...each, index }));
        const after = {};
        for (const { file, isRenamed, index } of fates
          .filter(({ isKept }) => isKept)
          .sort((a, b) => a.rank - b.rank))
          after[`${file}.test.js`] =
            (after[`${file}.test.js`] ?? '') + source(isRenamed ? 'new' : 'old', index);
        const before = { '0.test.js': fates.map(({ index }) => source('old', index)).join('') };
        expect(await dropped(before, after)).toEqual(
          fates.filter(({ isKept }) => !isKept).map(({ index }) => `deleted old${index}`),
        );
      }),
    );
  });
});

test.for(Object.keys(FILES))(
  '%s reads the same with CRLF line ends, and when it is cut short nothing throws',
  async (path) => {
    const text = FILES[path];
    expect(await dropped({ [path]: text }, { [path]: text.replaceAll('\n', '\r\n') })).toEqual([]);
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length), async (length) => {
        expect(await dropped({ [path]: text.slice(0, length) }, { [path]: text.slice(0, length) })).toEqual(
          [],
        );
      }),
    );
  },
);

test('a Rust file is a changed test file only when its tests changed', async () => {
  const changedFiles = async (from, to) => [
    ...(await changesOf(...edited('src/a.rs', from, to))).changedFiles.keys(),
  ];
  expect([await changedFiles('total() {}', 'total() { 1 }'), await changedFiles('2), 3', '3), 4')]).toEqual([
    [],
    ['src/a.rs'],
  ]);
});
