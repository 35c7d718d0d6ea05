import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Rolldown } from 'tsdown';

const LOOKUP = /import\.meta\.resolve\(['"]unpdf\/pdfjs['"]\)/;
const AS_URL = '.as-url';

/** A worker imports PDF.js by its URL. A bundle has no such file beside it, so it carries the library as a data URL. */
export const inlinePdfLibrary: Rolldown.Plugin = {
  name: 'kerf-inline-pdf-library',
  transform: {
    filter: { code: LOOKUP },
    handler(code, id): string {
      const library = createRequire(id).resolve('unpdf/pdfjs') + AS_URL;
      return `import pdfLibrary from ${JSON.stringify(library)};${code.replace(LOOKUP, 'pdfLibrary')}`;
    },
  },
  resolveId: (id) => (id.endsWith(AS_URL) ? id : undefined),
  load(id) {
    if (!id.endsWith(AS_URL)) return;
    // Without a name, each line of a stack trace would hold the whole URL.
    const source = `${readFileSync(id.slice(0, -AS_URL.length), 'utf8')}\n//# sourceURL=pdfjs.mjs`;
    const url = `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`;
    return { code: `export default '${url}';`, moduleType: 'js' };
  },
};
