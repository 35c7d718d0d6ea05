import { createPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPatch } from './file-diff.ts';
import { pairLines } from './side-by-side.ts';

test('each line of a patch has the number that it has in its file, and its place side by side', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '-- a', '++ b', '@@', '\\ c'), { maxLength: 30 });
  await fc.assert(
    fc.property(lines, lines, (before, after) => {
      const text = (list) => list.map((line) => `${line}\n`).join('');
      const [file] = readPatch(createPatch('name', text(before), text(after)));
      for (const { kind, number, text } of file.lines) {
        if (kind !== 'gap') expect(text).toBe((kind === 'removed' ? before : after)[number - 1]);
      }
      for (const [side, other] of ['added', 'removed'].entries()) {
        const column = pairLines(file.lines).flatMap((pair) => pair[side] ?? []);
        expect(column).toEqual(file.lines.filter(({ kind }) => kind !== other));
      }
    }),
  );
});

test('git’s quoted names, and files with no lines, are listed', () => {
  const patch = `diff --git "a/gr\\303\\266\\303\\237e.txt" "b/gr\\303\\266\\303\\237e.txt"
deleted file mode 100644
--- "a/gr\\303\\266\\303\\237e.txt"
+++ /dev/null
@@ -1 +0,0 @@
-x
diff --git a/my logo.png b/my logo.png
index 1111111..2222222 100644
Binary files a/my logo.png and b/my logo.png differ
diff --git a/run b/run
old mode 100644
new mode 100755
`;
  expect(readPatch(patch).map(({ path }) => path)).toEqual(['größe.txt', 'my logo.png', 'run']);
  expect(readPatch('--- a\n+++ a\n@@ -1,9 +1,9 @@\n-cut\n[the rest is left out]')).toBeUndefined();
});
