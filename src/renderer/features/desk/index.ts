export * from './bookings/BookingTabs';
export * from './class-moves/CarryAllDialog';
export * from './class-moves/Departures';
export * from './class-moves/PlaceButtons';
export * from './class-moves/StudentClasses';
export * from './manifest';
export * from './sign-up/StudentPicker';
export * from './waiting/WaitingList';
