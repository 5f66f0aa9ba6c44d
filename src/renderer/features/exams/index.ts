export * from './grades/StudentGrades';
export * from './manifest';
export * from './sittings/OpenExams';
