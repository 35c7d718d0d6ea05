import { FilePen, FilePlus, FileText, GitCompare } from 'lucide-react';
import { z } from 'zod';
import { DiffCounts, DiffLines, PatchView } from '../code/diff-view.tsx';
import { compareEdits, numberedLines } from '../code/file-diff.ts';
import { type CardMaker, inputText, outputOf } from './card.ts';

const LINES_AT_FIRST = 24;

const replacement = z.object({ oldString: z.string(), newString: z.string() });
const editsSchema = z.union([
  replacement.transform((edit) => [edit]),
  z.object({ edits: z.array(replacement) }).transform(({ edits }) => edits),
]);
const pageSchema = z.object({ content: z.string(), startLine: z.number(), endLine: z.number() });

export const readCard: CardMaker = (call) => {
  const path = inputText(call, 'path') ?? '';
  const page = outputOf(call, pageSchema);
  const card = { icon: FileText, verb: 'Read', subject: path };
  if (!page?.content) return card;
  const lines = numberedLines(page.content, 'same', page.startLine);
  return {
    ...card,
    outcome: `lines ${page.startLine}–${page.endLine}`,
    body: <DiffLines path={path} lines={lines} atFirst={LINES_AT_FIRST} />,
  };
};

export const editCard: CardMaker = (call) => {
  const path = inputText(call, 'path') ?? '';
  const edits = editsSchema.safeParse(call.input).data;
  if (!edits) return undefined;
  const lines = compareEdits(edits);
  return {
    icon: FilePen,
    verb: 'Edit',
    subject: path,
    outcome: <DiffCounts lines={lines} />,
    body: <DiffLines path={path} lines={lines} atFirst={LINES_AT_FIRST} />,
    open: true,
  };
};

export const writeCard: CardMaker = (call) => {
  const path = inputText(call, 'path') ?? '';
  const card = { icon: FilePlus, verb: 'Write', subject: path };
  if (inputText(call, 'encoding') === 'base64') return card;
  const lines = numberedLines(inputText(call, 'content') ?? '', 'added', 1);
  return {
    ...card,
    outcome: <DiffCounts lines={lines} />,
    body: <DiffLines path={path} lines={lines} atFirst={LINES_AT_FIRST / 2} />,
    open: true,
  };
};

export const gitDiffCard: CardMaker = (call) => {
  const diff = outputOf(call, z.object({ diff: z.string() }))?.diff;
  return {
    icon: GitCompare,
    verb: 'Diff',
    subject: inputText(call, 'path'),
    body: diff ? <PatchView patch={diff} /> : undefined,
  };
};
