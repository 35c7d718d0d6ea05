// What load-oxc.ts uses of modules that come without types.

declare module '@napi-rs/wasm-runtime' {
  type Imports = Record<string, object>;

  export const emnapiAsyncWorkPlugin: object;
  export const emnapiTSFNPlugin: object;
  export const WASI: new (options: { version: 'preview1' }) => object;
  export function createContext(): object;
  export function instantiateNapiModule(
    wasm: Uint8Array,
    options: {
      context: object;
      wasi: object;
      plugins: object[];
      overwriteImports(imports: Imports): Imports;
      beforeInit(source: { instance: { exports: Record<string, () => void> } }): void;
    },
  ): Promise<{
    napiModule: { exports: { parseSync(path: string, text: string, options: unknown): object } };
  }>;
}

declare module 'oxc-parser/src-js/generated/visit/keys' {
  export { visitorKeys as default } from 'oxc-parser';
}

declare module 'oxc-parser/src-js/wrap' {
  export function wrap(result: object): import('oxc-parser').ParseResult;
}

/** Node has it, but TypeScript declares it only with the browser's globals. */
declare namespace WebAssembly {
  const Memory: new (pages: { initial: number; maximum: number }) => object;
}
