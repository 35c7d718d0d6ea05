// Packs each public package, as it is built, into the given folder or else into tarballs/.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const names = globSync('packages/*/package.json')
  .map((path) => JSON.parse(readFileSync(path, 'utf8')))
  .flatMap((manifest) => (manifest.private ? [] : manifest.name));
const folder = resolve(process.argv[2] ?? 'tarballs');
const filters = names.map((name) => `--filter=${name}`);
execFileSync('pnpm', [...filters, 'pack', '--silent', '--out', `${folder}/%s.tgz`], { stdio: 'inherit' });
console.log(`Packed ${names.length} packages into ${folder}`);
