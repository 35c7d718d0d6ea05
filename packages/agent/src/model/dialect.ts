/** The points on which endpoints differ in what they accept. They are learnt from refusals. */
export interface Dialect {
  /** `always` sends an empty `reasoning_content` with a reply that had none. */
  reasoning: 'as-given' | 'always' | 'never';
  images: boolean;
  /** Whether messages from the user may follow each other. */
  repeatedRoles: boolean;
}

/** The dialect to try after a refusal in these words, if they point to one. */
export function dialectAfter(said: string, dialect: Dialect): Dialect | undefined {
  if (/reasoning/i.test(said)) {
    const demanded = /missing|required|must (be passed|be sent|be provided|include)|pass(ed)? back/i.test(
      said,
    );
    const reasoning = demanded ? 'always' : 'never';
    if (reasoning !== dialect.reasoning) return { ...dialect, reasoning };
  }
  if (dialect.images && /image|vision|multi-?modal/i.test(said)) return { ...dialect, images: false };
  if (dialect.repeatedRoles && /must alternate|successive user/i.test(said)) {
    return { ...dialect, repeatedRoles: false };
  }
  return undefined;
}
