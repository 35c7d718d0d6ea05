import { type ReactNode, useMemo } from 'react';
import { Collapsible } from '../app/collapsible.tsx';
import { Path } from '../app/path.tsx';
import { Output } from './code-block.tsx';
import { DiffLines, type LineReview } from './diff-lines.tsx';
import { countLines, type FileDiff, type LineCounts, readPatch } from './file-diff.ts';
import { revealHidden } from './plain-text.ts';

const INITIALLY_OPEN_FILES = 10;

interface Props {
  patch: string;
  review?: LineReview;
  /** Controls for a file's heading. */
  actions?(file: FileDiff): ReactNode;
}

/** A unified diff, file by file. Comments at its top name the files whose text is left out. */
export function PatchView({ patch, ...rest }: Props): ReactNode {
  const comments = patch.match(/^(# .*\n)*/)?.[0] ?? '';
  return (
    <>
      {comments && <p className="left-out muted">{revealHidden(comments.replace(/^# /gm, ''))}</p>}
      {patch !== comments && <FileDiffs patch={patch.slice(comments.length)} {...rest} />}
    </>
  );
}

function FileDiffs({ patch, review, actions }: Props): ReactNode {
  const files = useMemo(() => readPatch(patch), [patch]);
  if (!files) return <Output text={patch} />;
  return files.map((file, position) => (
    <Collapsible
      key={`${file.change} ${file.path}`}
      className="file-diff"
      initiallyOpen={position < INITIALLY_OPEN_FILES}
      actions={actions?.(file)}
      heading={
        <>
          <Path path={file.path} />
          {file.change && (
            <span className="badge" data-change={file.change}>
              {file.change}
            </span>
          )}
          <span className="grow" />
          <DiffCounts {...countLines(file.lines)} />
        </>
      }
    >
      {file.note && <p className="padded muted file-note">{revealHidden(file.note)}</p>}
      <DiffLines path={file.path} lines={file.lines} initialLines={120} review={review} />
    </Collapsible>
  ));
}

export function DiffCounts({ added, removed }: LineCounts): ReactNode {
  return (
    <span className="diff-counts">
      {added > 0 && <ins>+{added}</ins>}
      {removed > 0 && <del>−{removed}</del>}
    </span>
  );
}
