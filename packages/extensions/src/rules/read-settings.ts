import { dirname } from 'node:path';
import type { Restriction } from '@kerf/schema';
import { cutText, messageOf } from '@kerf/schema/text';
import { visit } from 'jsonc-parser';
import { readText } from '../markdown-file.ts';
import type { Anchors } from './path-patterns.ts';
import { ruleTranslator } from './translate-rule.ts';

const MAX_RULES = 1000;
const RULE_MAX_CHARS = 1000;
const EFFECTS = ['deny', 'ask'] as const;

/** What Kerf takes from one of Claude Code's settings files, and what it leaves out. */
export interface ClaudeSettings {
  restrictions: Restriction[];
  leftOut: { file: string; reason: string; isFault: boolean }[];
}

/**
 * Reads the `deny` and `ask` rules in a file. `project` is the folder that holds its `.claude`, and is absent for the
 * user's own file. Its hooks start programs that were written for Claude Code, so they are only named.
 */
export function readClaudeSettings(
  file: string,
  { project, directory, home }: { project?: string; directory: string; home?: string },
): ClaudeSettings {
  const { restrictions, leftOut }: ClaudeSettings = { restrictions: [], leftOut: [] };
  let scanned: Scanned;
  try {
    scanned = scan(readText(file));
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is nested too deeply' : messageOf(error);
    return { restrictions, leftOut: [{ file, reason, isFault: true }] };
  }
  const { lists, hasHooks, problem } = scanned;
  if (problem) leftOut.push({ file: `Part of ${file}`, reason: problem, isFault: true });
  if (hasHooks) {
    const reason = 'its hooks are Claude Code\'s. To run them, copy "hooks" into Kerf\'s settings.json';
    leftOut.push({ file, reason, isFault: false });
  }

  // Claude Code keeps the local file in the repository's root, and starts its paths where the session does.
  const folders = project && file.endsWith('.local.json') ? [project, directory] : [project ?? directory];
  const anchors: Anchors = {
    directory,
    home,
    relative: folders,
    rooted: project ? folders : [dirname(file)],
  };
  for (const effect of EFFECTS) {
    const translate = ruleTranslator(anchors);
    for (const rule of lists[effect]) {
      const source = `The rule ${cutText(rule, 160)} in ${file}`;
      try {
        if (rule.length > RULE_MAX_CHARS) throw new Error('it is over 1,000 characters');
        const targets = translate(rule, effect);
        if (targets) restrictions.push(...targets.map((target) => ({ ...target, effect, rule, file })));
        else leftOut.push({ file: source, reason: 'Kerf has no such tool', isFault: false });
      } catch (error) {
        leftOut.push({ file: source, reason: messageOf(error), isFault: true });
      }
    }
  }
  return { restrictions, leftOut };
}

interface Scanned {
  lists: Record<Restriction['effect'], string[]>;
  hasHooks: boolean;
  problem?: string;
}

/** A rule is kept wherever it can be made out, even after a syntax error or in a list that the file has twice. */
function scan(text: string): Scanned {
  const found: Scanned = { lists: { deny: [], ask: [] }, hasHooks: false };
  const isShallow = (...[, , , , path]: [number, number, number, number, () => unknown[]]): boolean =>
    path().length < 4;
  visit(
    // Text that is copied from a web page has no-break spaces, which JSON does not take for spaces.
    text.replaceAll('\u00A0', ' '),
    {
      onObjectBegin: isShallow,
      onArrayBegin: isShallow,
      onObjectProperty(_name, _offset, _length, _line, _column, path) {
        found.hasHooks ||= path()[0] === 'hooks';
      },
      onLiteralValue(value, _offset, _length, line, _column, path) {
        const [section, list] = path();
        const effect = EFFECTS.find((each) => section === 'permissions' && each === list);
        if (!effect || value === null) return;
        if (typeof value !== 'string' || path().length > 3)
          found.problem ??= `"${effect}" has something other than a rule on line ${line + 1}`;
        else if (found.lists.deny.length + found.lists.ask.length >= MAX_RULES)
          found.problem ??= 'only its first 1,000 "deny" and "ask" rules are read';
        else found.lists[effect].push(value.trim());
      },
      onError(_error, _offset, _length, line) {
        found.problem ??= `it is not valid JSON on line ${line + 1}, so a rule after that may be missed`;
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return found;
}
