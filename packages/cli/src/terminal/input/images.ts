import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unlessThrown } from '@kerf/schema/parse';

export interface Attachments {
  attach: string[];
  uploads: { name: string; bytes: Uint8Array }[];
}

export interface Images {
  /** Keeps a path or the bytes of an image, and returns the label that stands for it in a message. */
  add(image: string | Uint8Array): string;
  /** Those whose labels are in `text`. */
  in(text: string): Attachments;
}

export function createImages(): Images {
  const images: (string | Uint8Array)[] = [];
  return {
    add: (image) => `[image #${images.push(image)}]`,
    in(text) {
      const found: Attachments = { attach: [], uploads: [] };
      for (const [index, image] of images.entries()) {
        if (!text.includes(`[image #${index + 1}]`)) continue;
        if (typeof image === 'string') found.attach.push(image);
        else found.uploads.push({ name: `image-${index + 1}.png`, bytes: image });
      }
      return found;
    },
  };
}

/** The images that were dropped on the window. A terminal pastes their paths: quoted, escaped or as URLs. */
export function droppedImages(pasted: string): string[] | undefined {
  if (pasted.length > 10_000) return undefined;
  const words = [...pasted.matchAll(/'([^']+)'|"([^"]+)"|((?:\\.|\S)+)/g)].map(
    ([, single, double, bare = '']) => single ?? double ?? bare.replace(/\\(.)/g, '$1'),
  );
  return [[pasted.trim()], words]
    .map((paths) => paths.map((path) => unlessThrown(() => fileURLToPath(path)) ?? path))
    .find((paths) => paths.length > 0 && paths.every(isImageFile));
}

function isImageFile(path: string): boolean {
  return (
    isAbsolute(path) &&
    /\.(png|jpe?g|gif|webp)$/i.test(path) &&
    unlessThrown(() => statSync(path).isFile()) === true
  );
}
