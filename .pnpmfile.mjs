/** Finishes each manifest as it goes into a tarball. */
function beforePacking(manifest) {
  // The command bundles Kerf's packages. It lists them only so that changesets releases it with each of them.
  if (manifest.name === '@kerf/cli') {
    const needed = Object.entries(manifest.dependencies).filter(([name]) => !name.startsWith('@kerf/'));
    manifest.dependencies = Object.fromEntries(needed);
  }
  // Provenance is refused unless this names the repository whose workflow publishes.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (repository) {
    const directory = manifest.name.replace('@kerf', 'packages');
    manifest.repository = { type: 'git', url: `git+${server}/${repository}.git`, directory };
  }
  return { ...manifest, devDependencies: undefined, scripts: undefined };
}

export const hooks = { beforePacking };
