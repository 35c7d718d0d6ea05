export const latin1 = (text: string) => Buffer.from(text, 'latin1');
export const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The results of a read and of each `next` after it. */
export async function readAll(call, input) {
  const pages = [];
  for (let next = input; next; next = pages.at(-1).next) pages.push(await call('read_file', next));
  return pages;
}

export const joined = (pages) => pages.map(({ content }) => content).join('');
