import type { Fen } from '@shared/platform';
import { menuLabels } from '@shared/admin';
import {
  follows,
  plainly,
  UNRULED,
  type Flag,
  type Stamps,
  type TableFacts,
  type Words,
} from '@server/platform';

interface RolloverTables {
  /** Its version follows every change to its classes, so what is published is what was seen. */
  rollover: Stamps & {
    campusId: string;
    termId: string;
    startDate: string;
    holdUntil: string | null;
    /** Null in a draft. */
    publishTime: string | null;
  };
  /** What follows a class. Once published it links the two, and the new class holds its own particulars. */
  nextClass: Stamps & {
    campusId: string;
    rolloverId: string;
    sourceId: string;
    classId: string | null;
    name: string;
    /** A draft keeps nothing from being deleted, so this may become null. */
    courseId: string | null;
    teacherId: string | null;
    classroomId: string | null;
    weekdays: string | null;
    beginTime: string | null;
    minutes: number;
    capacity: number;
    lessonPrice: Fen;
    lessonCount: number;
    isPinned: Flag;
  };
}

declare module '@server/platform' {
  interface Tables extends RolloverTables {}
}

export const rolloverTables: TableFacts<RolloverTables> = {
  rollover: { ...UNRULED, named: ['学期结转', 'startDate'] },
  nextClass: {
    owner: 'campus',
    underRules: follows('class', 'sourceId'),
    named: ['结转的班级', 'name'],
  },
};

export const rolloverWords: Words = {
  ...plainly({
    'rollover.startDate': '最早开课日期',
    holdUntil: '名额保留到',
    'rollover.publishTime': '发布时间',
  }),
  rolloverId: { label: '学期结转', of: 'rollover' },
  'nextClass.sourceId': { label: '原班级', of: 'class' },
  'nextClass.isPinned': { label: '固定', codes: menuLabels.flag },
};
