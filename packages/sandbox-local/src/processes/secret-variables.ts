/** Each is matched against a name whose words are parted by `_`, in capitals. */
const SECRET_NAMES = [
  /TOKEN(?!I[SZ])|SECRET(?!AR)|PASSW|PASSPHRASE|PASSCODE|CREDENTIAL|MNEMONIC|CONNECTION_?STRING/,
  /(^|_)(API|ACCESS|PRIVATE|MASTER|LICEN[CS]E|SIGNING|APP|AUTH|SSH)?KEYS?(_|$)/,
  /(^|_)(SSH|PG|DB)?PASS(_|$)|_(PWD|PW|PAT|OTP|PSK|CREDS|SALT|JWT|COOKIES?|BEARER)(_?\d*$|_(B|BASE)64$)/,
  /(^|_)(O?AUTH|AUTHORIZATION|AUTH_(CONFIG|HEADER|IDENT|JSON)|HEADERS|WEBHOOK(_URL)?)$|^(BW|OP)_SESSION/,
];

/** A name that ends so says something about a secret, and is not one. */
const DESCRIBES_SECRET =
  /_(TTL|TIMEOUT|EXPIRY|EXPIRES(_IN)?|LIFETIME|LENGTH|LIMIT|COUNT|PREFIX|ALGORITHM|ENABLED)$|(^|_)(MAX|MIN|NUM)_(\w+_)?TOKENS$|(^|_)PUBLI(C|SHABLE)_KEY$|^PASSWORD_STORE_DIR$/;
const SWITCH = /^(|[01]|true|false|yes|no|on|off)$/i;

const SECRET_VALUES = [
  // A URL with a password, or on the web with a user alone, which is how a token is written there.
  /:\/\/[^/\s:@]*:[^/\s]+@|https?:\/\/[^/\s]+@/i,
  // A database's address in the forms of Go and Oracle.
  /^[\w.-]+:\S+@(tcp|unix)\(|^jdbc:\S+\/\S+@/,
  // A flag, a query, a header or a field of JSON.
  /(passw(or)?d|\bpwd|token|secret|(api|access|account|private)[_-]?key|[?&](key|sig|signature))("\s*:\s*"|=)[^\s"&;]/i,
  /\b(authorization|api-key):\s*\S|\bBearer\s+[\w.~+/-]{8}/i,
  /PRIVATE KEY( BLOCK)?-----|AGE-SECRET-KEY-|^LS0tLS1CRUdJTi/,
  /\beyJ[\w-]{8,}\.eyJ[\w-]{4}/,
  /hooks\.slack\.com\/|discord(app)?\.com\/api\/webhooks\//,
  // The prefixes that services give their tokens.
  /(?<![\w/.-])(sk-|[sr]k_(live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|pypi-AgE|dop_v1_|shpat_|hvs\.|ya29\.|AIza|SG\.)[\w-]{16}/,
  /(?<![\w/.-])((npm|hf|gsk|r8)_|xai-)[A-Za-z\d]{30}|\b(AKIA|ASIA)[A-Z\d]{16}\b/,
];

/** Whether a variable's name or its value looks like that of a secret. */
export function isSecret(name: string, value: string): boolean {
  if (SWITCH.test(value)) return false;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase();
  if (SECRET_NAMES.some((pattern) => pattern.test(words)) && !DESCRIBES_SECRET.test(words)) return true;
  return SECRET_VALUES.some((pattern) => pattern.test(value));
}
