export const studentCare = {};
