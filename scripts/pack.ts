// Packs each public package, as it is built, into the given folder or else into tarballs/.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const names = globSync('packages/*/package.json')
  .map((path) => JSON.parse(readFileSync(path, 'utf8')))
  .flatMap((manifest) => (manifest.private ? [] : manifest.name));
const folder = resolve(process.argv[2] ?? 'tarballs');
const filters = names.map((name) => `--filter=${name}`);
execFileSync('pnpm', [...filters, 'pack', '--silent', '--out', `${folder}/%s.tgz`], { stdio: 'inherit' });
// Without these overrides, pnpm would ask a registry for the layers below a tarball.
const overrides = names.map(
  (name) => `  '${name}': ${JSON.stringify(`file:${folder}/kerf-${name.split('/')[1]}.tgz`)}\n`,
);
writeFileSync(`${folder}/overrides.yaml`, `\noverrides:\n${overrides.join('')}`);
console.log(`Packed ${names.length} packages into ${folder}`);
