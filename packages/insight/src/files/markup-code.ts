const FENCED = /^[ \t]*(```+)[\s\S]*?^[ \t]*\1/gm;
const INLINE_CODE = /`[^`$\n]*`/g;
const STARTS_CODE = /^(import|export)\b|[{<]/m;
/** Attributes whose value no framework evaluates, unless it has a placeholder. */
const PLAIN_ATTRIBUTE =
  /\s(?:href|src|rel|type|lang|charset|content|class|alt|title)="(?!javascript:)[^"{@$%]*"/gi;
const TAG = String.raw`<\/?[a-z](?:[^<>"']|"[^"]*"|'[^']*')*>`;
/** A script, a style, a comment or a tag. Knockout has code in comments. */
const MARKUP = new RegExp(
  String.raw`(<script\b.*?(?:<\/script>|$)|<style\b[^<>]*>[^<]*<\/style>|<!--(?!\s*ko\b)[^<>]*-->|${TAG})`,
  'is',
);
const PLACEHOLDER = /[<>{}@$%]/;
/** A template's expression runs wherever it stands: in a comment, in a style, or around tags in its own strings. */
const EXPRESSION = /\{\{.*?(?:\}\}|$)|\{%.*?(?:%\}|$)|<%.*?(?:%>|$)|\[\[.*?(?:\]\]|$)|\$\{[^}]*/gs;
const SCRIPT = /<script\b.*?(?:<\/script>|$)/gis;

/** A page's text, less what surely does not run. Any other file is code throughout. */
export function codeIn(path: string, text: string): string {
  return path.endsWith('.mdx') ? mdxCode(text) : /\.html?$/.test(path) ? htmlCode(text) : text;
}

/** MDX runs only what it imports, and nothing in its examples or its prose. */
function mdxCode(text: string): string {
  const page = text.replace(FENCED, '').replace(INLINE_CODE, '');
  if (!/^(import|export)\b/m.test(page)) return '';
  let depth = 0;
  const isCode = (paragraph: string): boolean => {
    if (depth === 0 && !STARTS_CODE.test(paragraph) && !/^\n*[ \t]/.test(paragraph)) return false;
    depth = Math.max(0, depth + paragraph.split(/[{([]/).length - paragraph.split(/[})\]]/).length);
    return true;
  };
  return page
    .split(/\r?\n[ \t]*\r?\n/)
    .filter(isCode)
    .join('\n');
}

function htmlCode(text: string): string {
  const codeOf = (part: string, index: number): string => {
    // What stands between the markup is at the even indexes.
    if (index % 2 === 0) return PLACEHOLDER.test(part) ? part : '';
    if (/^<script/i.test(part)) return part;
    return /^<(style|!--)/i.test(part) ? '' : part.replace(/^<\/?\w+/, '').replace(PLAIN_ATTRIBUTE, '');
  };
  const expressions = text.replace(SCRIPT, '').match(EXPRESSION) ?? [];
  return text.split(MARKUP).map(codeOf).concat(expressions).join(' ');
}
