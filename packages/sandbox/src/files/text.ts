import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { asBuffer } from '../secrets/redactor.ts';

export const BOM = '\uFEFF';

/** As in git, a NUL this near the start marks a binary file. After a byte order mark it must be a whole character. */
const BINARY_PROBE = 8000;
const SAMPLE_BYTES = 64 * 1024;
/** Nothing lower can be trusted: English code makes any Latin code page look like Latin-1, with a confidence of 98. */
const CERTAIN = 100;

export interface DecodedText {
  /** Without a byte order mark. */
  text: string;
  encoding: string;
  /** Other encodings fit the bytes too, so letters beyond ASCII may be the wrong ones. */
  isGuess?: boolean;
}

/** The text of a file, or `undefined` for a binary one. Nothing else names an encoding. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const buffer = asBuffer(bytes);
  const [match] = isUtf8(buffer)
    ? [{ name: 'UTF-8', confidence: CERTAIN }]
    : chardet.analyse(sampleOf(buffer));
  if (!match) return undefined;
  // These bytes go beyond ASCII, and the Encoding Standard gives that name to windows-1252.
  const encoding = match.name === 'ASCII' ? 'windows-1252' : match.name;
  if (encoding !== 'UTF-8' && !iconv.encodingExists(encoding)) return undefined;
  const whole = decodeAs(buffer, encoding);
  if (whole.startsWith(BOM)) {
    return whole.slice(0, BINARY_PROBE).includes('\0') ? undefined : { text: whole.slice(1), encoding };
  }
  if (buffer.subarray(0, BINARY_PROBE).includes(0)) return undefined;
  const isGuess = encoding !== 'UTF-8' && (match.confidence < CERTAIN || match.name === 'ASCII');
  return { text: whole, encoding, ...(isGuess && { isGuess }) };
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
