import type { SweptArea } from '../campus';

const openings = [{ weekday: 6, from: '09:00', to: '18:00' }];

export const board: SweptArea = async () => async () => ({
  campusHours: { all: { openings } },
});
