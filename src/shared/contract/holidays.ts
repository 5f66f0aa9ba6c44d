export const holidays = {};
