import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { readSettingsFile } from './settings-file.ts';
import type { VariableName } from './variables.ts';

/** Adds variables to the end of an env file, where they win over earlier lines. Only its owner can read it then. */
export function saveVariables(file: string, texts: Partial<Record<VariableName, string>>): void {
  const lines = Object.entries(texts).map(([name, text]) => `${name}=${quoted(text)}`);
  const content = `${[readSettingsFile(file)?.trimEnd(), ...lines].filter(Boolean).join('\n')}\n`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, content, { mode: 0o600 });
    chmodSync(file, 0o600);
  } catch (error) {
    throw new ConfigError(`The settings can't be saved in ${file}: ${messageOf(error)}.`);
  }
}

function quoted(text: string): string {
  if (/^[\w.:/@+-]*$/.test(text)) return text;
  return text.includes("'") ? `\`${text}\`` : `'${text}'`;
}
