import { useEffect, useState } from 'react';
import type { Viewport } from './scene';
import type { SeatCanvas } from './seat-canvas';

/** A canvas that fills `host` for as long as it is mounted, and the size that it has. */
export function useSeatCanvas(host: HTMLElement | null): {
  canvas?: SeatCanvas;
  viewport?: Viewport;
} {
  const [canvas, setCanvas] = useState<SeatCanvas | Error>();
  const [viewport, setViewport] = useState<Viewport>();

  useEffect(() => {
    if (!host) return undefined;
    // A hidden tab has no size, and keeps the picture that it had.
    const sizes = new ResizeObserver(() => {
      if (host.clientWidth > 0) setViewport({ width: host.clientWidth, height: host.clientHeight });
    });
    // In device pixels where possible, so that moving to a sharper screen redraws too.
    sizes.observe(
      host,
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
        ? { box: 'device-pixel-content-box' }
        : {},
    );

    const created = import('./seat-canvas').then((pixi) => pixi.SeatCanvas.create());
    created.then((made) => {
      host.prepend(made.element);
      setCanvas(made);
    }, setCanvas);
    return () => {
      sizes.disconnect();
      created.then(
        (made) => made.destroy(),
        () => undefined,
      );
    };
  }, [host]);

  if (canvas instanceof Error) throw canvas;
  return { canvas, viewport };
}
