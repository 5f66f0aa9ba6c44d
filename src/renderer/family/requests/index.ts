import { BookScreen } from './BookScreen';
import { DetailsScreen } from './DetailsScreen';
import { LeaveScreen } from './LeaveScreen';
import { RenewScreen } from './RenewScreen';
import { RequestsScreen } from './RequestsScreen';
import { SeatScreen } from './SeatScreen';

export const requestScreens = {
  leave: LeaveScreen,
  book: BookScreen,
  seat: SeatScreen,
  renew: RenewScreen,
  details: DetailsScreen,
  requests: RequestsScreen,
};
