import { ValidationError } from '@kerf/schema';
import type { Connection } from './connect.ts';
import { partOf, safeName } from './remote-tool.ts';

/** As for a task that a person types. */
const PROMPT_MAX_CHARS = 4 * 1024 * 1024;

/** A server's prompt, which a person calls as `/command arguments`. */
export interface McpPrompt {
  server: string;
  name: string;
  /** `mcp__<server>__<prompt>`. */
  command: string;
  description?: string;
  arguments: { name: string; required?: boolean }[];
}

export async function listPrompts({ name: server, offer, ask }: Connection): Promise<McpPrompt[]> {
  if (!offer.hasPrompts) return [];
  const { prompts } = await ask((client) => client.listPrompts(undefined, { cacheMode: 'refresh' }));
  return prompts.map(({ name, description, arguments: declared = [] }) => ({
    server,
    name,
    command: safeName(`mcp__${server}__${name}`),
    description,
    arguments: declared,
  }));
}

export async function expandPrompt(
  connections: readonly Connection[],
  input: string,
): Promise<string | undefined> {
  const [, command, rest = ''] = /^\s*\/(mcp__\S*)(.*)$/s.exec(input) ?? [];
  if (command === undefined) return undefined;
  const named = connections.filter(({ name }) => command.startsWith(safeName(`mcp__${name}__`)));
  await Promise.all(named.map(({ started }) => started));
  const prompts = (await Promise.all((named.length > 0 ? named : connections).map(listPrompts))).flat();
  const prompt = prompts.find((each) => each.command === command);
  const connection = named.find(({ name }) => name === prompt?.server);
  if (!prompt || !connection) {
    const failed = named.find(({ offer }) => offer.problem);
    if (failed) throw new ValidationError(`The MCP server ${failed.name} ${failed.offer.problem}`);
    const known = prompts.map(usageOf).join(', ') || 'none';
    throw new ValidationError(`There is no prompt /${command}. The prompts are: ${known}.`);
  }
  const text = rest.trim();
  const { messages } = await connection.ask((client) =>
    client.getPrompt({ name: prompt.name, arguments: argumentsOf(prompt, text) }),
  );
  const texts = messages.map(({ role, content }) => {
    const part = partOf(content);
    const said = part.type === 'text' ? part.text : '[An image was left out.]';
    return role === 'assistant' ? `Assistant: ${said}` : said;
  });
  if (text && prompt.arguments.length === 0) texts.push(`ARGUMENTS: ${text}`);
  const expanded = texts.join('\n\n');
  if (expanded.trim() === '') throw new ValidationError(`The prompt /${command} is empty.`);
  if (expanded.length > PROMPT_MAX_CHARS)
    throw new ValidationError(`The prompt /${command} is over 4 Mi characters.`);
  return expanded;
}

/** Words fill the arguments in order. Quotes group words, and the last argument takes all that is left. */
function argumentsOf(prompt: McpPrompt, text: string): Record<string, string> {
  const words = [...text.matchAll(/"([^"]*)"|'([^']*)'(?!\S)|\S+/g)];
  const entries = prompt.arguments.flatMap(({ name, required }, index, { length }) => {
    const word = words[index];
    if (!word && required) throw new ValidationError(`${name} is missing. Use ${usageOf(prompt)}`);
    if (!word) return [];
    const takesRest = index === length - 1 && words.length > length;
    return [[name, takesRest ? text.slice(word.index) : (word[1] ?? word[2] ?? word[0])]];
  });
  return Object.fromEntries(entries);
}

function usageOf({ command, arguments: declared }: McpPrompt): string {
  return [
    `/${command}`,
    ...declared.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`)),
  ].join(' ');
}
