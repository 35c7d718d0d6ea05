// A registered symbol is the same in every installed copy of this package, which a class is not.
const BRAND = Symbol.for('kerf.error');

/** The base of every error that Kerf throws on purpose. `code` is stable; tolerate new codes. */
export class KerfError extends Error {
  /** The code that all instances of a subclass carry. */
  static readonly code: string | undefined = undefined;
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'KerfError';
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass being tested for
    return isInstance(this, value);
  }
}

function isInstance(type: typeof KerfError, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || !(BRAND in value)) return false;
  if (type === KerfError) return true;
  if (Object.hasOwn(type, 'code')) return 'code' in value && value.code === type.code;
  return Object.prototype.isPrototypeOf.call(type.prototype, value);
}

/** Input that the caller, usually a model, can correct. The message says how. */
export class ValidationError extends KerfError {
  static override readonly code = 'validation';

  constructor(message: string, options?: ErrorOptions) {
    super(ValidationError.code, message, options);
    this.name = 'ValidationError';
  }
}

/** A missing or oversized file, or a workspace that is broken or gone. */
export class SandboxError extends KerfError {
  static override readonly code = 'sandbox';

  constructor(message: string, options?: ErrorOptions) {
    super(SandboxError.code, message, options);
    this.name = 'SandboxError';
  }
}

/** A rule or a person refused a tool call. */
export class ToolDeniedError extends KerfError {
  static override readonly code = 'tool_denied';

  constructor(message: string, options?: ErrorOptions) {
    super(ToolDeniedError.code, message, options);
    this.name = 'ToolDeniedError';
  }
}

/** Bad options or settings. A factory throws it when it is called, not at first use. */
export class ConfigError extends KerfError {
  static override readonly code = 'config';

  constructor(message: string, options?: ErrorOptions) {
    super(ConfigError.code, message, options);
    this.name = 'ConfigError';
  }
}

/** An undo or a redo would overwrite what someone has changed since, so it changed nothing. */
export class UndoConflictError extends KerfError {
  static override readonly code = 'undo_conflict';
  /** Give these as `force` or as `keep` to go ahead. */
  readonly paths: readonly string[];

  constructor(message: string, paths: readonly string[]) {
    super(UndoConflictError.code, message);
    this.name = 'UndoConflictError';
    this.paths = paths;
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
