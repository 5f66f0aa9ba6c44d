import type { ReactNode } from 'react';
import { encode } from 'uqr';

const QUIET_MODULES = 4;

/** `moduleMm` is by default four dots of a 200 dpi printer, which a phone still reads on thermal paper. */
export function QrCode(props: { value: string; label: string; moduleMm?: number }): ReactNode {
  const { data, size } = encode(props.value, { ecc: 'M', border: QUIET_MODULES });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const side = `${size * (props.moduleMm ?? 0.5)}mm`;
  return (
    <svg
      role="img"
      aria-label={props.label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ flex: 'none', width: side, height: side }}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
