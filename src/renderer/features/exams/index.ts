export * from './grades/StudentGrades';
export * from './sittings/OpenExams';
