import { type ReactNode, useMemo, useState } from 'react';
import { Fold } from '../app/fold.tsx';
import { counted } from '../app/format.ts';
import { Output } from './code-block.tsx';
import { type DiffLine, type FileDiff, readPatch } from './file-diff.ts';
import { Highlight, languageOf } from './highlight.tsx';
import { revealHidden } from './plain-text.ts';

const FILES_OPEN_AT_FIRST = 10;
const LINES_A_STEP = 500;
const SIGNS = { added: '+', removed: '−', same: '', gap: '' };

/** A unified diff, file by file. */
export function PatchView({ patch }: { patch: string }): ReactNode {
  const files = useMemo(() => readPatch(patch), [patch]);
  if (!files) return <Output text={patch} />;
  return [...files.entries()].map(([position, file]) => (
    <Fold
      key={position}
      className="file-diff"
      initiallyOpen={position < FILES_OPEN_AT_FIRST}
      heading={
        <>
          <span className="grow clip mono">{revealHidden(file.path)}</span>
          <DiffCounts lines={file.lines} />
        </>
      }
    >
      <DiffLines {...file} atFirst={120} />
    </Fold>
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

export function DiffLines({ path, lines, atFirst }: FileDiff & { atFirst: number }): ReactNode {
  const [limit, setLimit] = useState(atFirst);
  if (lines.length === 0)
    return <p className="padded muted">No lines to show: empty, binary, or only its mode changed.</p>;
  return (
    <div className="diff">
      {[...lines.slice(0, limit).entries()].map(([position, { kind, text, number }]) => (
        <div key={position} className="line" data-kind={kind}>
          {number !== undefined && <span className="number">{number}</span>}
          <span className="sign">{SIGNS[kind]}</span>
          <span className="text">
            <Highlight code={revealHidden(text)} language={languageOf(path)} />
          </span>
        </div>
      ))}
      {lines.length > limit && (
        <button type="button" className="more" onClick={() => setLimit(limit + LINES_A_STEP)}>
          {counted(lines.length - limit, 'more line')}
        </button>
      )}
    </div>
  );
}
