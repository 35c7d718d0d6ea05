import { makePdf, makeSwellingPdf } from '@kerf/testing';
import { expect, test } from 'vitest';
import { openLocal } from '../../test-support/open-local.ts';
import { setUp } from '../../test-support/tool-cases.ts';
import { pdfText } from './pdf.ts';

test("a PDF's text is read page by page, and a damaged one is named", async () => {
  const { call } = await setUp(openLocal, { spec: makePdf('Größe', ''), 'bad.pdf': '%PDF-1.4 nothing' });
  expect((await call('read_file', { path: 'spec' })).content).toBe(
    '[Page 1 of 2]\nGröße\n[Page 2 of 2]\n(no text: it may be a scan)\n',
  );
  await expect(call('read_file', { path: 'bad.pdf' })).rejects.toThrow("bad.pdf is a PDF that can't be read");
});

test('a PDF of over 5,000 pages is refused', async () => {
  const { call } = await setUp(openLocal, { 'long.pdf': makePdf(...Array(5001).fill('')) });
  await expect(call('read_file', { path: 'long.pdf' })).rejects.toThrow('5001 pages');
});

test('one that unpacks to gigabytes is refused', { timeout: 300_000 }, async () => {
  await expect(pdfText('a.pdf', makeSwellingPdf())).rejects.toThrow('it unpacks to over 512 MiB');
});

test('an interrupt ends the reading in the middle of a page', async () => {
  await expect(pdfText('a.pdf', makeSwellingPdf(), AbortSignal.timeout(50))).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});
