import type { Declaration, Unit } from '../../syntax/unit.ts';

const FORMAT = /json|xml|yaml|toml|mapstructure/i;
/** These make YAML by way of JSON. */
const YAML_AS_JSON = /(sigs\.k8s\.io|ghodss|invopop)\/yaml/;
const TAG = /(\w+):"([^"]*)"/g;
/** The tags that end a field. An inner struct's stand before its brace, and Go reads none past a malformed one. */
const OWN_TAGS = /`(?:\w+:"[^"`]*" *)+`$/;
/** An encoder falls back on the field's name where a key has a character that it does not allow. */
const KEY = /^[\w-][\w.>-]*(,|$)/;

/** The tag that an encoder reads, going by the name of its package or its function. */
export function formatOf(encoder: string): string | undefined {
  return YAML_AS_JSON.test(encoder) ? 'json' : FORMAT.exec(encoder)?.[0].toLowerCase();
}

/** The formats in which a field's tag gives it a key, whatever the field is called. */
export function taggedFormats({ text }: Unit, { name, range, parent }: Declaration): Set<string> {
  const [own = ''] = OWN_TAGS.exec(text.slice(range.start, range.end)) ?? [];
  const tags = [...own.matchAll(TAG)];
  // Another library's tag may go by the name, on this field or on its neighbour, as `validate:"eqfield=Name"` does.
  const isNamed = [...text.slice(parent?.range.start, parent?.range.end).matchAll(TAG)].some(
    ([, key = '', value = '']) => formatOf(key) !== key && value.split(/\W/).includes(name),
  );
  if (name === 'XMLName' || isNamed || tags.some(([, key = '']) => formatOf(key) !== key)) return new Set();
  return new Set(tags.filter(([, , value = '']) => KEY.test(value)).map(([, key = '']) => key));
}
