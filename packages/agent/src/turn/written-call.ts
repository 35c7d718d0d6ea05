/** The markup in which models are trained to call tools, each with the start of a call after it. */
const CALL_MARKUP = new RegExp(
  [
    String.raw`<(?:[\w-]+:)?(?:tool_calls?|function_calls?|tool_use|tool_code|toolcall)>\s*(?:[{[<]|[\w.]+\s*[({<\n]|\x60{3})`,
    String.raw`<function[= ](?:name=)?["']?[\w.-]+["']?>`,
    String.raw`<(?:[\w-]+:)?invoke name=["'][\w.-]+["']`,
    String.raw`\[TOOL_(?:CALLS|REQUEST)\]\s*(?:[{[]|[\w.-]+\s*[{[])`,
    String.raw`<[|｜](?:python_tag|tool[_▁]calls?(?:[_▁]section)?(?:[_▁](?:begin|start))?)[|｜]?>\s*[^\s\x60]`,
    String.raw`\bto=functions\.[\w-]+`,
  ].join('|'),
  'i',
);

const FENCED = /^ {0,3}(`{3,}|~{3,})[^\n]*\n([\s\S]*?)(?:^ {0,3}\1[ \t]*$|$(?![\s\S]))/gm;
const INLINE_CODE = /`[^`\n]+`/g;
const ANNOUNCES =
  /\b(I['’]ll|I will|I['’]m going to|I need to|let me|let['’]s)\b(?! (know|explain|show|illustrate))/i;
const EXPLAINS =
  /\b(examples?|for instance|e\.g|such as|looks? like|like (this|so)|formats?|the syntax(?! error)|means|would|emits?|expects?|parses?|accepts?)\b|例如|示例|格式/i;

/**
 * Whether a reply holds a tool call that the model wrote as text, so that nothing ran. Endpoints let these through
 * when their parser does not fit the model. An answer that only quotes such a call does not count.
 */
export function holdsWrittenCall(text: string, toolNames: readonly string[]): boolean {
  const isCall = callMatcher(toolNames);
  const blocks = [...text.matchAll(FENCED)];
  const prose = text.replace(FENCED, '').replace(INLINE_CODE, '');
  const bare = prose.search(CALL_MARKUP) >= 0 ? prose.search(CALL_MARKUP) : isCall(prose);
  if (bare >= 0) {
    const lead = prose.slice(0, bare);
    return lead.trim() === '' || ANNOUNCES.test(lead) || !EXPLAINS.test(lead);
  }

  const block = blocks.find(([, , code = '']) => CALL_MARKUP.test(code) || isCall(code) >= 0);
  if (!block) return false;
  const lead = text.slice(0, block.index);
  if (ANNOUNCES.test(lead.trimEnd().split('\n').at(-1) ?? '')) return !EXPLAINS.test(lead);
  return !EXPLAINS.test(prose) && text.slice(block.index + block[0].length).trim() === '';
}

/** Gives a function that finds where a call of one of these tools starts, or -1. Its JSON need not be whole. */
function callMatcher(toolNames: readonly string[]): (text: string) => number {
  const name = `(?:functions\\.)?(?:${toolNames.map((each) => each.replace(/\W/g, '\\$&')).join('|')})`;
  const named = `"(?:name|tool|tool_name|function|action|recipient_name)"\\s*:\\s*"${name}"`;
  const given = '"(?:arguments|parameters|input|args|params|action_input|tool_input)"\\s*:';
  const json = new RegExp(`${named}\\s*,\\s*${given}|${given}\\s*\\{[^\\n]{0,2000}\\}\\s*,\\s*${named}`);
  const other = new RegExp(`^[ \\t]*(?:<${name}>\\s*[<{]|\\[?${name}\\((?:\\w+=|\\{\\s*"))`, 'm');
  return (text) => {
    const found = text.search(json);
    return found >= 0 ? Math.max(text.lastIndexOf('{', found), 0) : text.search(other);
  };
}
