import { createRequire } from 'node:module';
import type { Rolldown } from 'tsdown';

/** Large libraries that Kerf calls without awaiting, so its source can't use `import()`. Few runs need them. */
const LIBRARIES = /^(chardet|iconv-lite)$/;
const CHUNK = /^\.\/lazy-[\w-]+\.cjs$/;
const STAND_IN = '\0lazy:';

/** Gives each a chunk of its own, which is loaded when a member of its default export is first read. */
export const lazyLibraries: Rolldown.Plugin = {
  name: 'kerf-lazy-libraries',
  resolveId: {
    order: 'pre',
    filter: { id: [LIBRARIES, CHUNK] },
    handler(id, importer) {
      if (CHUNK.test(id)) return { id, external: true };
      if (!importer || importer.includes('/node_modules/')) return;
      this.emitFile({ type: 'chunk', id: createRequire(importer).resolve(id), fileName: `lazy-${id}.cjs` });
      return STAND_IN + id;
    },
  },
  load(id) {
    if (!id.startsWith(STAND_IN)) return;
    const chunk = JSON.stringify(`./lazy-${id.slice(STAND_IN.length)}.cjs`);
    return `export default new Proxy({}, { get: (_, name) => require(${chunk})[name] });`;
  },
};
