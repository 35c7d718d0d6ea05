// The root tsconfig puts this in place of highlight.js's own types, which would add the DOM's to every package.
export type LanguageFn = (...args: never[]) => unknown;
