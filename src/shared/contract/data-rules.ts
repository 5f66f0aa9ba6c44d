export const dataRules = {};
