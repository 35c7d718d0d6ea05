import {
  createContext,
  emnapiAsyncWorkPlugin,
  emnapiTSFNPlugin,
  instantiateNapiModule,
  WASI,
} from '@napi-rs/wasm-runtime';
import visitorKeys from 'oxc-parser/src-js/generated/visit/keys';
import { wrap } from 'oxc-parser/src-js/wrap';
import wasm from 'oxc-parser/wasm.wasm';
import { once } from '../../../insight/src/memoize.ts';
import type { Oxc } from '../../../insight/src/syntax/script/load-oxc.ts';

/** In pages of 64 KiB. The first figure is the least that the module takes. */
const MEMORY = { initial: 1024, maximum: 65_536 };

/** The parser of JS and TS, from the wasm build that its package carries. */
export const loadOxc: () => Promise<Oxc> = once(async (): Promise<Oxc> => {
  const memory = new WebAssembly.Memory(MEMORY);
  const { napiModule } = await instantiateNapiModule(wasm(), {
    context: createContext(),
    wasi: new WASI({ version: 'preview1' }),
    plugins: [emnapiAsyncWorkPlugin, emnapiTSFNPlugin],
    overwriteImports: (imports) => ({
      ...imports,
      env: { ...imports.env, ...imports.napi, ...imports.emnapi, memory },
    }),
    beforeInit({ instance }) {
      for (const [name, register] of Object.entries(instance.exports)) {
        if (name.startsWith('__napi_register__')) register();
      }
    },
  });
  return {
    parseSync: (path, text, options) => wrap(napiModule.exports.parseSync(path, text, options)),
    rawTransferSupported: () => false,
    visitorKeys,
  };
});
