const FAMILIES = Object.entries({
  gpt: /^(gpt-\d|o\d(-|$)|codex|chatgpt)/,
  claude: /^claude/,
  gemini: /^gemini/,
  deepseek: /^deepseek/,
  grok: /^grok/,
  mistral: /^(mi|mini|code|dev|magi)stral/,
  kimi: /^kimi/,
  glm: /^glm/,
  qwen: /^qwen/,
});

/** A model's name without what hosts add to it: a vendor, a region, a date or a revision. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/^.*\//, '')
    .replace(/^([a-z-]+\.)+(?=[a-z])/, '')
    .replace(/(-v\d+:\d+|:[a-z]+)$/, '')
    .replace(/-(\d{8}|\d{4}-\d\d-\d\d|latest)$/, '')
    .replaceAll('.', '-');
}

/** `gpt` covers OpenAI's GPT, o and Codex models, which are trained on `apply_patch`. */
export function familyOf(name: string): string | undefined {
  const plain = plainName(name);
  return FAMILIES.find(([, pattern]) => pattern.test(plain))?.[0];
}
