export * from './hours/contract';
export * from './hours/openings';
export * from './hours/stretches';
export * from './manifest';
export * from './manifest/menu';
export * from './timetable/wish';
export * from './rollover/contract';
export * from './rollover/names';
