import { familyOf } from '../../files/languages.ts';
import type { SymbolQuery } from '../../project/answers.ts';
import type { View } from '../../project/view.ts';
import { narrowing, partsOf } from '../../questions/find-symbols.ts';
import type { TargetSymbol } from '../../resolve/targets.ts';
import { linesOf } from '../../syntax/lines.ts';
import { UNKNOWN } from '../../syntax/route.ts';
import type { Declaration } from '../../syntax/unit.ts';

/**
 * A member of a type or an object with no name is not among insight's symbols. It can still be pointed at by its line,
 * and a compiler can rename it.
 */
export async function pointedMember(view: View, query: SymbolQuery): Promise<TargetSymbol | undefined> {
  const { paths: [path = '', other] = [], line, column } = query.in ? await narrowing(view, query.in) : {};
  const unit = line && !other && familyOf(path) === 'script' ? await view.unit(path) : undefined;
  if (!unit) return undefined;
  const { word: name } = partsOf(query.name);
  const isPointedAt = (one: { name: string; start: number }): boolean => {
    const place = one.name === name ? linesOf(unit).placeOf(one.start) : undefined;
    return place?.line === line && (!column || place?.column === column);
  };
  const start = unit.mentions.find(
    (mention) => mention.property && !mention.quoted && isPointedAt(mention),
  )?.start;
  if (start === undefined || unit.declarations.some(isPointedAt)) return undefined;
  const range = { start, end: start + name.length };
  const member: Declaration = {
    name,
    kind: 'field',
    path,
    start,
    range,
    space: 0,
    scope: unit.exports,
    local: false,
    owner: UNKNOWN,
  };
  return { name, family: 'script', declarations: [member], isMember: true, namesakes: [] };
}
