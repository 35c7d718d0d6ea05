import { CHINESE } from './chinese.ts';
import { ENGLISH } from './english.ts';
import type { Intent, IntentAction, Language } from './intent.ts';

/** Chinese has no spaces, so a name that holds its characters must be quoted. */
const LETTER = '[\\w$\\u00C0-\\u052F]';
const NAME = `#?${LETTER}+(?:(?:\\.|::)#?${LETTER}+)*(?:\\(\\))?`;
const PATH = `(?:${LETTER}|[./@#:()[\\]+-])+`;
const SLOTS = { name: NAME, to: NAME, target: PATH, in: PATH };

/** Unless they are quoted, these words refer to a name or describe one, as in "rename it to camelCase". */
const NOT_A_NAME =
  /^(it|this|that|these|those|them|everything|something|anything|whatever|all|the|please|(?:lower|upper|camel|snake|pascal|kebab|title)_?case|english|plural|singular)$/i;
/** A placeholder for a quotation, so that quoted text is never parsed as part of the request. */
const QUOTE = '\uE000\\d+\uE001';
const RULES = [ENGLISH, CHINESE].flatMap(rulesOf);
/** An apostrophe inside a word opens nothing. */
const QUOTED = /`([^`]*)`|"([^"]*)"|“([^”]*)”|「([^」]*)」|(?<![a-z])'([^']*)'|‘([^’]*)’/gi;

interface Rule {
  action: IntentAction;
  pattern: RegExp;
  kinds: Language['kinds'];
}

function rulesOf({ before, after, kinds, phrases }: Language): Rule[] {
  const slot = (_: string, name: string): string => {
    // A pattern can't name two groups alike, so the word that follows a name has a slot of its own.
    if (name.startsWith('kind')) return `(?<${name}>${Object.keys(kinds).join('|')})`;
    if (name.startsWith('component')) return `(?<${name}>component|组件)`;
    const bare = SLOTS[name as keyof typeof SLOTS];
    return `(?<${name}>${QUOTE}${bare ? `|${bare}` : ''})`;
  };
  return Object.entries(phrases).flatMap(([action, list]) =>
    list.map((phrase) => ({
      action: action as IntentAction,
      pattern: new RegExp(`^${before}${phrase.replace(/<(\w+)>/g, slot)}${after}$`, 'i'),
      kinds,
    })),
  );
}

/** What a clause asks for, if a rule covers every word of it. */
export function matchClause(clause: string, { unmask }: Masked): Intent | undefined {
  const tight = clause.replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '');
  for (const { action, pattern, kinds } of RULES) {
    const match = pattern.exec(tight);
    if (!match) continue;
    const {
      kindAfter,
      kind = kindAfter,
      componentAfter,
      component = componentAfter,
      ...places
    } = match.groups ?? {};
    const { target, name = target, ...others } = places;
    if ([name, others.to, others.in].some((word) => NOT_A_NAME.test(word ?? ''))) continue;
    const slots = Object.entries({ name, ...others }).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, unmask(value.replace(/\(\)$/, ''), 'bare')]],
    );
    return {
      action,
      text: unmask(clause),
      ...Object.fromEntries(slots),
      ...(component && { inComponent: true }),
      ...(kind && { kind: kinds[kind.toLowerCase()] }),
    };
  }
  return undefined;
}

export interface Masked {
  text: string;
  /** Puts quotations back: with their marks, or as `bare` contents. */
  unmask(part: string, form?: 'bare'): string;
}

export function maskQuotes(request: string): Masked {
  const quotes: string[] = [];
  const text = request
    .replace(/[\uE000\uE001]/g, '\uFFFD')
    .replace(QUOTED, (quote) => `\uE000${quotes.push(quote) - 1}\uE001`);
  const unmask: Masked['unmask'] = (part, form) =>
    part.replace(new RegExp(QUOTE, 'g'), (mask) => {
      const quote = quotes[Number(mask.slice(1, -1))] as string;
      return form === 'bare' ? quote.slice(1, -1) : quote;
    });
  return { text, unmask };
}
