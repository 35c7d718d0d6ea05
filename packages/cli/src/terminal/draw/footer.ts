import { costText, oneLine } from '../printable.ts';
import { fit, visibleWidth } from './layout.ts';
import type { Theme } from './theme.ts';

export interface FooterFacts {
  agent: string;
  /** The model, or else the backend. */
  worker: string;
  effort?: string;
  branch?: string;
  sandbox: string;
  /** The share of the context window in use, from 0 to 1. */
  context?: number;
  costUsd?: number;
}

const CONTEXT_WARNING = 0.75;

/** One row, or more in a narrow window. */
export function footerLines(facts: FooterFacts, width: number, { paint }: Theme): string[] {
  const { agent, worker, effort, branch, sandbox, context, costUsd } = facts;
  const dim = (text: string | undefined): string | undefined => text && paint('dim', oneLine(text));
  const dot = paint('dim', ' · ');
  const left = [paint(agentColour(agent), oneLine(agent)), dim(worker), dim(effort)];
  const right = [
    dim(branch),
    paint(sandbox === 'local' ? 'yellow' : 'dim', sandbox === 'local' ? 'unconfined' : sandbox),
    context !== undefined &&
      paint(context < CONTEXT_WARNING ? 'dim' : 'yellow', `${Math.round(context * 100)}% context`),
    costUsd !== undefined && dim(costText(costUsd)),
  ];
  const [start = '', end = ''] = [left, right].map((parts) => parts.filter(Boolean).join(dot));
  const gap = width - 4 - visibleWidth(start) - visibleWidth(end);
  if (gap >= 2) return [`  ${start}${' '.repeat(gap)}${end}`];

  const rows: string[] = [];
  for (const part of [...left, ...right]) {
    if (!part) continue;
    const joined = `${rows.at(-1)}${dot}${part}`;
    if (rows.length > 0 && visibleWidth(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(fit(`  ${part}`, width));
  }
  return rows;
}

export function agentColour(agent: string): 'cyan' | 'magenta' {
  return agent === 'build' ? 'cyan' : 'magenta';
}
