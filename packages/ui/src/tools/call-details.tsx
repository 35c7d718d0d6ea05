import { type CallView, type ToolCall, todoSchema, verificationSchema } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { VerificationBadge, VerificationView } from '../changes/verification.tsx';
import { CommandLine, Output } from '../code/code-block.tsx';
import { DiffLines } from '../code/diff-lines.tsx';
import { DiffCounts, PatchView } from '../code/diff-view.tsx';
import { compareEdits, countLines, type FileDiff, numberedLines } from '../code/file-diff.ts';
import { useSession } from '../thread/session-store.ts';
import { TodoItems } from '../thread/todo-list.tsx';
import { ImpactGraph, impactSchema } from './impact-graph.tsx';

const INITIAL_LINES = 24;
/** More matches or files than these stay folded. */
const OPEN_MAX_MATCHES = 8;
const OPEN_MAX_FILES = 3;
/** A longer command does not fit its heading, and is shown whole below it. */
const HEADING_MAX_CHARS = 60;

const matchesSchema = z.array(z.object({ path: z.string(), line: z.number(), text: z.string() })).min(1);
const pageSchema = z.object({ content: z.string().min(1), startLine: z.number() });
const countsSchema = z.object({ added: z.number(), removed: z.number() });
const streamsSchema = z.object({ stdout: z.string(), stderr: z.string() });

interface Details {
  body: ReactNode;
  /** Replaces the view's outcome in the heading. */
  outcome?: ReactNode;
  /** Whether the body starts unfolded. */
  open?: boolean;
}

/** What goes under a call's heading. It is chosen by the view and the shape of the output, never by the tool's name. */
export function detailsOf(call: ToolCall, view: CallView): Details {
  const { kind, subject = '', edits, diff } = view;
  const output = Object(call.result?.output);
  if (diff && !edits?.length) {
    const files = diff.match(/^\+\+\+ /gm)?.length ?? 0;
    return { body: <PatchView patch={diff} />, open: kind === 'edit' && files <= OPEN_MAX_FILES };
  }
  if (edits?.length) {
    const files = compareEdits(edits);
    // Lines after the first warn the model of a fault, such as a broken caller. Instructions may follow those.
    const warning = call.result?.text
      .split('\n\nRepository instructions.', 1)
      .join()
      .replace(/.*/, '')
      .trim();
    const body = (
      <>
        <FileLines files={files} named={files.length > 1} />
        {warning && <Output text={warning} />}
      </>
    );
    // The input does not say how often a replacement was made, or what a write replaced.
    const counts =
      countsSchema.safeParse(output.lines).data ?? countLines(files.flatMap(({ lines }) => lines));
    return { body, outcome: <DiffCounts {...counts} />, open: true };
  }
  const verification = verificationSchema.safeParse(output).data;
  if (verification) {
    return {
      body: <VerificationView verification={verification} />,
      outcome: <VerificationBadge verification={verification} />,
      open: verification.status !== 'passed',
    };
  }
  if (kind === 'execute' && typeof output.job === 'string' && output.job !== subject)
    return { body: <CommandLine command={subject} />, outcome: 'in the background' };
  if (kind === 'execute' || call.subagentID)
    return { body: <CommandDetails call={call} command={subject} />, open: kind === 'execute' };
  const impact = impactSchema.safeParse(output).data;
  if (impact) {
    const outcome = counted(Object.values(impact).flat().length, 'dependent');
    return { body: <ImpactGraph target={subject} impact={impact} />, outcome, open: true };
  }
  const matches = matchesSchema.safeParse(output.matches).data;
  if (matches) {
    const files = [...Map.groupBy(matches, ({ path }) => path)].map(
      ([path, group]): FileDiff => ({
        path,
        lines: group.map(({ line, text }) => ({ kind: 'same', number: line, text: text.trim() })),
      }),
    );
    return { body: <FileLines files={files} named />, open: matches.length <= OPEN_MAX_MATCHES };
  }
  const page = pageSchema.safeParse(output).data;
  if (page)
    return {
      body: (
        <FileLines files={[{ path: subject, lines: numberedLines(page.content, 'same', page.startLine) }]} />
      ),
    };
  const todos = z.array(todoSchema).safeParse(Object(call.input).todos).data;
  if (todos) return { body: <TodoItems todos={todos} /> };
  // The heading says all of the input only when the subject is its one value.
  const input =
    Object.values(Object(call.input)).some((value) => value !== subject) &&
    JSON.stringify(call.input, null, 2);
  return {
    body: <Output text={[input, call.result?.text ?? 'No result yet.'].filter(Boolean).join('\n\n')} />,
  };
}

function FileLines({ files, named }: { files: FileDiff[]; named?: boolean }): ReactNode {
  return files.map((file) => (
    <div key={file.path} className={named ? 'matches' : undefined}>
      {named && <p className="mono muted">{file.path}</p>}
      <DiffLines path={file.path} lines={file.lines} initialLines={INITIAL_LINES} />
    </div>
  ));
}

function CommandDetails({ call, command }: { call: ToolCall; command: string }): ReactNode {
  const live = useSession(
    ({ deltas }) =>
      deltas.find((delta) => delta.type === 'output.delta' && delta.callID === call.callID)?.text,
  );
  const streams = streamsSchema.safeParse(call.result?.output).data;
  const text = streams
    ? [streams.stdout.trimEnd(), streams.stderr].filter(Boolean).join('\n')
    : (call.result?.text ?? live);
  return (
    <>
      {(command.length > HEADING_MAX_CHARS || command.includes('\n')) && <CommandLine command={command} />}
      {text && <Output text={text} fromEnd />}
    </>
  );
}
