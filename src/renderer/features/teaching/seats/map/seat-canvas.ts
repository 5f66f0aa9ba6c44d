// The only module that imports Pixi, and is itself loaded only when a map opens.
// Despite its name, the first import is what lets Pixi run where eval is forbidden.
import 'pixi.js/unsafe-eval';
import {
  autoDetectRenderer,
  Container,
  Graphics,
  Sprite,
  Text,
  Texture,
  Ticker,
  type Renderer,
} from 'pixi.js';
import { numberingOf, type Spot } from '@shared/teaching';
import { looks, SELECTION } from './looks';
import { centreOf, MARGIN_PX, type Scene, type SceneCell, type View, type Viewport } from './scene';

const FONTS = ['PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'sans-serif'];
const SMALLEST_TEXT_PX = 8;

export interface Picture {
  scene: Scene;
  view: View;
  viewport: Viewport;
}

/** What lies over the seats, and changes with every move of the pointer or the keyboard. */
export interface Overlay {
  box?: [Spot, Spot];
  cursor?: Spot;
}

function drawSeat(
  pen: Graphics,
  { look, isSelected }: SceneCell,
  { x, y }: Spot,
  side: number,
): void {
  const { fill, line, strokes } = looks[look];
  const [left, top, width] = [x - side / 2, y - side / 2, Math.max(side / 28, 1)];
  pen.roundRect(left, top, side, side, side / 6).fill(isSelected ? '#ffe7ba' : fill);
  pen.stroke(isSelected ? { color: SELECTION, width: width * 2 } : { color: line, width });
  for (const points of strokes) {
    pen.poly(
      points.flatMap(([across, down]) => [left + across * side, top + down * side]),
      false,
    );
    pen.stroke({ color: line, width: width * 1.5, cap: 'round', join: 'round' });
  }
}

/** In screen pixels, so that lines and text are sharp at any zoom. What is out of sight is left out. */
function drawScene({ scene, view, viewport }: Picture): Container {
  const [side, pitch] = [scene.size * view.scale, scene.pitch * view.scale];
  const pen = new Graphics();
  const layer = new Container();
  layer.addChild(pen);
  function write(text: string, at: Spot, fontSize: number, fill: string): void {
    layer.addChild(
      new Text({
        text,
        ...at,
        anchor: 0.5,
        roundPixels: true,
        style: { fontFamily: FONTS, fontSize, fill },
      }),
    );
  }
  const isInSight = ({ x, y }: Spot): boolean =>
    x > -2 * pitch && y > -pitch && x < viewport.width + pitch && y < viewport.height + pitch;

  for (const cell of scene.cells) {
    const centre = centreOf(scene, view, cell);
    if (!isInSight(centre)) continue;
    if (cell.startsPair)
      pen.rect(centre.x, centre.y - side / 4, pitch, side / 2).fill(looks.free.line);
    drawSeat(pen, cell, centre, side);
    const fontSize = Math.min((pitch - side) * 0.45, pitch / (cell.label?.length ?? 1), 16);
    if (cell.label && fontSize >= SMALLEST_TEXT_PX)
      write(
        cell.label,
        { x: centre.x, y: centre.y + side / 2 + fontSize * 0.8 },
        fontSize,
        '#262626',
      );
  }

  // The numbers keep to the edges while the seats move under them.
  const { rows, columns } = numberingOf(scene.cells.filter(({ look }) => look !== 'vacant'));
  const [edge, fontSize] = [Math.max(view.left, MARGIN_PX), Math.min(pitch * 0.7, 13)];
  layer.addChild(
    new Graphics()
      .rect(0, 0, viewport.width, MARGIN_PX)
      .rect(0, 0, edge, viewport.height)
      .fill('white'),
  );
  for (const [column, number] of columns) {
    const { x } = centreOf(scene, view, { x: column, y: 1 });
    if (x > edge) write(String(number), { x, y: MARGIN_PX / 2 }, fontSize, '#595959');
  }
  for (const [row, number] of rows) {
    const { y } = centreOf(scene, view, { x: 1, y: row });
    if (y > MARGIN_PX) write(String(number), { x: edge - MARGIN_PX / 2, y }, fontSize, '#595959');
  }
  return layer;
}

/** Draws once after each change, and otherwise never. */
export class SeatCanvas {
  readonly #renderer: Renderer;
  // The seats are kept as one picture, so that a drag over 35 × 35 of them redraws two things.
  readonly #seats = new Sprite();
  readonly #pen = new Graphics();
  readonly #stage = new Container({ children: [this.#seats, this.#pen] });
  #picture: Picture | undefined;
  #overlay: Overlay = {};
  #isPictureStale = false;
  #frame = 0;

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  static async create(): Promise<SeatCanvas> {
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      antialias: true,
      autoDensity: true,
      background: 'white',
    });
    // Pixi's housekeeping would otherwise wake the page sixty times a second.
    Ticker.system.stop();
    return new SeatCanvas(renderer);
  }

  get element(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  show(picture: Picture): void {
    this.#picture = picture;
    this.#isPictureStale = true;
    this.overlay(this.#overlay);
  }

  overlay(overlay: Overlay): void {
    this.#overlay = overlay;
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  destroy(): void {
    cancelAnimationFrame(this.#frame);
    this.#swapSeats(Texture.EMPTY);
    this.#stage.destroy({ children: true });
    this.#renderer.destroy({ removeView: true });
  }

  #swapSeats(texture: Texture): void {
    const old = this.#seats.texture;
    this.#seats.texture = texture;
    if (old !== Texture.EMPTY) old.destroy(true);
  }

  #draw(): void {
    this.#frame = 0;
    if (!this.#picture) return;
    const { scene, view, viewport } = this.#picture;
    if (this.#isPictureStale) {
      this.#isPictureStale = false;
      this.#renderer.resize(viewport.width, viewport.height, devicePixelRatio);
      const target = drawScene(this.#picture);
      this.#swapSeats(
        this.#renderer.generateTexture({ target, frame: this.#renderer.screen, antialias: true }),
      );
      target.destroy({ children: true, context: true, style: true });
    }

    const pen = this.#pen.clear();
    const half = (scene.pitch * view.scale) / 2;
    function outline(one: Spot, other: Spot): Graphics {
      const [from, to] = [centreOf(scene, view, one), centreOf(scene, view, other)];
      return pen.rect(
        Math.min(from.x, to.x) - half,
        Math.min(from.y, to.y) - half,
        Math.abs(to.x - from.x) + 2 * half,
        Math.abs(to.y - from.y) + 2 * half,
      );
    }
    const { box, cursor } = this.#overlay;
    if (box)
      outline(...box)
        .fill({ color: SELECTION, alpha: 0.2 })
        .stroke({ color: SELECTION, width: 1 });
    if (cursor) outline(cursor, cursor).stroke({ color: '#262626', width: 2 });
    this.#renderer.render(this.#stage);
  }
}
