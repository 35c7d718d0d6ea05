import type { ClassifiedError } from './classify-error.ts';

/** The points on which endpoints differ in what they accept. Each is learnt from a rejected request. */
export interface Dialect {
  /** `always` sends an empty `reasoning_content` with a reply that had none. */
  reasoning: 'as-given' | 'always' | 'never';
  /** Reasoning from up to this time is left out: it was signed for a history that has since changed. */
  staleUntil: number;
  /** Images from up to this time are left out. A refusal may be for their size or number, so later ones are tried. */
  imagesAfter: number;
  /** Whether a PDF is sent as it is, and not as its text. */
  pdf: boolean;
  /** Whether a message from the user may follow another, or a tool's result. */
  repeatedRoles: boolean;
  /** The highest output limit that the endpoint accepts. */
  maxOutputTokens: number;
}

const STALE_REASONING =
  /signature.{1,20}thinking|thinking.{1,80}signature|encrypted.content.{1,200}(verif|decrypt)/i;
const OUTPUT_LIMIT =
  /max.?(completion.|output.?)?tokens\W[^{}]{0,120}?(>|at most|less than or equal to|<=|\[1,) ?\W?(\d{3,7})\b/i;

/** The dialect to try after the failure of a request first made at `time`, if the error points to one. */
export function dialectAfter(
  { status, responseText }: ClassifiedError,
  dialect: Dialect,
  time: number,
  sentPdf = false,
): Dialect | undefined {
  // llama.cpp refuses with a 500. A rate limit only names the model, which may be called `…-vision`.
  if (![400, 404, 422, 500].includes(status)) return undefined;
  if (dialect.staleUntil < time && STALE_REASONING.test(responseText)) {
    return { ...dialect, staleUntil: time };
  }
  const maxOutputTokens = Number(OUTPUT_LIMIT.exec(responseText)?.[3]);
  if (maxOutputTokens < dialect.maxOutputTokens) return { ...dialect, maxOutputTokens };
  if (/reasoning(?!.effort)/i.test(responseText)) {
    const demanded = /missing|required|must (be passed|be sent|be provided|include)|pass(ed)? back/i.test(
      responseText,
    );
    const reasoning = demanded ? 'always' : 'never';
    if (reasoning !== dialect.reasoning) return { ...dialect, reasoning };
  }
  // Servers refuse a PDF in too many ways to list, and its text is worth one try.
  if (sentPdf && (status !== 500 || /pdf|file|content/i.test(responseText)))
    return { ...dialect, pdf: false };
  if (dialect.imagesAfter < time && /image|\bvision|multi-?modal/i.test(responseText)) {
    return { ...dialect, imagesAfter: time };
  }
  if (
    dialect.repeatedRoles &&
    /must alternate|successive user|role .?user.? after role/i.test(responseText)
  ) {
    return { ...dialect, repeatedRoles: false };
  }
  return undefined;
}
