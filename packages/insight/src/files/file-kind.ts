import type { FileKind } from '../project/answers.ts';
import { type Family, isCode, languageOf } from './languages.ts';

const BUILD =
  /^(package(-lock)?\.json|pnpm-(lock|workspace)\.yaml|[\w.]+\.lock|go\.(mod|sum|work)|(Cargo|pyproject|cjpm|cangjie)\.toml|setup\.(py|cfg)|requirements[\w-]*\.txt|pom\.xml|[\w.-]+\.gradle(\.kts)?|gradlew|mvnw|(GNUm|M|m)akefile|CMakeLists\.txt|Dockerfile[\w.-]*|build\.rs)$/;
const TEST =
  /[.-](test|spec)(-d)?\.\w+$|_(test|spec)\.\w+$|^(test_.*\.py|conftest\.py|tests?\.\w+)$|Tests?\.(java|kt|cs)$/;
const TEST_FOLDER = /\/(tests?|__tests__|specs?|e2e)\//;
const CONFIG = /^\.|\.config\.\w+$/;
const DOCS = /^(README|LICEN[CS]E|CHANGELOG|NOTICE|COPYING|AUTHORS)[\w-]*$/;

/** `head` tells a script with no extension from an asset. */
export function kindOf(path: string, head = ''): FileKind {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (BUILD.test(name)) return 'build';
  if (isCode(path)) {
    if (TEST.test(name) || TEST_FOLDER.test(`/${path}`)) return 'test';
    return CONFIG.test(name) ? 'config' : 'source';
  }
  const language = languageOf(path);
  if (language === 'markdown' || language === 'mdx' || language === 'text' || DOCS.test(name)) return 'docs';
  if (language || CONFIG.test(name)) return 'config';
  return head.startsWith('#!') ? 'source' : 'asset';
}

const INTERPRETERS: Record<string, string> = { node: 'javascript', sh: 'shell', bash: 'shell', zsh: 'shell' };

/** The language that a script's first line names. */
export function languageOfHead(head: string): string | undefined {
  const name = /^#!.*\b(node|python|ruby|perl|php|bash|zsh|sh)[\d.]*\b/.exec(head)?.[1];
  return name && (INTERPRETERS[name] ?? name);
}

/** Whose symbols a script with no extension, such as `bin/www`, can use. */
export function familyOfHead(head: string): Family | undefined {
  const language = languageOfHead(head);
  return language === 'javascript' ? 'script' : language === 'python' ? language : undefined;
}
