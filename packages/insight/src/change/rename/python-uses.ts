import { kindOf } from '../../files/languages.ts';
import { once } from '../../memoize.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { lineageOf } from '../../resolve/lineage.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { type TargetSymbol, unitsMentioning } from '../../resolve/targets.ts';
import type { Use } from '../../resolve/uses.ts';
import { valueAt } from '../../resolve/values.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';
import { calleeBefore } from './typed-flows.ts';

/** These make attributes of keywords or strings, as do the calls that a unit lists among its escapes. */
const REFLECTION =
  /\b(attrgetter|methodcaller|delattr|patch\.(object|multiple)|configure_mock)\((?![^,()]*, *["'])|(Mock|Namespace)\(.*\*\*|__[gs]etattribute__|__setattr__/;
/** These make keys of an object's attributes. */
const ENCODER = /[=(]vars[,)]|\b(jsonpickle|jsonable_encoder|getmembers|yaml\.dump)\b/;
const REFLECTION_WORDS = [
  ...'getattr setattr hasattr delattr __dict__ attrgetter methodcaller patch. Mock( Namespace( configure_mock'.split(
    ' ',
  ),
  ...'vars jsonpickle jsonable_encoder getmembers yaml.dump'.split(' '),
];
/** A decorator or a metaclass may make a field of a member. `copy` and `pickle` make attributes of a state's keys. */
const NOT_PLAIN = /^@|^[^:]*\bmetaclass\b|\bdef __(getstate|reduce|reduce_ex)__\b/;
const SPELLED_KEY = /^[\w.]+\.__dict__(\[|\.(get|pop|setdefault)\()["'](?<key>\w+)["']/;
const TAKES_KEYS = /^(dict|get|pop|setdefault|parametrize)$/;
const TEST_FILE = /(^|\/)test_[^/]*$|_test\.py$/;
const DATA_FILE = /\.(jsonl?|ya?ml|toml|ini|[ct]sv|sql|proto|xml)$/;
const PLAIN_EXCEPTION =
  /^((Base)?Exception|(Value|Type|Runtime|Key|Index|Lookup|Assertion)Error|(User)?Warning)$/;
const EXCEPTION_MEMBERS = ['args', 'with_traceback', 'add_note'];

/** What is known of the places with a Python member's name that the compiler can't type. */
export interface PythonUses {
  /** Whether a string or a keyword can't become the member's name. */
  isMereKey(use: Use): Promise<boolean>;
  /** Whether an attribute of an untyped value can only be the member. */
  isOnlyOurs(use: Use): Promise<boolean>;
}

export function pythonUses(view: View, compiler: Compiler, target: TargetSymbol): PythonUses {
  const resolver = resolverOf(view);
  const { name, declarations, namesakes } = target;

  /** The classes that have the member, if no base, decorator or metaclass can make a field or a key of it. */
  const plainClasses = once(async (): Promise<Set<Declaration> | undefined> => {
    const classes = new Set<Declaration>();
    for (const member of declarations) {
      const { types, open } = await lineageOf(resolver, member);
      if (open && !(await extendsOnlyExceptions(view, target, types))) return undefined;
      for (const type of types) {
        const { text } = (await view.unit(type.path)) as Unit;
        if (NOT_PLAIN.test(text.slice(type.range.start, type.range.end))) return undefined;
        classes.add(type);
      }
    }
    return classes;
  });

  async function reflects(unit: Unit, classes: ReadonlySet<Declaration>): Promise<boolean> {
    if (REFLECTION.test(unit.text) || ENCODER.test(unit.text)) return true;
    for (const { route, start } of unit.escapes) {
      // A proxy looks up only what is written as an attribute elsewhere.
      const isProxy = unit.declarations.some(
        ({ name, range }) => name === '__getattr__' && range.start < start && start < range.end,
      );
      const key = SPELLED_KEY.exec(unit.text.slice(start, start + 200))?.groups?.key;
      if (isProxy || route.op === 'module' || (key && key !== name)) continue;
      const value = await valueAt(resolver, route);
      if (value.is === 'foreign' || value.is === 'module') continue;
      if (value.is !== 'instance' || value.types.some((type) => classes.has(type))) return true;
    }
    return false;
  }

  /** A test finds only what it spells. Any other file can be handed a name. */
  const isReflected = once(async (): Promise<boolean> => {
    const classes = await plainClasses();
    if (!classes) return true;
    for (const path of await view.search(REFLECTION_WORDS)) {
      const unit = path.endsWith('.py') && !TEST_FILE.test(path) ? await view.unit(path) : undefined;
      if (unit && (await reflects(unit, classes))) return true;
    }
    return false;
  });

  /** A dependency's function may read an attribute that it is told of. */
  async function goesToOwnCode({ unit, mention: { route, start } }: Use): Promise<boolean> {
    const offset = calleeBefore(unit.text, start);
    if (route.op !== 'keyword' && offset === undefined) return true;
    const written =
      route.op === 'keyword' ? 'name' in route.of && route.of.name : unit.text.slice(offset, start);
    const [callee] = /^\w+/.exec(written || '') ?? [];
    if (!callee) return false;
    if (callee === 'format') return true;
    if (kindOf(unit.path) === 'test' && TAKES_KEYS.test(callee)) return true;
    const units = await unitsMentioning(view, callee, 'python');
    return units.some((unit) =>
      unit.declarations.some(({ name, kind }) => name === callee && /function|method|class/.test(kind)),
    );
  }

  /** An option, a column or a key in a file of data becomes an attribute that no class declares. */
  async function mayComeFromData(): Promise<boolean> {
    const option = name.replaceAll('_', '-');
    const maker = String.raw`(add_(argument|option)|namedtuple)\([^)]{0,500}|["']\s*(select|SELECT)\s[^"']{0,500}`;
    const made = new RegExp(String.raw`(${maker})\b(${name}|${option})\b`);
    const sources = [...(await view.mentioning(name)), ...(await view.mentioning(option))];
    return sources.some(({ path, text }) => (path.endsWith('.py') ? made.test(text) : DATA_FILE.test(path)));
  }

  const isUnique = once(
    async () =>
      namesakes.length === 0 &&
      !(await mayComeFromData()) &&
      (await compiler.isInDependencies?.(name)) === false,
  );

  return {
    async isMereKey(use) {
      const {
        unit,
        mention: { start, keyword },
      } = use;
      const rest = unit.text.slice(start + name.length, start + name.length + 200);
      const isKey =
        /^["'](:|\] =)/.test(rest) ||
        (/^["']\]/.test(rest) && /\w\[["']$/.test(unit.text.slice(start - 3, start)));
      const holdsOwnValue = new RegExp(`^["'](:|\\] =) \\w+\\.${name}\\b`, 'u').test(rest);
      // Outside tests, a dependency may be given a table of the attributes that it is to read.
      if (!keyword && !holdsOwnValue && kindOf(unit.path) !== 'test') return false;
      if ((await isReflected()) || (await reflects(unit, (await plainClasses()) ?? new Set()))) return false;
      return isKey || goesToOwnCode(use);
    },
    // Elsewhere the value may be a row or a client whose attributes come from data, and no test would show that.
    isOnlyOurs: async ({ unit, mention }) =>
      kindOf(unit.path) === 'test' && unit.text.endsWith('.', mention.start) && isUnique(),
  };
}

/** Python's own exceptions look for no hook, and have few members. */
export async function extendsOnlyExceptions(
  view: View,
  { family, name }: TargetSymbol,
  types: ReadonlySet<Declaration>,
): Promise<boolean> {
  if (family !== 'python' || types.size === 0 || EXCEPTION_MEMBERS.includes(name)) return false;
  for (const base of [...types].flatMap(({ bases = [] }) => bases)) {
    if ((await valueAt(resolverOf(view), base)).is === 'instance') continue;
    const written = base.op === 'instance' && base.of.op === 'name' ? base.of : undefined;
    if (!written || !PLAIN_EXCEPTION.test(written.name)) return false;
  }
  return true;
}
