import type { Readable } from 'node:stream';
import { StreamMessageReader } from 'vscode-languageserver-protocol/node';

export function messageReader(output: Readable): StreamMessageReader {
  const reader = new StreamMessageReader(output);
  // If a server is ended in the middle of a message, this timer would repeat, and the process would never exit.
  reader.partialMessageTimeout = 0;
  return reader;
}
