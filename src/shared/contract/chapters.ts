export const chapters = {};
