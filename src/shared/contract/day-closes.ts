export const dayCloses = {};
