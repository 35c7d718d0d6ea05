// Builds the command for `npm install git+…`. Plain JavaScript, since npm runs it with whatever Node the machine has.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

const underNpm = process.env.npm_config_user_agent?.startsWith('npm/');

// npm runs this twice: when it installs its clone, and when it packs it.
if (underNpm && !existsSync('packages/cli/dist/kerf.js')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The flags of the user's own command, such as --global, must not reach the build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|prefix|location|user_agent)$/.test(name),
    ),
  );
  const pnpm = (...args) =>
    execFileSync('npx', ['-y', packageManager, ...args], { env, stdio: ['ignore', 2, 2] });
  rmSync('node_modules', { recursive: true, force: true });
  pnpm('install', '--frozen-lockfile', '--filter', '{.}', '--filter', '@kerf/cli...');
  pnpm('--config.verify-deps-before-run=false', '--filter', '@kerf/ui', '--filter', '@kerf/cli', 'build');
}
