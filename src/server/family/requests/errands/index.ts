import type { FamilyRequestKind, Wishes } from '@shared/family';
import { bookLesson, cancelBooking } from './bookings';
import { editCollector, editContact, editDetails, giveConsent, withdrawConsent } from './details';
import type { Errand } from './errand';
import { cancelLeave, takeLeave } from './leave';
import { bookMakeUp, cancelMakeUp } from './make-ups';
import { cancelWaiting, chooseSeat, joinWaiting } from './places';
import { renew } from './renewal';

export const errands: { [Kind in FamilyRequestKind]: Errand<Wishes[Kind]> } = {
  takeLeave,
  cancelLeave,
  bookMakeUp,
  cancelMakeUp,
  bookLesson,
  cancelBooking,
  joinWaiting,
  cancelWaiting,
  chooseSeat,
  renew,
  editDetails,
  editContact,
  editCollector,
  giveConsent,
  withdrawConsent,
};
