import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import {
  callContextOf,
  type DescribesCalls,
  type ShowsCalls,
  traitsMetadata,
  ValidationError,
} from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import type { Tool } from 'ai';
import { z } from 'zod';
import { booleanField, firstLine, type MarkdownFile, nameOf, textField } from './markdown-file.ts';

/** The Agent Skills spec's limit for one description. */
const DESCRIPTION_MAX_CHARS = 1024;
const CATALOGUE_MAX_CHARS = 12_000;

/** A folder with a `SKILL.md`, by the Agent Skills spec. */
export interface Skill {
  name: string;
  description: string;
  file: string;
  /** Where its other files are, with links followed. */
  folder: string;
  body: string;
  /** False when only a person may call it. */
  forModel: boolean;
  /** False when only the model may load it. */
  forPerson: boolean;
}

export function skillOf(markdown: MarkdownFile): Skill {
  const { file, body } = markdown;
  const description = textField(markdown, 'description') ?? firstLine(markdown);
  if (description === '') throw new Error('it has no description');
  return {
    name: nameOf(markdown, basename(dirname(file))),
    description,
    file,
    folder: dirname(realpathSync(file)),
    body,
    forModel: !booleanField(markdown, 'disable-model-invocation'),
    forPerson: booleanField(markdown, 'user-invocable') ?? true,
  };
}

/** A skill as the model reads it. Its instructions name its other files by relative paths. */
export function skillText({ name, folder, body }: Skill): string {
  const text = body.replace(/\$\{CLAUDE_SKILL_DIR\}|\{baseDir\}/g, () => folder);
  return `Follow the skill ${name}. Its files are in ${folder}, and its relative paths start there.\n\n${text}`;
}

/** A line for each item. When they pass `maxChars` in all, the longest descriptions are cut, so that every name stays. */
export function describeWithin(
  items: readonly { name: string; description: string }[],
  maxChars: number,
): string {
  let left = maxChars - items.reduce((sum, { name }) => sum + name.length + 5, 0);
  const lengths = items.map(({ description }) => description.length).sort((a, b) => a - b);
  let share = DESCRIPTION_MAX_CHARS;
  for (const [index, length] of lengths.entries()) {
    share = Math.max(0, Math.min(DESCRIPTION_MAX_CHARS, Math.floor(left / (lengths.length - index))));
    if (length > share) break;
    left -= length;
  }
  const cut = (text: string): string => (text.length > share ? `${cutText(text, share)}…` : text);
  return items.map(({ name, description }) => `- ${name}: ${cut(description)}`).join('\n');
}

/** `skill({ name })`. Its description lists the skills, so a skill's text costs nothing until it is loaded. */
export function skillTool(
  skills: readonly Skill[],
): Tool<{ name: string }, string> & DescribesCalls<{ name: string }> & ShowsCalls<{ name: string }> {
  const offered = skills.filter(({ forModel }) => forModel);
  return {
    description: `Load a skill's instructions, before you start on a task that it covers.\n${describeWithin(offered, CATALOGUE_MAX_CHARS)}`,
    inputSchema: z.object({ name: z.string() }),
    metadata: traitsMetadata({ readOnly: true, untrusted: false, outbound: false }),
    describeCall: async () => ({ requests: [] }),
    showCall: ({ name }) => ({ kind: 'think', title: 'Load the skill', subject: name }),
    execute({ name }, options) {
      const skill = offered.find((each) => each.name === name);
      if (!skill)
        throw new ValidationError(`There is no skill "${name}". Use a name from this tool's description.`);
      callContextOf(options).pin?.();
      return skillText(skill);
    },
  };
}
