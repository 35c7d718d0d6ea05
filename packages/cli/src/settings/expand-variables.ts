import { ConfigError } from '@kerf/schema';

/** Fills in `${NAME}` and `${NAME:-default}` from the environment, in every string of a setting. */
export function expandVariables<Setting>(setting: Setting): Setting {
  return JSON.parse(JSON.stringify(setting), (_, value) =>
    typeof value === 'string' ? value.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, valueOfVariable) : value,
  );
}

function valueOfVariable(_: string, name: string, fallback: string | undefined): string {
  const value = process.env[name] || fallback;
  if (value === undefined) throw new ConfigError(`The settings use the variable ${name}, which is not set.`);
  return value;
}
