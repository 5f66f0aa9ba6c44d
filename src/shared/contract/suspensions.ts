export const suspensions = {};
