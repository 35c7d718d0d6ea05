import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSessions } from '../index.ts';

const PATHS = ['a', 'ignored.log', 'd/b', 'd/e/c'];
const path = fc.constantFrom(...PATHS);
const mode = fc.constantFrom(0o600, 0o640, 0o644);
const call = fc.record({
  by: fc.constantFrom('tool', 'command', 'script'),
  does: fc.constantFrom('write', 'remove', 'chmod', 'replace'),
  path,
});
const action = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      who: fc.constant('turn'),
      call,
      killed: fc.constantFrom(false, false, false, true),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      who: fc.constant('user'),
      does: fc.constantFrom('write', 'write', 'remove', 'chmod'),
      path,
      mode,
    }),
  },
  { weight: 1, arbitrary: fc.record({ who: fc.constant('other'), call }) },
  { weight: 1, arbitrary: fc.record({ who: fc.constantFrom('end', 'kill') }) },
);
const scenario = fc.record({
  actions: fc.array(action, { minLength: 4, maxLength: 14 }),
  git: fc.boolean(),
  /** How many writes an undo or a redo gets through before its process is killed. */
  writesBeforeKill: fc.array(fc.nat(2), { maxLength: 3 }),
});

/** A kill is played by copying the data folder at that moment, and putting the copy back once the session is closed. */
async function play({ actions, git, writesBeforeKill }) {
  const files = { '.gitignore': '*.log\n', a: 'start a\n', 'ignored.log': 'start log\n', 'd/b': 'start b\n' };
  const [root, dataDirectory, frozen] = [
    await temporaryProject(files, { git }),
    temporaryFolder(),
    temporaryFolder(),
  ];
  const stateOf = (name) =>
    existsSync(join(root, name))
      ? { text: readFileSync(join(root, name), 'utf8'), mode: statSync(join(root, name)).mode }
      : undefined;
  const folderState = () => PATHS.map(stateOf);
  /** What others last made of each path, and so what undoing every turn must leave there. */
  const theirs = new Map(PATHS.map((name) => [name, stateOf(name) ?? { absent: true }]));
  const touched = new Set();
  const waiting = [...actions];
  let [counter, isKilled, killAfterCall, writesLeft] = [0, false, false, Number.POSITIVE_INFINITY];

  function freeze() {
    cpSync(dataDirectory, frozen, { recursive: true, preserveTimestamps: true });
    isKilled = true;
  }

  function stepFor({ by, does, path: name }) {
    const content = `version ${++counter}\n`;
    if (by === 'tool') return callTool('write_file', { path: name, content });
    const line = {
      write: `mkdir -p ${dirname(name)}; printf '${content}' >${name}`,
      remove: `rm -f ${name}`,
      chmod: `chmod +x ${name}`,
      replace: `mkdir -p ${dirname(name)}; printf '${content}' >new; mv new ${name}`,
    }[does];
    // The rules can't tell what a script writes.
    const script = join(temporaryFolder(), 'script');
    writeFileSync(script, line);
    return callTool('bash', { command: by === 'command' ? line : `sh ${script}` });
  }

  function save({ does, path: name, mode }) {
    const file = join(root, name);
    if (does === 'remove') {
      // Undo may bring back an older version of a file that the user has deleted, which loses nothing.
      if (existsSync(file)) theirs.set(name, {});
      rmSync(file, { force: true });
    } else if (does === 'write') {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `saved ${++counter}\n`);
      chmodSync(file, mode);
      theirs.set(name, stateOf(name));
    } else if (existsSync(file) && (statSync(file).mode & 0o777) !== mode) {
      chmodSync(file, mode);
      const { text, absent } = theirs.get(name);
      theirs.set(name, { text, absent, mode: text === stateOf(name).text ? stateOf(name).mode : undefined });
    }
  }

  const otherSteps = [];
  const server = await startModelServer(async () => {
    if (otherSteps.length > 0) return otherSteps.shift();
    while (!isKilled && waiting.length > 0) {
      const next = waiting.shift();
      if (next.who === 'end') break;
      if (next.who === 'kill') freeze();
      if (next.who === 'user') save(next);
      if (next.who === 'other') {
        const before = stateOf(next.call.path);
        otherSteps.push(stepFor(next.call), 'Done.');
        await using other = await sessions.create({ directory: root });
        await other.prompt('Go');
        await other.idle();
        const after = stateOf(next.call.path);
        if (after?.text !== before?.text) theirs.set(next.call.path, { text: after?.text });
        else if (after?.mode !== before?.mode)
          theirs.set(next.call.path, { ...theirs.get(next.call.path), mode: undefined });
      }
      if (next.who !== 'turn') continue;
      touched.add(next.call.path);
      killAfterCall = next.killed;
      return stepFor(next.call);
    }
    return 'Done.';
  });
  const killable = (tool) => ({
    ...tool,
    execute: (...args) => tool.execute(...args).finally(() => killAfterCall && freeze()),
  });
  const sessions = createSessions({
    dataDirectory,
    async openWorkspace() {
      const workspace = await openLocalWorkspace(root);
      const writeFile = (...args) =>
        writesLeft-- === 0 ? Promise.reject(new Error('killed')) : workspace.writeFile(...args);
      return { ...workspace, writeFile };
    },
    async equip(_, workspace) {
      const { bash, write_file } = codingTools(workspace);
      const tools = { bash: killable(bash), write_file: killable(write_file) };
      return { model: server.model, tools, permissions: {}, answer: () => ({ reply: 'once' }) };
    },
  });

  let session = await sessions.create({ directory: root });
  async function restart() {
    await session.dispose();
    if (isKilled) {
      rmSync(dataDirectory, { recursive: true });
      cpSync(frozen, dataDirectory, {
        recursive: true,
        preserveTimestamps: true,
        filter: (file) => !/\/lock-[^/]*$/.test(file),
      });
      rmSync(frozen, { recursive: true });
      // A save right after a kill in mid-call can't be told from the call's own write.
      while (!killAfterCall && waiting[0]?.who === 'user') save(waiting.shift());
    }
    [isKilled, killAfterCall] = [false, false];
    session = await sessions.open(session.id);
  }
  async function restore(action, options) {
    writesLeft = writesBeforeKill.pop() ?? Number.POSITIVE_INFINITY;
    for (;;) {
      try {
        return await session[action](options);
      } catch (error) {
        if (error.message === 'killed') await restart();
        else if (error.paths && !options) options = { keep: error.paths };
        else throw error;
      }
    }
  }

  try {
    while (waiting.length > 0) {
      await session.prompt('Go');
      await session.idle();
      if (isKilled) await restart();
    }
    const claimed = session.state.turns.flatMap((turn) => turn.files.map((file) => file.path));
    expect(claimed.filter((name) => !touched.has(name))).toEqual([]);

    const final = folderState();
    while (await restore('undo'));
    for (const [name, { text, mode, absent }] of theirs) {
      if (absent) expect(stateOf(name), name).toBeUndefined();
      if (text) expect(stateOf(name), name).toMatchObject(mode ? { text, mode } : { text });
    }
    while (await restore('redo'));
    expect(folderState()).toEqual(final);

    while (await restore('undo', { force: true }));
    while (await restore('redo', {}));
    expect(folderState()).toEqual(final);
  } finally {
    await Promise.all([session.dispose(), server.dispose()]);
    for (const folder of [root, dataDirectory]) rmSync(folder, { recursive: true });
  }
}

const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 4);

test('no byte or mode of the user is lost, whatever is interleaved', {
  timeout: numRuns * 10_000,
}, async () => {
  await fc.assert(fc.asyncProperty(scenario, play), { numRuns });
});
