export * from './hours/openings';
export * from './manifest';
export * from './manifest/menu';
export * from './timetable/wish';
