import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A grey gradient, 200 by 120. */
export function samplePng() {
  const row = Buffer.from(Array.from({ length: 201 }, (_, column) => column));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, 200, 0, 0, 0, 120, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.concat(Array.from({ length: 120 }, () => row)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** One page, filled with pure magenta, which no screen of the product has. */
export function samplePdf() {
  const drawing = '1 0 1 rg 20 20 555 802 re f';
  return Buffer.from(`%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R>> endobj
4 0 obj <</Length ${drawing.length}>> stream
${drawing}
endstream endobj
trailer <</Root 1 0 R>>
%%EOF`);
}

/** Only how a JPEG begins, which is all that the server reads. */
export const sampleJpeg = (bytes = 64) =>
  new File([Buffer.from('ffd8ffe0', 'hex'), Buffer.alloc(bytes - 4)], 'IMG_0001.jpg');
