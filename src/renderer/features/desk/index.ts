export * from './class-moves/Departures';
export * from './roll-calls/parts';
export * from './sign-up/Roster';
export * from './sign-up/StudentClasses';
