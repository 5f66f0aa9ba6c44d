import { plainly, SHARED, type Stamps, type TableFacts, type Words } from '@server/platform';

interface TravelTables {
  /** It holds both ways, and `oneId` is the lesser. `name` is the two campuses', for the log. */
  campusTravel: Stamps & { oneId: string; otherId: string; name: string; minutes: number };
}

declare module '@server/platform' {
  interface Tables extends TravelTables {}
}

export const travelTables: TableFacts<TravelTables> = {
  campusTravel: { ...SHARED, named: ['校区间路程', 'name'] },
};

export const travelWords: Words = plainly({ 'campusTravel.minutes': '路程（分钟）' });
