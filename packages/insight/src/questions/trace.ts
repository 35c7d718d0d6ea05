import { memoize } from '../memoize.ts';
import type { SymbolQuery, Trace, TraceStep } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { targetOf } from '../resolve/targets.ts';
import { findUses, type Use } from '../resolve/uses.ts';
import { linesOf } from '../syntax/lines.ts';
import type { Declaration } from '../syntax/unit.ts';
import { fullName } from './describe.ts';
import { findTarget } from './find-symbols.ts';

const MAX_PATHS = 50;
const MAX_STEPS = 12;

export async function traceOf(view: View, query: SymbolQuery): Promise<Trace> {
  const [symbol] = (await findTarget(view, query)).declarations;
  const unit = await view.unit(symbol.path);
  const trace: Trace = { paths: [], truncated: false };

  /** One use from each caller, an exact one if it has any. */
  const callersOf = memoize(async (declaration: Declaration): Promise<Use[]> => {
    const { uses } = await findUses(view, await targetOf(view, declaration));
    const running = uses.filter(
      ({ mention, match }) => mention.role === 'call' || (mention.role === 'value' && match === 'exact'),
    );
    const byCaller = Map.groupBy(running, ({ unit: file, mention }) => mention.within ?? file);
    return [...byCaller.values()].flatMap(
      (group) => group.find(({ match }) => match === 'exact') ?? group.slice(0, 1),
    );
  });

  async function climb(
    from: Declaration | undefined,
    steps: TraceStep[],
    trail: readonly Declaration[],
  ): Promise<void> {
    const all = from ? await callersOf(from) : [];
    const callers = all.filter(({ mention: { within } }) => !within || !trail.includes(within));
    if (callers.length === 0 || steps.length === MAX_STEPS) {
      trace.truncated ||= callers.length > 0;
      if (steps.length > 1) trace.paths.push(steps);
      return;
    }
    for (const {
      unit: file,
      mention: { within, start },
      match,
    } of callers) {
      if (trace.paths.length === MAX_PATHS) {
        trace.truncated = true;
        return;
      }
      const step = {
        name: within ? fullName(within) : '(top level)',
        path: file.path,
        line: linesOf(file).placeOf(start).line,
        match,
      };
      await climb(within, [step, ...steps], within ? [...trail, within] : trail);
    }
  }
  const line = unit ? linesOf(unit).placeOf(symbol.start).line : 1;
  await climb(symbol, [{ name: fullName(symbol), path: symbol.path, line, match: 'exact' }], [symbol]);
  return trace;
}
