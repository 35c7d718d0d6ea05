// An AI SDK provider reads only the options under its own name, so these are safe to send to any model.

/** Marks the end of a prefix that is worth caching. */
export const CACHE_MARK = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** Passes pings on, which are all that a model sends while it thinks in private. */
export const REPORT_PINGS = { anthropic: { includePings: true } };
