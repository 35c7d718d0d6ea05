import { counted, cutText } from '@kerf/schema/text';
import { type ReactNode, useState } from 'react';

const FOLDED_LINES = 10;
const FOLDED_CHARS = 1200;

/** What the person typed. A long paste is folded. */
export function Typed({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const start = cutText(text, FOLDED_CHARS).split('\n', FOLDED_LINES).join('\n');
  const isLong = text.trimEnd().length > start.length + 200;
  const lines = isLong ? text.trimEnd().split('\n').length : 0;
  return (
    <p className={children ? 'typed pending' : 'typed'}>
      {isLong && !open ? `${start}…` : text}
      {isLong && (
        <button type="button" className="unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'Show less' : `Show all${lines > FOLDED_LINES ? ` ${counted(lines, 'line')}` : ''}`}
        </button>
      )}
      {children}
    </p>
  );
}
