#!/usr/bin/env node
// Old versions of Node must be able to parse this file, so the rest is imported only after the check.
import module from 'node:module';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 22 || (major === 22 && minor < 19)) {
  console.error(
    `kerf needs Node 22.19 or later, and this is Node ${process.versions.node}. Get a newer one from https://nodejs.org.`,
  );
  process.exitCode = 2;
} else {
  enableOwnCompileCache();
  void import('./main.ts').then(({ main }) => main(process.argv.slice(2)));
}

/** Node's default folder is one for all users, so whoever made it could choose the bytecode that Kerf runs. */
function enableOwnCompileCache(): void {
  const { lstatSync, mkdirSync } = process.getBuiltinModule('node:fs');
  const user = process.getuid?.();
  const folder = `${process.getBuiltinModule('node:os').tmpdir()}/kerf-bytecode-${user}`;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(folder);
    if (uid === user && (mode & 0o077) === 0) module.enableCompileCache(folder);
  } catch {
    // The start is only slower.
  }
}
