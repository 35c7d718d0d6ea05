import { fileURLToPath } from 'node:url';
import type { ContentBlock } from '@agentclientprotocol/sdk';
import type { Upload } from '@kerf/agent';
import { ValidationError } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';

const NAME_MAX_CHARS = 255;

/** An editor's prompt as a message. A linked file becomes a mention, and so is read under the rules. */
export function readPrompt(blocks: readonly ContentBlock[]): { text: string; uploads: Upload[] } {
  const uploads: Upload[] = [];
  function upload(name: string, bytes: Buffer): string {
    uploads.push({ name: name.slice(-NAME_MAX_CHARS), bytes });
    return `[${name}]`;
  }

  const pieces = blocks.map((block) => {
    switch (block.type) {
      case 'text':
        return block.text;
      case 'image':
        return upload(`image ${uploads.length + 1}`, Buffer.from(block.data, 'base64'));
      case 'resource': {
        const { resource } = block;
        const bytes = 'text' in resource ? Buffer.from(resource.text) : Buffer.from(resource.blob, 'base64');
        // The fragment names the lines of a selection.
        const path = filePath(resource.uri);
        return upload(
          path ? path + (URL.parse(resource.uri)?.hash ?? '') : resource.uri || 'attachment',
          bytes,
        );
      }
      case 'resource_link': {
        const path = filePath(block.uri);
        return path ? `@"${path}"` : block.uri;
      }
      default:
        throw new ValidationError(`Kerf takes text, images and files, and no ${block.type}.`);
    }
  });
  const text = pieces.reduce(
    (all, piece) => (/\S$/.test(all) && /^\S/.test(piece) ? `${all} ${piece}` : all + piece),
    '',
  );
  return { text, uploads };
}

function filePath(uri: string): string | undefined {
  return unlessThrown(() => fileURLToPath(uri));
}
