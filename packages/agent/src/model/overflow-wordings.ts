const CONTEXT = 'context.(size|window|length|limit)';

/** The ways in which endpoints say that a request does not fit. No two agree, and few send a code. */
const OVERFLOW = new RegExp(
  [
    `(exceed(s|ed|ing)?|(greater|longer|larger) than|reached) [^.]{0,40}${CONTEXT}`,
    `${CONTEXT}.{0,20}(exceed|reached|overflow)`,
    `${CONTEXT} (is|of) only`,
    'configured context size is',
    'context (the )?overflow',
    'maximum (context|prompt|allowed input) (length|limit)',
    '(prompt|input|request) (is |was )?too long',
    '(request|entity|payload|body).too.large',
    '(prompt|input) exceeds max',
    '(input|prompt) (token count|tokens).{0,40}exceed',
    'exceeded model token limit|token limit exceeded|too many (input )?tokens',
    'more than max tokens allowed|maximum (number of )?tokens (allowed|for requested)',
    'tokens \\+ `?max_new_tokens`? must be',
    'string too long\\. expected a string with maximum length \\d{6}',
    'range of input length',
    'reduce the length of the messages',
  ].join('|'),
  'i',
);

/** A rate limit may speak of tokens too, and a shorter history would not help. */
const RATE_LIMIT = /rate.?limit|too many requests|throttl|service unavailable|please wait/i;

export function isContextOverflow(status: number, responseText: string): boolean {
  return status === 413 || (status !== 429 && OVERFLOW.test(responseText) && !RATE_LIMIT.test(responseText));
}
