import type { Entry } from 'fast-glob';

/** The files and links below a folder. It enters no link, and lists nothing in a folder named in `skip`. */
export async function* walk(directory: string, skip: readonly string[]): AsyncIterable<string> {
  const { default: glob } = await import('fast-glob');
  // Only a single `*` matches a name with a line break in it.
  const entries = glob.stream(['**/*', '**/*/**/*'], {
    cwd: directory,
    dot: true,
    followSymbolicLinks: false,
    // Asking for files only would leave out links.
    onlyFiles: false,
    objectMode: true,
    unique: false,
    suppressErrors: true,
    // `name/**` would also hide a file of that name. This leaves one level to drop below.
    ignore: skip.map((name) => `**/${glob.escapePath(name)}/*/**`),
  }) as unknown as AsyncIterable<Entry>;
  for await (const { path, dirent } of entries) {
    const skipped = skip.includes(path.split('/').at(-2) ?? '');
    if (!skipped && (dirent.isFile() || dirent.isSymbolicLink())) yield path;
  }
}
