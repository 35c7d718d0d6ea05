import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { providerSuite } from '@kerf/sandbox/testing';
import { folderSandbox } from './provider.ts';

const store = mkdtempSync(`${tmpdir()}/folder-sandbox-`);
after(() => rmSync(store, { recursive: true }));

for (const { name, run } of providerSuite(() => folderSandbox(store))) test(name, run);
