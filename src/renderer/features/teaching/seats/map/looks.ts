import type { Look } from './scene';

interface Style {
  fill: string;
  line: string;
  /** Drawn on it in a square of 1 by 1, so that no state depends on colour alone. */
  strokes: [x: number, y: number][][];
}

export const looks: Record<Look, Style> = {
  vacant: { fill: '#f5f6f8', line: '#e4e7ec', strokes: [] },
  free: { fill: '#e6f6fd', line: '#0b74a8', strokes: [] },
  locked: {
    fill: '#e8e8e8',
    line: '#6b6b6b',
    strokes: [
      [
        [0.28, 0.28],
        [0.72, 0.72],
      ],
      [
        [0.72, 0.28],
        [0.28, 0.72],
      ],
    ],
  },
  chosen: {
    fill: '#d9f7be',
    line: '#237804',
    strokes: [
      [
        [0.24, 0.52],
        [0.43, 0.7],
        [0.77, 0.32],
      ],
    ],
  },
  // A head and shoulders.
  taken: {
    fill: '#ffe3dd',
    line: '#b3321b',
    strokes: [
      [
        [0.42, 0.24],
        [0.58, 0.24],
        [0.62, 0.36],
        [0.5, 0.48],
        [0.38, 0.36],
        [0.42, 0.24],
      ],
      [
        [0.26, 0.76],
        [0.34, 0.6],
        [0.66, 0.6],
        [0.74, 0.76],
      ],
    ],
  },
};

export const SELECTION = '#fa8c16';
