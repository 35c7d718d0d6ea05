import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';

const PRELOAD = `const fs = require('node:fs');
const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => {
  if (String(path).endsWith('.cjs')) fs.appendFileSync(__dirname + '/loaded', path + '\\n');
  return readFileSync(path, ...rest);
};`;

/** `env` makes the command note each chunk that it loads, and `code` gives their text. */
export function recordLoads() {
  const folder = temporaryFolder();
  writeFiles(folder, { 'preload.cjs': PRELOAD });
  const paths = () => readFileSync(join(folder, 'loaded'), 'utf8').trim().split('\n');
  return {
    env: { NODE_OPTIONS: `--require=${join(folder, 'preload.cjs')}` },
    code: () =>
      paths()
        .map((path) => readFileSync(path, 'utf8'))
        .join(),
  };
}
