export const classMoves = {};
