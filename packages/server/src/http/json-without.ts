/** A `JSON.stringify` that leaves these secrets out of every string. */
export function jsonWithout(secrets: readonly string[]): (value: unknown) => string {
  const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  const redact = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), value)
      : value;
  return (value) => {
    const json = JSON.stringify(value);
    return escaped.some((secret) => json.includes(secret)) ? JSON.stringify(value, redact) : json;
  };
}
