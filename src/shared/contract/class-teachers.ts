export const classTeachers = {};
