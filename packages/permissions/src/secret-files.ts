import { posix } from 'node:path';

/** No file system allows a longer name, and the patterns would be slow on one. */
const NAME_MAX_CHARS = 255;

const ENVIRONMENT = /^\.(env|envrc|flaskenv|dev\.vars)([._-].*)?$|\.env(\.[^.]+)?$/;
const LOGINS =
  /^(\.(npmrc|pypirc|netrc|pgpass|my\.cnf|htpasswd|git-credentials|s3cfg|boto|dockercfg|terraformrc|vault[-_](token|pass.*))|_netrc|wp-config\.php|local\.settings\.json|token\.(json|pickle)|key(store)?\.properties)$|(^|\.)kubeconfig$/;
const CREDENTIALS =
  /(^|[._-])(credentials|secrets?)(\.(local|dev|prod|production|staging))?(\.(json|ya?ml|toml|ini|cfg|conf|csv|xml|txt|properties))?$|^(client_secret|service[-_]?account|.*firebase-adminsdk).*\.json$/;
const TERRAFORM = /\.(tfvars(\.json)?|tfstate(\.\d+)?(\.backup)?)$/;
const PRIVATE_KEY =
  /(^|[_-])(rsa|dsa|ecdsa|ed25519)([_-][^.]*)?(\.(bak|old))?$|^(deploy|private|ssh|secret)[_-]?key$|^secring\.|\.(key|pem|p8|p12|pfx|ppk|jks|keystore|kdbx)$/;
const SECRET_NAMES = [ENVIRONMENT, CREDENTIALS, TERRAFORM, PRIVATE_KEY];
const SECRET_PLACES = /(^|\/)(\.ssh\/[^/]+(?<!\.pub)|\.docker\/config\.json|\.kube\/config)$|^auth\.json$/;

const EXAMPLE =
  /(^|[._-])(example(?!\.(com|org|net))|sample|template|tmpl|tpl|schema)([._-]|$)|\.(dist|defaults?)$/;
const PUBLIC_KEY = /(^|[._-])(pub|pubkey|public|publickey)([._-]|$)/;
const CERTIFICATE =
  /^(?!.*(key|priv))(.*[._-])?(ca|cacerts?|certs?|certificate|crt|csr|chain|fullchain)([._-].*)?\.pem$/;
const SOURCE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|c|h|cpp|php|swift|exs?|sh|vue|svelte|html|css|mdx?|rst)$/;
/** In these folders `secret.yaml` is a chart's template, and `credentials.json` is a form's translations. */
const WORDING_FOLDER = /(^|\/)(templates|locales?|i18n|translations)\//;

/** Whether a path is one in which people usually keep secrets. Case is ignored, as macOS ignores it. */
export function isSecretFile(written: string): boolean {
  const path = written.toLowerCase();
  const name = posix.basename(path);
  if (name.length > NAME_MAX_CHARS) return false;
  if (LOGINS.test(name) || SECRET_PLACES.test(path)) return true;
  if (!SECRET_NAMES.some((pattern) => pattern.test(name)) || EXAMPLE.test(name)) return false;
  if (name.startsWith('.env')) return !/\.(d\.ts|md)$/.test(name);
  if (PRIVATE_KEY.test(name)) return !PUBLIC_KEY.test(name) && !CERTIFICATE.test(name);
  return !SOURCE.test(name) && !(CREDENTIALS.test(name) && WORDING_FOLDER.test(path));
}
