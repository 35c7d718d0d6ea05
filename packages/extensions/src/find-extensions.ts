import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Restriction } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { type AgentFile, agentOf } from './agents.ts';
import { type Command, commandForSkill, commandOf } from './commands.ts';
import { readInstructions } from './instructions.ts';
import { type MarkdownFile, parseMarkdown, readMarkdown } from './markdown-file.ts';
import { type Skill, skillOf } from './skills.ts';

const FOLDER_NAMES = ['.kerf', '.agents', '.claude'];
const MAX_FILES_IN_FOLDER = 2000;
const MAX_CHARS_IN_FOLDER = 16 * 1024 * 1024;
const MAX_DEPTH = 4;

/** Where to look. Each is an absolute path. */
export interface Places {
  /** The project's folder. Those above it count too, up to its repository's root. */
  directory: string;
  home?: string;
  /** The folder of the program's own settings. */
  settingsDirectory?: string;
}

/** What was found, the nearest first. */
export interface Extensions {
  instructions: { file: string; text: string }[];
  skills: Skill[];
  /** These include the skills that a person may call. */
  commands: Command[];
  agents: AgentFile[];
  /** The `deny` and `ask` rules in Claude Code's settings, for the option of `createGuard` with the same name. */
  restrictions: Restriction[];
  /** Files and rules that are not used. `isFault` is false where nothing is wrong, as when a nearer file has the same name. */
  leftOut: { file: string; reason: string; isFault: boolean }[];
}

/** A folder that may hold `skills/`, `commands/` and `agents/`. `within` is the repository, for a project's own. */
interface Source {
  folder: string;
  within?: string;
}

/** Reads skills, commands, agents, personal instructions and rules. It runs nothing, and a broken file stops no other. */
export async function findExtensions({ directory, home, settingsDirectory }: Places): Promise<Extensions> {
  const real = realpathSync(directory);
  const projectFolders = foldersUpToRoot(real).filter((folder) => folder !== home);
  const within = projectFolders.at(-1);
  const sources: Source[] = [
    ...projectFolders.flatMap((above) => FOLDER_NAMES.map((name) => ({ folder: join(above, name), within }))),
    ...(settingsDirectory ? [{ folder: settingsDirectory }] : []),
    ...(home ? FOLDER_NAMES.map((name) => ({ folder: join(home, name) })) : []),
  ].filter(({ folder }) => existsSync(folder));
  const leftOut: Extensions['leftOut'] = [];
  const reject = (file: string, error: unknown): void =>
    void leftOut.push({ file, reason: messageOf(error), isFault: true });

  async function collect<Item extends { name: string; file?: string }>(
    kind: string,
    build: (markdown: MarkdownFile, relative: string) => Item,
  ): Promise<Item[]> {
    const found = new Map<string, Item>();
    for (const source of sources) {
      const folder = join(source.folder, kind);
      const paths = existsSync(folder) ? listMarkdown(folder, kind === 'skills', reject) : [];
      let chars = 0;
      for (const relative of paths) {
        const file = join(folder, relative);
        try {
          const text = readMarkdown(file, source.within);
          chars += text.length;
          if (chars > MAX_CHARS_IN_FOLDER) {
            reject(folder, `only its first 16 MiB are read, which end before ${relative}`);
            break;
          }
          const markdown = await parseMarkdown(file, text);
          const item = build(markdown, relative);
          if (markdown.fields['disallowed-tools']) {
            const reason = 'only an agent can do without a tool, by "disallowedTools"';
            leftOut.push({ file: `"disallowed-tools" in ${file}`, reason, isFault: false });
          }
          const nearer = found.get(item.name);
          if (nearer) leftOut.push({ file, reason: `${nearer.file} has the same name`, isFault: false });
          else found.set(item.name, item);
        } catch (error) {
          reject(file, error);
        }
      }
    }
    return [...found.values()];
  }

  const personal = [
    settingsDirectory && join(settingsDirectory, 'AGENTS.md'),
    ...(home ? ['.claude/CLAUDE.md', '.codex/AGENTS.md'].map((path) => join(home, path)) : []),
  ].find((file) => file && existsSync(file));
  const local = projectFolders.toReversed().map((folder) => join(folder, 'CLAUDE.local.md'));
  const instructions = readInstructions(
    [
      ...(personal ? [{ file: personal }] : []),
      ...local.filter(existsSync).map((file) => ({ file, within })),
    ],
    home,
    reject,
  );

  const skills = await collect('skills', skillOf);
  const written = await collect('commands', (markdown, path) =>
    commandOf(path.slice(0, -3).replaceAll('/', ':'), markdown),
  );
  const callable = skills.filter(
    ({ name, forPerson }) => forPerson && !written.some((command) => command.name === name),
  );
  const agents = await collect('agents', agentOf);
  const restrictions: Restriction[] = [];
  for (const source of sources) {
    for (const file of claudeSettingsIn(source.folder)) {
      const { readClaudeSettings } = await import('./rules/read-settings.ts');
      const project = source.within && dirname(source.folder);
      const settings = readClaudeSettings(file, { project, directory: real, home });
      restrictions.push(...settings.restrictions);
      leftOut.push(...settings.leftOut);
    }
  }
  const commands = [...written, ...callable.map(commandForSkill)];
  return { instructions, skills, commands, agents, restrictions, leftOut };
}

function claudeSettingsIn(folder: string): string[] {
  const names = folder.endsWith('/.claude') ? ['settings.json', 'settings.local.json'] : [];
  return names.map((name) => join(folder, name)).filter(existsSync);
}

/** A folder and those above it, up to its repository's root. Outside a repository, just the folder. */
function foldersUpToRoot(directory: string): string[] {
  const folders = [directory];
  for (let folder = directory; !existsSync(join(folder, '.git')); folders.push(folder)) {
    if (folder === dirname(folder)) return [directory];
    folder = dirname(folder);
  }
  return folders;
}

/** The Markdown files below a folder, through links, or for skills the `SKILL.md` of each folder that has one. */
function listMarkdown(
  root: string,
  isSkills: boolean,
  reject: (file: string, error: unknown) => void,
): string[] {
  const paths: string[] = [];
  let visited = 0;
  function walk(relative: string, depth: number): void {
    const entries = readdirSync(join(root, relative), { withFileTypes: true }).filter(
      ({ name }) => !/^(\.|node_modules$)/.test(name),
    );
    const skill = isSkills && depth > 0 && entries.find(({ name }) => name.toLowerCase() === 'skill.md');
    if (skill) return void paths.push(join(relative, skill.name));
    for (const entry of entries) {
      const path = join(relative, entry.name);
      if (++visited > MAX_FILES_IN_FOLDER)
        throw new Error(`only its first ${MAX_FILES_IN_FOLDER} entries are read`);
      if (/\.md$/i.test(entry.name)) {
        if (!isSkills && !/^readme\.md$/i.test(entry.name)) paths.push(path);
      } else if (!entry.isFile() && depth < MAX_DEPTH) {
        try {
          walk(path, depth + 1);
        } catch (error) {
          if (visited > MAX_FILES_IN_FOLDER) throw error;
          reject(join(root, path), error);
        }
      }
    }
  }
  try {
    walk('', 0);
  } catch (error) {
    reject(root, error);
  }
  return paths.sort();
}
