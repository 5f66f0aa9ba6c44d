import { encode } from 'uqr';

const MODULE_PX = 12;

/** A PNG, since WeChat's long press saves and forwards no other drawing. */
export function qrPictureOf(text: string): string {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * MODULE_PX;
  const pen = canvas.getContext('2d');
  if (!pen) return '';
  for (const [y, row] of data.entries())
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? 'black' : 'white';
      pen.fillRect(x * MODULE_PX, y * MODULE_PX, MODULE_PX, MODULE_PX);
    }
  return canvas.toDataURL();
}
