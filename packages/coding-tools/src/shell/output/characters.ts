const continues = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The first offset from `offset` that is not inside a UTF-8 character. */
export function characterStart(bytes: Uint8Array, offset: number): number {
  let start = offset;
  while (start < offset + 3 && continues(bytes[start])) start++;
  return start;
}

/** The last offset up to `offset` before which no UTF-8 character is unfinished. */
export function characterEnd(bytes: Uint8Array, offset: number): number {
  for (let back = 1; back <= Math.min(3, offset); back++) {
    const byte = bytes[offset - back] ?? 0;
    // A first byte has a leading one for each byte of its character.
    if (!continues(byte)) return Math.clz32(~byte << 24) > back ? offset - back : offset;
  }
  return offset;
}
