import { hashBytes } from '@kerf/sandbox/files';

export const IMAGE_MAX_BYTES: number = 5 * 1024 * 1024;
const HELD_MAX_BYTES = 8 * IMAGE_MAX_BYTES;

const IMAGE_TYPES: Record<string, string> = {
  png: 'image/png',
  apng: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

/** The media type of an image that models accept, by its bytes and never by its name. */
export async function imageTypeOf(bytes: Uint8Array): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return type && IMAGE_TYPES[type.ext];
}

/** Keeps an image for `toModelOutput`, drops the oldest past the limit, and gives the image's id. */
export function holdImage(images: Map<string, Buffer>, bytes: Buffer): string {
  const artifactId = hashBytes(bytes).slice(0, 32);
  images.delete(artifactId);
  images.set(artifactId, bytes);
  let held = 0;
  for (const [id, image] of [...images].reverse()) {
    held += image.length;
    if (held > HELD_MAX_BYTES) images.delete(id);
  }
  return artifactId;
}
