import encodeBarcode from 'jsbarcode';
import type { ReactNode } from 'react';

// Two and a half dots of a 200 dpi printer would blur; this is three.
const MODULE_MM = 0.375;
const QUIET_MODULES = 10;
const HEIGHT_MM = 14;

/** Code 128, as couriers use it. `value` is ASCII. */
export function Barcode({ value }: { value: string }): ReactNode {
  const encoded: { encodings?: { data: string }[] } = {};
  encodeBarcode(encoded, value, { format: 'CODE128' });
  const modules = encoded.encodings?.map(({ data }) => data).join('') ?? '';
  const bars = Array.from(
    modules.matchAll(/1+/g),
    ({ index, 0: { length } }) => `M${index} 0h${length}v1h-${length}z`,
  );
  const width = modules.length + 2 * QUIET_MODULES;
  return (
    <svg
      role="img"
      aria-label={`条码 ${value}`}
      viewBox={`${-QUIET_MODULES} 0 ${width} 1`}
      preserveAspectRatio="none"
      style={{ width: `${width * MODULE_MM}mm`, height: `${HEIGHT_MM}mm`, maxWidth: '100%' }}
    >
      <path d={bars.join('')} />
    </svg>
  );
}
