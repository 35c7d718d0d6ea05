import { ConfigError } from '@kerf/schema';

export function leftOut(what: string): never {
  throw new ConfigError(`The single file kerf.mjs leaves out ${what}. Install the whole command to use it.`);
}
