export const timetables = {};
