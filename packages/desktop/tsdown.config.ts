import { defineConfig, type UserConfig } from 'tsdown';

const shared: UserConfig = {
  dts: false,
  fixedExtension: false,
  logLevel: 'warn',
  deps: { neverBundle: ['electron'], onlyBundle: false },
};

export default defineConfig([
  { ...shared, entry: ['src/main.ts', 'src/sidecar.ts'] },
  // A sandboxed preload script can't be a module.
  { ...shared, entry: 'src/preload.ts', format: 'cjs', checks: { legacyCjs: false } },
]);
