import { counted } from '@kerf/schema/text';
import { Plus } from 'lucide-react';
import { type CSSProperties, Fragment, type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { changedWords } from './changed-words.ts';
import type { DiffLine, FileDiff } from './file-diff.ts';
import { Highlight, languageOf } from './highlight.tsx';
import { revealHidden } from './plain-text.ts';
import { pairLines } from './side-by-side.ts';

const LINES_PER_CLICK = 500;
const SIGNS = { added: '+', removed: '−', same: '', gap: '' };

/** What a review adds to the lines of a diff. */
export interface LineReview {
  split: boolean;
  onComment(path: string, line: DiffLine): void;
  below(path: string, line: DiffLine): ReactNode;
}

interface Props extends Pick<FileDiff, 'path' | 'lines'> {
  initialLines: number;
  review?: LineReview;
}

export function DiffLines({ path, lines, initialLines, review }: Props): ReactNode {
  const [limit, setLimit] = useState(initialLines);
  const shown = useMemo(
    () => lines.slice(0, limit).map((line) => ({ ...line, text: revealHidden(line.text) })),
    [lines, limit],
  );
  const marks = useMemo(() => changedWords(shown), [shown]);
  if (lines.length === 0) return null;
  // The file is one stop for Tab, and the arrows go on from there.
  const entry = shown.find(({ kind }) => kind !== 'same');
  // A file that is all new, or all gone, has nothing to put on the other side.
  const isSplit = review?.split && shown.some(({ kind }) => kind !== shown[0]?.kind);

  function draw(line: DiffLine | undefined, isLeft = false): ReactNode {
    if (!line) return <div className="line" data-kind="none" />;
    const isEcho = isLeft && line.kind === 'same';
    return (
      <div className="line" data-kind={line.kind}>
        {line.number !== undefined && <span className="number">{isEcho ? line.oldNumber : line.number}</span>}
        <span className="sign">{SIGNS[line.kind]}</span>
        <span className="text" style={hangingIndent(line.text)}>
          <Highlight code={line.text} language={languageOf(path)} marked={marks.get(line)} />
        </span>
        {review && line.number !== undefined && !isEcho && (
          <button
            type="button"
            className="add-comment"
            aria-label={`Comment on ${line.kind === 'removed' ? 'removed ' : ''}line ${line.number}`}
            tabIndex={line === entry ? 0 : -1}
            onClick={() => review.onComment(path, line)}
            onKeyDown={moveToNextLine}
          >
            <Plus />
          </button>
        )}
      </div>
    );
  }

  const rows = isSplit ? pairLines(shown) : shown.map((line) => [line]);
  return (
    <div className="diff">
      {[...rows.entries()].map(([position, row]) => (
        <Fragment key={position}>
          {isSplit ? (
            <div className="pair">
              {draw(row[0], true)}
              {draw(row[1])}
            </div>
          ) : (
            draw(row[0])
          )}
          {review && row[0] && review.below(path, row[0])}
          {review && row[1] && row[1] !== row[0] && review.below(path, row[1])}
        </Fragment>
      ))}
      {lines.length > limit && (
        <button type="button" className="more" onClick={() => setLimit(limit + LINES_PER_CLICK)}>
          {counted(lines.length - limit, 'more line')}
        </button>
      )}
    </div>
  );
}

function moveToNextLine(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const all = [...document.querySelectorAll<HTMLElement>('.add-comment')];
  all[all.indexOf(event.currentTarget) + step]?.focus();
}

/** A line that wraps carries on to the right of where it began, so that the code keeps its shape. */
function hangingIndent(text: string): CSSProperties {
  const columns = Math.min(text.replaceAll('\t', '    ').search(/\S|$/), 16);
  return { textIndent: `${columns + 2}ch hanging` };
}
