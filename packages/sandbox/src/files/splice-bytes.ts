import { isUtf8 } from 'node:buffer';
import { ValidationError } from '@kerf/schema';
import { spliceText, splitsCharacter } from '@kerf/schema/text';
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

/** The file with the splices made, and every byte outside them as it was. */
export function spliceBytes(file: TextFile, splices: readonly Splice[]): TextFile {
  const ordered = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const mark = decodeAs(file.bytes.subarray(0, 4), file.encoding).startsWith(BOM) ? BOM : '';
  for (const [index, splice] of ordered.entries()) checkRange(file, splice, ordered[index - 1]?.end ?? 0);
  const text = spliceText(file.text, ordered);
  // Only valid UTF-8 is sure to encode back to the bytes that it came from.
  const lossless = file.encoding === 'UTF-8' && isUtf8(file.bytes) && text.isWellFormed();
  if (lossless) return { ...file, text, bytes: Buffer.from(mark + text) };

  const bytes = copyAround(file, ordered, mark);
  if (file.isGuess) checkNoNewLetter(file, ordered);
  if (decodeAs(bytes, file.encoding) === mark + text) return { ...file, text, bytes };
  throw new ValidationError(
    `${file.path} has bytes beside the edit that are not valid ${file.encoding}, and would garble it. Include them in the text to replace.`,
  );
}

function copyAround(file: TextFile, splices: readonly Splice[], mark: string): Buffer {
  const byteOffset = byteOffsets(file, mark);
  const pieces: Buffer[] = [];
  const encoded = new Map<string, Buffer>();
  let position = 0;
  for (const { start, end, text } of splices) {
    const bytes = encoded.get(text) ?? encode(file, text);
    encoded.set(text, bytes);
    pieces.push(file.bytes.subarray(position, byteOffset(start)), bytes);
    position = byteOffset(end);
  }
  return Buffer.concat([...pieces, file.bytes.subarray(position)]);
}

/** A letter that the file has is written with the bytes that it has there, whatever the encoding really is. */
function checkNoNewLetter({ path, text, encoding }: TextFile, splices: readonly Splice[]): void {
  const letters = new Set([...new Set(splices.map((one) => one.text))].join('').match(/\P{ASCII}/gu));
  const letter = [...letters].find((one) => !text.includes(one));
  if (!letter) return;
  throw new ValidationError(
    `${path} is not UTF-8, and ${encoding} is only a guess, so ${JSON.stringify(letter)} could be written wrongly. Nothing was changed. ` +
      "Use ASCII or an escape, or find out the file's encoding and write it with a command, such as iconv.",
  );
}

function checkRange({ path, text }: TextFile, { start, end }: Splice, least: number): void {
  if (!(least <= start && start <= end && end <= text.length)) {
    throw new ValidationError(`The edits of ${path} overlap or lie outside it. Make them one at a time.`);
  }
  if (splitsCharacter(text, start) || splitsCharacter(text, end)) {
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

/** Turns offsets into the text, given in rising order, into byte offsets, by counting what the decoder takes in. */
function byteOffsets({ bytes, encoding, text }: TextFile, mark: string): (textOffset: number) => number {
  if (!mark && bytes.length === text.length) return (target) => target;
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
