import type { FileStat, Workspace } from '@kerf/sandbox';
import { redactBytes, redactorOf } from '@kerf/sandbox/secrets';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import { READ_MAX_CHARS } from '../../limits.ts';
import { type Excerpt, linesBefore, type Position, positionAfter, START } from './page.ts';

const BLOCK_BYTES = 512 * 1024;

interface Block {
  start: number;
  end: number;
  origin: Position;
}

interface LogIndex {
  /** Changes when the file does. */
  version: string;
  blocks: Block[];
  totalLines: number;
}

/** The log that was read last, so that paging through it scans it once. */
const indexes = new WeakMap<Workspace, LogIndex>();

/** The part of a UTF-8 log that holds the page at `from`. Only a few blocks are in memory at a time. */
export async function logExcerpt(
  call: WorkspaceCall,
  path: string,
  stat: FileStat,
  from: Position,
): Promise<Excerpt> {
  const { workspace } = call;
  const version = `${stat.size} ${stat.mtimeMs} ${path}`;
  const known = indexes.get(workspace);
  const index = known?.version === version ? known : { version, ...(await scan(call, path, stat.size)) };
  indexes.set(workspace, index);

  const first = index.blocks.findLastIndex(
    ({ origin }) => origin.line < from.line || (origin.line === from.line && origin.column <= from.column),
  );
  let text = '';
  let needed: number | undefined;
  for (const block of index.blocks.slice(first)) {
    text += (await readRedacted(workspace, path, block)).toString();
    needed ??= text.length + READ_MAX_CHARS;
    if (text.length > needed) break;
  }
  return {
    text,
    origin: index.blocks[first]?.origin ?? START,
    lineBreak: '\n',
    totalLines: index.totalLines,
  };
}

async function scan(
  { workspace, signal }: WorkspaceCall,
  path: string,
  size: number,
): Promise<Omit<LogIndex, 'version'>> {
  const blocks: Block[] = [];
  let origin = START;
  for (let start = 0; start < size; ) {
    signal?.throwIfAborted();
    const end = Math.min(size, await characterStart(workspace, path, start + BLOCK_BYTES));
    const block = { start, end, origin };
    blocks.push(block);
    origin = positionAfter(origin, (await readRedacted(workspace, path, block)).toString(), '\n');
    start = end;
  }
  return { blocks, totalLines: linesBefore(origin) };
}

/** The first offset from `offset` that is not inside a character. */
async function characterStart(workspace: Workspace, path: string, offset: number): Promise<number> {
  const bytes = await workspace.readBytes(path, { offset, length: 3 });
  const lead = bytes.findIndex((byte) => (byte & 0xc0) !== 0x80);
  return offset + (lead < 0 ? bytes.length : lead);
}

/** Reads a range of a file with no part of a secret in it, wherever the range starts and ends. */
async function readRedacted(workspace: Workspace, path: string, range: Block): Promise<Buffer> {
  const redactor = redactorOf(workspace);
  const reach = redactor?.reach ?? 0;
  const offset = Math.max(0, range.start - reach);
  const bytes = await workspace.readBytes(path, { offset, length: range.end + reach - offset });
  return redactBytes(redactor, bytes, { start: range.start - offset, end: range.end - offset });
}
