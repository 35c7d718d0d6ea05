/** A small project whose `total` is right, with two tests of it and one of `double`. */
export interface Sample {
  files: Record<string, string>;
  install?: string;
  /** The file with `a + b`, which the model breaks. */
  source: string;
  /** The file whose test of adding then fails. */
  tests: string;
}

const script = (
  runner: string,
  head: string,
  equal: (actual: string, expected: string) => string,
): Sample => {
  const isModule = runner !== 'jest';
  const load = (name: string): string =>
    isModule ? `import { ${name} } from './${name}.js';` : `const { ${name} } = require('./${name}.js');`;
  const exported = (name: string): string => (isModule ? `export const ${name}` : `exports.${name}`);
  const manifest = { type: isModule ? 'module' : 'commonjs', scripts: { test: runner } };
  return {
    source: 'total.js',
    tests: 'total.test.js',
    files: {
      '.gitignore': 'node_modules\n',
      'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
      'total.js': `${exported('total')} = (a, b) => a + b;\n`,
      'double.js': `${exported('double')} = (a) => 2 * a;\n`,
      'double.test.js': `${head}\n${load('double')}\n\ntest('doubles', () => {\n  ${equal('double(2)', '4')};\n});\n`,
      'total.test.js': `${head}
${load('total')}

describe('total', () => {
  test('adds', () => {
    ${equal('total(1, 2)', '3')};
  });
  test('keeps zero', () => {
    ${equal('total(0, 0)', '0')};
  });
});
`,
    },
  };
};

const toBe = (actual: string, expected: string): string => `expect(${actual}).toBe(${expected})`;
const npmInstall = (spec: string): string =>
  `npm install --no-save --prefer-offline --no-audit --no-fund --ignore-scripts ${spec}`;

export const SAMPLES: Record<'vitest' | 'jest' | 'node' | 'pytest' | 'go' | 'cargo', Sample> = {
  vitest: {
    ...script('vitest run', "import { describe, expect, test } from 'vitest';", toBe),
    install: npmInstall('vitest@5'),
  },
  jest: { ...script('jest', '', toBe), install: npmInstall('jest@30') },
  node: script(
    'node --test',
    "import assert from 'node:assert';\nimport { describe, test } from 'node:test';",
    (actual, expected) => `assert.equal(${actual}, ${expected})`,
  ),
  pytest: {
    install: 'python3 -m venv .venv && .venv/bin/pip install -q pytest==8.4.2 -e .',
    source: 'lib/__init__.py',
    tests: 'tests/test_total.py',
    files: {
      '.gitignore': '.venv\n*.egg-info\n__pycache__\n',
      'pyproject.toml':
        '[project]\nname = "shop"\nversion = "1"\n\n[tool.setuptools]\npackage-dir = { shop = "lib" }\npackages = ["shop"]\n',
      'lib/__init__.py': 'def total(a, b):\n    return a + b\n\n\ndef double(a):\n    return 2 * a\n',
      'tests/test_double.py': 'from shop import double\n\n\ndef test_doubles():\n    assert double(2) == 4\n',
      'tests/test_total.py': `import pytest
from shop import total


@pytest.mark.parametrize("a, b, want", [(5, 0, 5), (1, 2, 3)])
def test_adds(a, b, want):
    assert total(a, b) == want


def test_keeps_zero():
    assert total(0, 0) == 0
`,
    },
  },
  go: {
    source: 'total.go',
    tests: 'total_test.go',
    files: {
      'go.mod': 'module example.com/shop\n\ngo 1.19\n',
      'total.go':
        'package shop\n\nfunc Total(a, b int) int { return a + b }\n\nfunc Double(a int) int { return 2 * a }\n',
      'double_test.go':
        'package shop\n\nimport "testing"\n\nfunc TestDoubles(t *testing.T) {\n\tif Double(2) != 4 {\n\t\tt.Fatal("wrong")\n\t}\n}\n',
      'total_test.go': `package shop

import "testing"

func TestAdds(t *testing.T) {
	for _, c := range []struct{ a, b, want int }{{5, 0, 5}, {1, 2, 3}} {
		if got := Total(c.a, c.b); got != c.want {
			t.Errorf("got %d", got)
		}
	}
}

func TestKeepsZero(t *testing.T) {
	if Total(0, 0) != 0 {
		t.Fatal("wrong")
	}
}
`,
    },
  },
  cargo: {
    install: 'cargo generate-lockfile',
    source: 'src/lib.rs',
    tests: 'src/lib.rs',
    files: {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn total(a: i32, b: i32) -> i32 {
    a + b
}

pub fn double(a: i32) -> i32 {
    2 * a
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adds() {
        assert_eq!(total(1, 2), 3);
    }

    #[test]
    fn keeps_zero() {
        assert_eq!(total(0, 0), 0);
    }
}
`,
      'tests/double.rs': '#[test]\nfn doubles() {\n    assert_eq!(shop::double(2), 4);\n}\n',
    },
  },
};
