export * from './bookings/BookingTabs';
export * from './class-moves/CarryAllDialog';
export * from './class-moves/Departures';
export * from './manifest';
export * from './sign-up/PlaceButtons';
export * from './sign-up/StudentClasses';
export * from './sign-up/StudentPicker';
export * from './waiting/WaitingList';
