/** The most lines that one `read_file` call gives. */
export const READ_MAX_LINES = 2000;
/** The most characters that one `read_file` call gives. */
export const READ_MAX_CHARS = 65_536;
/** The most matches that one `grep` call gives. */
export const SEARCH_MAX_RESULTS = 500;
/** The most files that one `glob` or `list_files` call gives. */
export const LIST_MAX_RESULTS = 5000;
/** `grep` cuts a line to this many characters round its match. */
export const LINE_MAX_CHARS = 500;
/** The default for `outputLogMaxBytes`: a command is ended when one of its streams passes it. */
export const OUTPUT_LOG_MAX_BYTES: number = 64 * 1024 * 1024;
