import type { Declaration, Unit } from '../../syntax/unit.ts';

const FORMAT = /json|xml|yaml|toml|mapstructure/i;
/** These make YAML by way of JSON. */
const YAML_AS_JSON = /(sigs\.k8s\.io|ghodss|invopop)\/yaml/;
const TAG = /(\w+):"([^"]*)"/g;

/** The tag that an encoder reads, going by the name of its package or its function. */
export function formatOf(encoder: string): string | undefined {
  return YAML_AS_JSON.test(encoder) ? 'json' : FORMAT.exec(encoder)?.[0].toLowerCase();
}

/** The formats in which a field's tag gives it a key, whatever the field is called. */
export function taggedFormats({ text }: Unit, { name, range, parent }: Declaration): Set<string> {
  const tags = [...text.slice(range.start, range.end).matchAll(TAG)];
  // Another library's tag may go by the name, on this field or on its neighbour, as `validate:"eqfield=Name"` does.
  const isNamed = [...text.slice(parent?.range.start, parent?.range.end).matchAll(TAG)].some(
    ([, key = '', value = '']) => formatOf(key) !== key && value.split(/\W/).includes(name),
  );
  if (isNamed || tags.some(([, key = '']) => formatOf(key) !== key)) return new Set();
  return new Set(tags.filter(([, , value = '']) => /^[\w-]/.test(value)).map(([, key = '']) => key));
}
