export const ENGINE_REMEDIES = {};
