import { counted } from '@kerf/schema/text';
import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import { Collapsible } from '../app/collapsible.tsx';
import { changedWords } from './changed-words.ts';
import { Output } from './code-block.tsx';
import { type DiffLine, type FileDiff, readPatch } from './file-diff.ts';
import { Highlight, languageOf } from './highlight.tsx';
import { revealHidden } from './plain-text.ts';

const INITIALLY_OPEN_FILES = 10;
const LINES_PER_CLICK = 500;
const SIGNS = { added: '+', removed: '−', same: '', gap: '' };

/** A unified diff, file by file. Comments at its top name the files whose text is left out. */
export function PatchView({ patch }: { patch: string }): ReactNode {
  const comments = patch.match(/^(# .*\n)*/)?.[0] ?? '';
  return (
    <>
      {comments && <p className="left-out muted">{revealHidden(comments.replace(/^# /gm, ''))}</p>}
      {patch !== comments && <FileDiffs patch={patch.slice(comments.length)} />}
    </>
  );
}

function FileDiffs({ patch }: { patch: string }): ReactNode {
  const files = useMemo(() => readPatch(patch), [patch]);
  if (!files) return <Output text={patch} />;
  return [...files.entries()].map(([position, file]) => (
    <Collapsible
      key={position}
      className="file-diff"
      initiallyOpen={position < INITIALLY_OPEN_FILES}
      heading={
        <>
          <span className="grow clip mono">{revealHidden(file.path)}</span>
          <DiffCounts lines={file.lines} />
        </>
      }
    >
      <DiffLines {...file} initialLines={120} />
    </Collapsible>
  ));
}

export function DiffCounts({ lines }: { lines: readonly DiffLine[] }): ReactNode {
  const count = (kind: DiffLine['kind']): number => lines.filter((line) => line.kind === kind).length;
  return (
    <span className="diff-counts">
      {count('added') > 0 && <ins>+{count('added')}</ins>}
      {count('removed') > 0 && <del>−{count('removed')}</del>}
    </span>
  );
}

export function DiffLines({ path, lines, initialLines }: FileDiff & { initialLines: number }): ReactNode {
  const [limit, setLimit] = useState(initialLines);
  const shown = useMemo(
    () => lines.slice(0, limit).map((line) => ({ ...line, text: revealHidden(line.text) })),
    [lines, limit],
  );
  const marks = useMemo(() => changedWords(shown), [shown]);
  if (lines.length === 0)
    return <p className="padded muted">No lines to show: empty, binary, or only its mode changed.</p>;
  return (
    <div className="diff">
      {[...shown.entries()].map(([position, line]) => (
        <div key={position} className="line" data-kind={line.kind}>
          {line.number !== undefined && <span className="number">{line.number}</span>}
          <span className="sign">{SIGNS[line.kind]}</span>
          <span className="text" style={hangingIndent(line.text)}>
            <Highlight code={line.text} language={languageOf(path)} marked={marks.get(line)} />
          </span>
        </div>
      ))}
      {lines.length > limit && (
        <button type="button" className="more" onClick={() => setLimit(limit + LINES_PER_CLICK)}>
          {counted(lines.length - limit, 'more line')}
        </button>
      )}
    </div>
  );
}

/** A line that wraps carries on to the right of where it began, so that the code keeps its shape. */
function hangingIndent(text: string): CSSProperties {
  const columns = Math.min(text.replaceAll('\t', '    ').search(/\S|$/), 16);
  return { textIndent: `${columns + 2}ch hanging` };
}
