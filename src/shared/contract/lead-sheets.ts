export const leadSheets = {};
