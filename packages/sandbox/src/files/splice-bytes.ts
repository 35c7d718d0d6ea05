import { isUtf8 } from 'node:buffer';
import { ValidationError } from '@kerf/schema';
import iconv from 'iconv-lite';
import { BOM, type DecodedText, decodeAs } from './text.ts';

/** Replaces a range of a file's decoded text. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export interface TextFile extends DecodedText {
  path: string;
  bytes: Buffer;
}

/** The file with the splices made. Every byte outside them is copied, never decoded and encoded again. */
export function spliceBytes(file: TextFile, splices: readonly Splice[]): TextFile {
  const valid = file.encoding === 'UTF-8' && isUtf8(file.bytes);
  const mark = decodeAs(file.bytes.subarray(0, 4), file.encoding).startsWith(BOM) ? BOM : '';
  const byteOffset = valid ? utf8Offsets(file, mark) : decodedOffsets(file, mark);
  const pieces: Buffer[] = [];
  let text = '';
  let done = { text: 0, bytes: 0 };
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    checkRange(file, splice, done.text);
    pieces.push(file.bytes.subarray(done.bytes, byteOffset(splice.start)), encode(file, splice.text));
    text += file.text.slice(done.text, splice.start) + splice.text;
    done = { text: splice.end, bytes: byteOffset(splice.end) };
  }
  text += file.text.slice(done.text);
  const bytes = Buffer.concat([...pieces, file.bytes.subarray(done.bytes)]);
  if (!valid && decodeAs(bytes, file.encoding) !== mark + text) {
    throw new ValidationError(
      `${file.path} has bytes beside the edit that are not valid ${file.encoding}, and would garble it. Include them in the text to replace.`,
    );
  }
  return { ...file, bytes, text };
}

function checkRange({ path, text }: TextFile, { start, end }: Splice, least: number): void {
  if (!(least <= start && start <= end && end <= text.length)) {
    throw new ValidationError(`The edits of ${path} overlap or lie outside it. Make them one at a time.`);
  }
  if ([start, end].some((offset) => (text.codePointAt(offset - 1) ?? 0) > 0xffff)) {
    throw new ValidationError(`The edit would split a character of ${path}. Replace whole characters.`);
  }
}

function encode({ path, encoding }: TextFile, text: string): Buffer {
  const bytesOf = (part: string): Buffer =>
    encoding === 'UTF-8' ? Buffer.from(part) : iconv.encode(part, encoding);
  const bytes = bytesOf(text);
  if (decodeAs(bytes, encoding) === text) return bytes;
  const lost = [...text].find((character) => decodeAs(bytesOf(character), encoding) !== character);
  throw new ValidationError(
    `${path} is encoded as ${encoding}, which can't hold ${JSON.stringify(lost ?? text)}. Nothing was changed. Use an escape or another character.`,
  );
}

/** Turns offsets into the text, given in rising order, into offsets into the bytes. */
type ByteOffsets = (textOffset: number) => number;

function utf8Offsets({ text }: TextFile, mark: string): ByteOffsets {
  let units = 0;
  let bytes = Buffer.byteLength(mark);
  return (target) => {
    bytes += Buffer.byteLength(text.slice(units, target));
    units = target;
    return bytes;
  };
}

/** Counts what the decoder takes in, since text need not encode back to the bytes that it came from. */
function decodedOffsets({ bytes, encoding }: TextFile, mark: string): ByteOffsets {
  const decoder = iconv.getDecoder(encoding as iconv.Encoding, { stripBOM: false });
  let units = -mark.length;
  let taken = 0;
  return (target) => {
    while (units < target && taken < bytes.length) {
      // A byte gives at most one unit, but the decoder may be holding a few.
      const step = Math.max(1, target - units - 4);
      units += decoder.write(bytes.subarray(taken, taken + step)).length;
      taken += step;
    }
    // A broken sequence comes out only together with the byte after it.
    return taken - Math.max(0, units - target);
  };
}
