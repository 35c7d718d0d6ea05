import type { Failure } from './judge-failure.ts';

/** The points on which endpoints differ in what they accept. They are learnt from refusals. */
export interface Dialect {
  /** `always` sends an empty `reasoning_content` with a reply that had none. */
  reasoning: 'as-given' | 'always' | 'never';
  /** Reasoning from up to this time is left out: it was signed for a history that has since changed. */
  staleUntil: number;
  /** Images from up to this time are left out. A refusal may be for their size or number, so later ones are tried. */
  imagesAfter: number;
  /** Whether a message from the user may follow another, or a tool's result. */
  repeatedRoles: boolean;
}

/** The dialect to try after the failure of a request first made at `time`, if its words point to one. */
export function dialectAfter({ status, said }: Failure, dialect: Dialect, time: number): Dialect | undefined {
  // llama.cpp refuses with a 500. A rate limit only names the model, which may be called `…-vision`.
  if (![400, 404, 422, 500].includes(status)) return undefined;
  if (dialect.staleUntil < time && /signature.{1,20}thinking|thinking.{1,80}signature/i.test(said)) {
    return { ...dialect, staleUntil: time };
  }
  if (/reasoning/i.test(said)) {
    const demanded = /missing|required|must (be passed|be sent|be provided|include)|pass(ed)? back/i.test(
      said,
    );
    const reasoning = demanded ? 'always' : 'never';
    if (reasoning !== dialect.reasoning) return { ...dialect, reasoning };
  }
  if (dialect.imagesAfter < time && /image|\bvision|multi-?modal/i.test(said)) {
    return { ...dialect, imagesAfter: time };
  }
  if (dialect.repeatedRoles && /must alternate|successive user|role .?user.? after role/i.test(said)) {
    return { ...dialect, repeatedRoles: false };
  }
  return undefined;
}
