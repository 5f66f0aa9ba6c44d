import type { ReactNode } from 'react';
import { looks } from './looks';
import type { Picture } from './seat-canvas';

const PITCH = 60;
const SIZE = 50;

/** The whole layout, with a frame round the part in view. */
export function Thumbnail({ scene, view, viewport }: Picture): ReactNode {
  const ratio = PITCH / (scene.pitch * view.scale);
  return (
    <svg
      className="seat-thumbnail"
      aria-hidden
      viewBox={`0 0 ${scene.width * PITCH} ${scene.height * PITCH}`}
    >
      {scene.cells.map(({ x, y, look }) => (
        <rect
          key={`${x} ${y}`}
          x={(x - 0.5) * PITCH - SIZE / 2}
          y={(y - 0.5) * PITCH - SIZE / 2}
          width={SIZE}
          height={SIZE}
          rx={8}
          fill={look === 'free' ? 'white' : looks[look].line}
        />
      ))}
      <rect
        className="seat-thumbnail-frame"
        x={-view.left * ratio}
        y={-view.top * ratio}
        width={viewport.width * ratio}
        height={viewport.height * ratio}
      />
    </svg>
  );
}
