import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { asBuffer } from '../secrets/redactor.ts';

export const BOM = '\uFEFF';

/** As in git, a NUL this near the start marks a binary file. After a byte order mark it must be a whole character. */
const BINARY_PROBE = 8000;
const SAMPLE_BYTES = 64 * 1024;

export interface DecodedText {
  /** Without a byte order mark. */
  text: string;
  encoding: string;
}

/** The text of a file, or `undefined` for a binary one. Nothing else names an encoding. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const buffer = asBuffer(bytes);
  const named = isUtf8(buffer) ? 'UTF-8' : chardet.detect(sampleOf(buffer));
  // These bytes go beyond ASCII, and the Encoding Standard gives that name to windows-1252.
  const encoding = named === 'ASCII' ? 'windows-1252' : named;
  if (encoding === null || (encoding !== 'UTF-8' && !iconv.encodingExists(encoding))) return undefined;
  const whole = decodeAs(buffer, encoding);
  if (whole.startsWith(BOM)) {
    return whole.slice(0, BINARY_PROBE).includes('\0') ? undefined : { text: whole.slice(1), encoding };
  }
  return buffer.subarray(0, BINARY_PROBE).includes(0) ? undefined : { text: whole, encoding };
}

/** Keeps a byte order mark. UTF-8 is left to Node, which spares loading the library's tables. */
export function decodeAs(bytes: Buffer, encoding: string): string {
  return encoding === 'UTF-8' ? bytes.toString() : iconv.decode(bytes, encoding, { stripBOM: false });
}

/** Detection is slow, so it gets one block of a long file: that where the bytes stop being ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const start = Math.max(0, first - (first % 4) - SAMPLE_BYTES / 2);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}
