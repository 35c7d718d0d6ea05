import type { TaskOutcome } from '@kerf/backend-contract';
import type { ToolResult } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { type Reply, textOf } from '../model/read-reply.ts';
import type { SettledCall } from '../tools/run-calls.ts';

const WARN_AT_FAILURES = 3;
const STUCK_AT_FAILURES = 5;
const MAX_CONTINUATIONS = 3;
const STUCK_AT_WRITTEN_CALLS = 3;
const WRITTEN_CALL_NUDGE =
  'Your reply holds a tool call written as text, so nothing ran. Make the call through the tool-calling interface. ' +
  'If you only meant to show it, answer again and say that it is an example.';
const FENCED = /^ {0,3}(`{3,}|~{3,})[^\n]*\n([\s\S]*?)(?:^ {0,3}\1[ \t]*$|$(?![\s\S]))/gm;
const INLINE_CODE = /`[^`\n]+`/g;
const ANNOUNCES =
  /\b(I['’]ll|I will|I['’]m going to|I need to|let me|let['’]s)\b(?! (know|explain|show|illustrate))/i;
const EXPLAINS =
  /\b(examples?|for instance|e\.g|such as|looks? like|like (this|so)|formats?|the syntax(?! error)|means|would|emits?|expects?|parses?|accepts?)\b|例如|示例|格式/i;

/** What follows a step: the end of the turn, or another step, perhaps after a message to the model. */
export type StepVerdict = { outcome?: TaskOutcome; nudge?: string };

/** Returns a function that decides, after each step of one turn, whether the model is done, stuck or should go on. */
export function watchProgress(
  toolNames: readonly string[],
): (reply: Reply, calls: readonly SettledCall[]) => StepVerdict {
  const failures = new Map<string, number>();
  const changes = new Set<string>();
  let silences = 0;
  let writtenCalls = 0;
  let cutPieces: string[] = [];

  function afterCalls(calls: readonly SettledCall[]): StepVerdict {
    silences = 0;
    writtenCalls = 0;
    cutPieces = [];
    let verdict: StepVerdict = {};
    for (const [key, { part, result, readOnly }] of new Map(calls.map((call) => [keyOf(call), call]))) {
      if (!isFailure(result)) {
        failures.delete(key);
        // After a change not made before, a call that failed may well succeed.
        if (!readOnly && !changes.has(key)) failures.clear();
        if (!readOnly) changes.add(key);
        continue;
      }
      const count = (failures.get(key) ?? 0) + 1;
      failures.set(key, count);
      const repeated = `the same ${part.tool} call has failed ${count} times`;
      if (count >= STUCK_AT_FAILURES) return stuck(`${repeated}. ${cutText(result.text, 300)}`);
      if (count === WARN_AT_FAILURES) verdict = { nudge: `Do something different: ${repeated}.` };
    }
    return verdict;
  }

  function afterWords({ parts, finishReason }: Reply): StepVerdict {
    const text = [...cutPieces, textOf(parts)].join('');
    if (finishReason === 'length') {
      cutPieces.push(textOf(parts));
      if (cutPieces.length > MAX_CONTINUATIONS)
        return stuck("the model's reply kept passing its output limit.");
      return { nudge: 'Your reply was cut off at the output limit. Go on from where it stopped, briefly.' };
    }
    cutPieces = [];
    if (holdsWrittenCall(text, toolNames)) {
      if (++writtenCalls < STUCK_AT_WRITTEN_CALLS) return { nudge: WRITTEN_CALL_NUDGE };
      return stuck(
        'the model keeps writing its tool calls as text, so they do not run. Check that the endpoint has tool calling turned on for this model.',
      );
    }
    if (text.trim() !== '') return { outcome: { status: 'done', summary: text.trim().toWellFormed() } };
    if (++silences > 1) return stuck('the model gave only empty replies.');
    return { nudge: 'Your reply was empty. Call a tool, or answer the user.' };
  }

  return (reply, calls) => {
    if (reply.finishReason !== 'content-filter')
      return calls.length > 0 ? afterCalls(calls) : afterWords(reply);
    const said = cutText(textOf(reply.parts), 300).toWellFormed();
    return stuck(`the model refused, or the endpoint's content filter ended its reply. ${said}`.trim());
  };
}

function keyOf({ part }: SettledCall): string {
  return `${part.tool} ${JSON.stringify(part.input)}`;
}

/** A command that exits with an error has a result like any other, and is a failure all the same. */
function isFailure({ status, output }: ToolResult): boolean {
  return status !== 'ok' || Boolean((output as { exitCode?: unknown } | null | undefined)?.exitCode);
}

function stuck(reason: string): StepVerdict {
  return { outcome: { status: 'stuck', summary: `Stopped: ${reason}` } };
}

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
