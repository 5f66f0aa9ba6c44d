export const leadChats = {};
