import type { ReactNode } from 'react';
import { revealHidden } from '../code/plain-text.ts';

/** A path on one line. Where it does not fit, its folders are cut before its name is. */
export function Path({ path }: { path: string }): ReactNode {
  const shown = revealHidden(path);
  const cut = shown.lastIndexOf('/', shown.length - 2);
  return (
    <span className="path mono" title={shown}>
      {cut > 0 && <span className="clip muted">{shown.slice(0, cut)}</span>}
      <span className="clip">{cut > 0 ? shown.slice(cut) : shown}</span>
    </span>
  );
}
