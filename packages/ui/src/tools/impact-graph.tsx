import type { ReactNode } from 'react';
import { z } from 'zod';
import { baseName } from '../app/format.ts';

const SHOWN_PER_GROUP = 8;

const paths = z.array(z.string());
export const impactSchema = z.object({ direct: paths, indirect: paths, typeOnly: paths, tests: paths });
type Impact = z.infer<typeof impactSchema>;

const GROUPS = { direct: 'Direct', indirect: 'Indirect', typeOnly: 'Types only', tests: 'Tests' };

/** What depends on `target`, as a tree that fans out from it. The stylesheet draws the edges. */
export function ImpactGraph({ target, impact }: { target: string; impact: Impact }): ReactNode {
  const kinds = (Object.keys(GROUPS) as (keyof Impact)[]).filter((kind) => impact[kind].length > 0);
  if (kinds.length === 0) return <p className="padded muted">Nothing depends on it.</p>;
  return (
    <figure className="graph" aria-label={`What depends on ${target}`}>
      <span className="node target clip" title={target}>
        {baseName(target)}
      </span>
      <ul>
        {kinds.map((kind) => (
          <li key={kind} data-kind={kind}>
            <span className="group">{GROUPS[kind]}</span>
            <Dependents paths={impact[kind]} />
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Dependents({ paths }: { paths: string[] }): ReactNode {
  const rest = paths.slice(SHOWN_PER_GROUP);
  return (
    <ul>
      {paths.slice(0, SHOWN_PER_GROUP).map((path) => (
        <li key={path}>
          <span className="node clip" title={path}>
            {path}
          </span>
        </li>
      ))}
      {rest.length > 0 && (
        <li>
          <span className="node muted" title={rest.join('\n')}>
            {rest.length} more
          </span>
        </li>
      )}
    </ul>
  );
}
