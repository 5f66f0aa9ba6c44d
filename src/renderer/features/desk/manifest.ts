import { lazy } from '@kit/page';

export const deskScreens = {
  'enrolments/SignUp': lazy(() => import('./sign-up/SignUp')),
  'arrivals/Today': lazy(() => import('./arrivals/Today')),
  'offline/EntryList': lazy(() => import('./offline/EntryList')),
  'roll-calls/RollCall': lazy(() => import('./roll-calls/RollCall')),
  'roll-calls/RollCallList': lazy(() => import('./roll-calls/RollCallList')),
  'bookings/BookingList': lazy(() => import('./bookings/BookingList')),
  'bookings/OneToOneList': lazy(() => import('./bookings/OneToOneList')),
  'leads/LeadList': lazy(() => import('./leads/LeadList')),
  'leads/LeadDetail': lazy(() => import('./leads/LeadDetail')),
  'leads/Funnel': lazy(() => import('./leads/Funnel')),
};
