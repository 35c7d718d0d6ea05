export interface BashResult {
  /** 128 plus the signal's number when a signal ended it. */
  exitCode: number;
  /** Plain text. Of a long stream, its first 8 KiB and its last 24 KiB. */
  stdout: string;
  stderr: string;
  stdoutTruncated: boolean;
  stderrTruncated: boolean;
  stdoutBytes: number;
  stderrBytes: number;
  /** The file that holds the stream's bytes, unless it could not be written. */
  stdoutLog: string | undefined;
  stderrLog: string | undefined;
  /** Where the next command starts. */
  cwd: string;
  /** Whether it was ended because a stream passed `outputLogMaxBytes`. */
  outputCapped: boolean;
  timedOut: boolean;
  durationMs: number;
  /** What confinement refused, or why it is the likely cause of a failure. */
  confinement?: string;
}

export interface BashJobResult {
  job: string;
  status: 'running';
  /** The file that both streams go to. */
  outputLog: string;
}

/** A job is `lost` when its workspace broke, or when the process that started it is gone. */
export type JobStatus = 'running' | 'exited' | 'killed' | 'lost';

export interface BashKillResult {
  job: string;
  status: JobStatus;
  exitCode?: number;
}

export interface BashOutputResult extends BashKillResult {
  output: string;
  /** These three count the bytes of the log. */
  offset: number;
  nextOffset: number;
  size: number;
  /** Whether there is more to read now. */
  truncated: boolean;
  /** See `BashResult`. */
  confinement?: string;
  outputCapped: boolean;
}
