import { expect } from '@playwright/test';
import { centreOf, fitted, type Scene } from '@features/teaching/seats/map/scene';
import type { Desk } from './desk';

type Spot = [x: number, y: number];

/** The real mouse on the map that is showing, at its first zoom. */
export async function seatMapOf({ page }: Desk, extent: Omit<Scene, 'cells'>) {
  const map = page.locator('[role=application]:visible');
  await expect(map).toHaveAttribute('aria-busy', 'false');
  const box = (await map.boundingBox())!;
  const pointOf = ([x, y]: Spot) => {
    const centre = centreOf(extent, fitted(extent, box), { x, y });
    return [box.x + centre.x, box.y + centre.y] as const;
  };
  return {
    map,
    pointOf,
    click: (spot: Spot) => page.mouse.click(...pointOf(spot)),
    drag: async (from: Spot, to: Spot, steps = 5) => {
      await page.mouse.move(...pointOf(from));
      await page.mouse.down();
      await page.mouse.move(...pointOf(to), { steps });
      await page.mouse.up();
    },
    /** The colour of the screen to the left of a cell's centre, clear of its marks. */
    async colourAt(spot: Spot) {
      const [x, y] = pointOf(spot);
      const offset = extent.size * fitted(extent, box).scale * 0.36;
      const png = await page.screenshot({ clip: { x: x - offset, y, width: 1, height: 1 } });
      return page.evaluate(
        async (bytes) => {
          const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
          pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
          const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
          return `#${((red! << 16) | (green! << 8) | blue!).toString(16)}`;
        },
        [...png],
      );
    },
  };
}
