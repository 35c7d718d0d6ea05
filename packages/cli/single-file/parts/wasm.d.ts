/** The build embeds each wasm file compressed, behind a function that gives its bytes. */
declare module '*.wasm' {
  const unpack: () => Uint8Array<ArrayBuffer>;
  export default unpack;
}
