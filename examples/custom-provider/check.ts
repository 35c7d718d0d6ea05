import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { providerSuite } from '@kerf/sandbox/testing';
import { namespaceSandbox } from './provider.ts';

const store = mkdtempSync(`${tmpdir()}/namespace-sandbox-`);
after(() => rmSync(store, { recursive: true }));

for (const { name, run } of providerSuite(() => namespaceSandbox(store))) test(name, run);
