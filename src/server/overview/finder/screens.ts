import { GROUP_COMPONENT } from '@shared/platform';
import type { MenuEntry } from '@shared/admin';
import type { Found } from '@shared/overview';
import { placeInTitle, type Context } from '@server/platform';
import { rightsOf } from '@server/admin';

type Screen = Found['screens']['records'][number];

/** Hidden pages are left out: most of them show one record, and cannot open without it. */
function screensIn(menu: MenuEntry[], group: string | null): Screen[] {
  return menu
    .filter(({ hidden, meta }) => !hidden && !meta.url)
    .flatMap(({ path, component, route, meta: { title }, children = [] }) => [
      ...(component !== GROUP_COMPONENT && route === '1' ? [{ path, title, group }] : []),
      ...screensIn(children, title),
    ]);
}

/** The pages of the caller's own menu, first those whose title starts with the keyword. */
export async function findScreens({ db, caller }: Context, keyword: string): Promise<Screen[]> {
  const { menu } = await rightsOf(db, caller.id);
  return screensIn(menu, null)
    .map((screen) => ({ ...screen, place: placeInTitle(screen.title, keyword) }))
    .filter(({ place }) => Number.isFinite(place))
    .toSorted((one, other) => one.place - other.place);
}
