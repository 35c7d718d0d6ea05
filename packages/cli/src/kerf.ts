#!/usr/bin/env node
// Old versions of Node must be able to parse this file, so the rest is imported only after the check.
import module from 'node:module';

const OLDEST_NODE = 22;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(
    `kerf needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}. Get a newer one from https://nodejs.org.`,
  );
  process.exitCode = 2;
} else {
  module.enableCompileCache?.();
  void import('./main.ts').then(({ main }) => main(process.argv.slice(2)));
}
