import {
  every,
  follows,
  SHARED,
  UNRULED,
  type Flag,
  type Stamps,
  type TableFacts,
} from '@server/platform';
import { ofPapersClass } from '../rules';

export interface QuestionColumns {
  type: number;
  title: string;
  /** Sanitised HTML, as is `analysis`. */
  content: string | null;
  /** A file's path. */
  image: string | null;
  /** The options' texts; empty unless it is a choice. */
  optionsJson: string;
  /** Counted from 0. */
  rightOption: number | null;
  analysis: string | null;
}

/** Retired work can no longer be begun, and keeps its papers. */
type SetWork = Stamps & { libraryId: string; retireTime: string | null };

export interface PaperTables {
  question: Stamps & QuestionColumns & { libraryId: string; sortNo: number };
  lessonHomework: SetWork & { lessonId: string };
  courseExam: SetWork & { courseId: string; minutes: number };
  courseExamLesson: { courseExamId: string; lessonId: string };
  /** One student's go at one homework or exam, begun at `createTime`. Read it through `paperView`. */
  paper: Stamps & {
    campusId: string;
    studentId: string;
    /** Null for a student who studies by course code alone. */
    classId: string | null;
    lessonHomeworkId: string | null;
    courseExamId: string | null;
    deadline: string | null;
    /** Stays null when an exam's time runs out. */
    handInTime: string | null;
    markTime: string | null;
    markerId: string | null;
    annotation: string | null;
  };
  /** Holds a copy of its question, so that editing a library changes no work already begun. */
  answer: QuestionColumns & {
    id: string;
    campusId: string;
    paperId: string;
    /** The question that it is a copy of, which may since have been deleted. */
    questionId: string | null;
    /** Counted from 1. */
    number: number;
    chosenOption: number | null;
    written: string | null;
    /** Null until a teacher marks it. A choice always has one, which is secret until hand-in. */
    isRight: Flag | null;
  };
  /** Petals earned. They outlast the paper, the homework and the lesson itself. */
  reward: { studentId: string; lessonId: string; petal: number };
}

export const paperTables: TableFacts<PaperTables> = {
  question: { ...SHARED, named: ['题目', 'title'] },
  lessonHomework: SHARED,
  courseExam: SHARED,
  courseExamLesson: SHARED,
  paper: {
    owner: 'campus',
    underRules: every(follows('student', 'studentId'), ofPapersClass),
    ofStudent: { label: '作业与在线考试', isErased: true },
  },
  answer: UNRULED,
  reward: { ...SHARED, ofStudent: { isErased: true } },
};
