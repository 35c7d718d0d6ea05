// No ripgrep comes with the single file. Search then takes the machine's, or the fallback.
export const rgPath = 'rg';
export const ripgrepPath = (): undefined => undefined;
export const isRipgrep = (): boolean => false;
