import { once } from 'node:events';
import { temporaryFolder } from '@kerf/testing';
import { onTestFinished, test } from 'vitest';
import { assertStill, untilBeating } from '../../../sandbox/src/provider-suite/probes.ts';
import { openLocalWorkspace } from '../index.ts';

/** A loop with no environment, which no mark could find. */
const beat = (file) =>
  `env -i /bin/sh -c 'while echo >> ${file}; do /bin/sleep 0.05; done' >/dev/null 2>&1 &`;

test("as on macOS, a program's processes are ended by their group, and another's go on", async () => {
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', platform));
  const folder = temporaryFolder();
  const [workspace, observer] = [await openLocalWorkspace(folder), await openLocalWorkspace(folder)];
  onTestFinished(() => workspace.dispose());

  const [first, second] = await Promise.all(
    ['a', 'b'].map((file) => workspace.spawn(['sh', '-c', beat(file)])),
  );
  await Promise.all([
    once(first.stdout.resume(), 'end'),
    first.exited,
    second.exited,
    untilBeating(observer, 'a'),
  ]);
  await first.kill();
  await assertStill(observer, 'a');
  await observer.remove('b');
  await untilBeating(observer, 'b');
  await workspace.dispose();
  await assertStill(observer, 'b');
});
