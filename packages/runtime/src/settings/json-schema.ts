import { ruleSchema } from '@kerf/schema';
import { z } from 'zod';
import { fileSchema, type SettingsFile } from './structured.ts';

/** Editors show these. They are kept apart from the schema, which every start loads. */
const DESCRIPTIONS: Record<Exclude<keyof SettingsFile, '$schema'>, string> = {
  permissions: 'Rules that allow, ask about or deny a call. The last that matches wins.',
  guardWhenTainted: 'By tool name: whether it asks once the session has read untrusted content.',
  commands: 'The commands that build and test the project, in place of those that Kerf finds.',
  passEnv: 'Variables that commands get, though they would be held back. A name may end with *.',
  sandbox: 'The hosts and paths that confined commands may reach.',
  hooks: "Commands that run at fixed points of a turn, in Claude Code's form.",
  mcpServers: 'MCP servers by name. Give each a command or a url.',
  languageServers: 'Language servers by language, or false to turn one off.',
  providers: 'Your own model providers, and changes to the built-in ones.',
  acp: 'The agent that --backend acp drives.',
  web: 'The private URLs and addresses that web_fetch may reach. Only your own settings count.',
};

/** The JSON Schema of `settings.json`, for editors. */
export function settingsJsonSchema(): object {
  const schema = z.toJSONSchema(fileSchema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      // A JSON Schema pattern has no flags, so one written with them would refuse good values.
      if (/\\p\{|https\?/.test(jsonSchema.pattern ?? '')) delete jsonSchema.pattern;
      const { effect, action } = jsonSchema.properties ?? {};
      if (effect && action)
        Object.assign(jsonSchema.properties ?? {}, {
          action: {
            type: 'string',
            examples: ['read', 'edit', 'shell', 'fetch', 'network', 'unconfined', '*'],
          },
          effect: { enum: ruleSchema.shape.effect.options },
        });
    },
  });
  for (const [key, description] of Object.entries(DESCRIPTIONS))
    Object.assign(schema.properties?.[key] ?? {}, { description });
  return { ...schema, title: "Kerf's settings", allowComments: true, allowTrailingCommas: true };
}
