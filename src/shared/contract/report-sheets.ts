export const reportSheets = {};
