import type { DemoPart } from '@server/platform';
import { addArrivals } from './arrivals';
import { addAttendance } from './attendance';
import { addBookings } from './bookings';
import { moveStudents } from './class-moves';
import { addHistory } from './history';
import { addLeads } from './leads';
import { addOutage } from './outage';
import { changePacks, sellPacks } from './packs';
import { addRefunds } from './refunds';
import { addSeats } from './seats';
import { signUpStudents } from './sign-ups';
import { stockShelves } from './stock';

export const parts: DemoPart[] = [
  [60, signUpStudents],
  [65, sellPacks],
  [66, stockShelves],
  [70, addAttendance],
  [80, moveStudents],
  [100, addSeats],
  [110, addLeads],
  [120, addRefunds],
  [125, changePacks],
  [126, addBookings],
  [127, addHistory],
  [128, addArrivals],
  [129, addOutage],
];
