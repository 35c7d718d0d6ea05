import type { ClassifiedRequest, Intent } from './intent.ts';
import { maskQuotes, matchClause } from './match-clause.ts';
import { classifyPastedError } from './pasted-error.ts';

/** A longer request can only be a pasted error. */
const MAX_CHARS = 2000;

const SENTENCE_END = /[\n;；。！？]|[.!?]+(?= |$)/m;
/** Some commas are inside a clause: 如果修改 a，会影响什么, and 在 a 里，把 b 改名为 c. */
const JOINT =
  /(?<![中里内]|里面)[,，](?! ?(?:可能|都)?会| ?(?:影响|波及)|(?: ?有)? ?哪些[^,，]{0,4}受| ?有(?:什么|哪些)影响)|(?:^| )(?:and then|and|then|after that)(?= )|然后|并且|接着|并(?=[运执跑删把将])(?<!合并)/i;
const LIST_MARK = /^ ?(?:[-*•]|\d+[.)、]) /gm;
const COURTESY = /^(?:please|thanks|thank you|hi|hello|first|finally|谢谢|你好)?$/i;
const QUESTION = /[?？吗呢]|能|可以|要不要|是否|请问/;
const STARTS_QUESTION = /^(?:can|could|would|will|should|may|do|does|is|are|how|what) /i;

/** All of a request must be covered, or none of it is done: the part that is not may well limit the rest. */
export function classifyRequest(request: string): ClassifiedRequest {
  const sorted = request.length > MAX_CHARS ? { uncovered: request } : sortClauses(request);
  return 'intents' in sorted ? sorted : (classifyPastedError(request) ?? sorted);
}

function sortClauses(request: string): ClassifiedRequest {
  const masked = maskQuotes(request);
  const text = masked.text
    .replace(/[^\S\n]+/g, ' ')
    .replaceAll('’', "'")
    .replace(LIST_MARK, '')
    .trim();
  const clauses = text
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.split(JOINT))
    .map((clause) => clause.trim())
    .filter((clause) => !COURTESY.test(clause));
  const intents: Intent[] = [];
  for (const clause of clauses) {
    const intent = matchClause(clause, masked);
    if (!intent) return { uncovered: intents.length > 0 ? masked.unmask(clause) : request };
    intents.push(intent);
  }
  const question = QUESTION.test(text) || clauses.some((clause) => STARTS_QUESTION.test(clause));
  return intents.length > 0 ? { intents, question } : { uncovered: request };
}
