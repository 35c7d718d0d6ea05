const NAMED_FILES = 20;

/** The first few paths, and how many more there are. */
export function nameFiles(paths: readonly string[]): string {
  const more = paths.length - NAMED_FILES;
  return paths.slice(0, NAMED_FILES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
