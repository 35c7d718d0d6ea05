import { settingsJsonSchema } from '@kerf/runtime/settings';

export function printSchema(): void {
  process.stdout.write(`${JSON.stringify(settingsJsonSchema(), undefined, 2)}\n`);
}
