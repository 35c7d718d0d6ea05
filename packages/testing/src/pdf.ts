import { constants, deflateRawSync, deflateSync } from 'node:zlib';

/** A valid PDF with one line of Latin-1 text on each page. */
export function makePdf(...pages: string[]): Buffer {
  return pdfOf(
    pages.map((text) => deflateSync(Buffer.from(`BT /F 12 Tf 20 700 Td (${text}) Tj ET`, 'latin1'))),
  );
}

/** A PDF of 2 MB whose one page unpacks to 2 GiB of spaces. */
export function makeSwellingPdf(): Buffer {
  const block = deflateRawSync(Buffer.alloc(1024 * 1024, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return pdfOf([
    Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array<Buffer>(2048).fill(block), deflateRawSync('')]),
  ]);
}

function pdfOf(pages: Buffer[]): Buffer {
  const pageIDs = pages.map((_, index) => 4 + 2 * index);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pageIDs.map((id) => `${id} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((content, index) => {
      const stream = content.toString('latin1');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + trailer, 'latin1');
}
