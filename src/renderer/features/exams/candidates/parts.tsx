import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { ABSENT, awards, GradeState, NO_AWARD, type Candidate } from '@shared/exams';
import { Hint, NOTHING } from '@kit/display';
import { countColumn, type Column } from '@kit/list';
import { Grade, studentLinkColumn } from '@features/students';

export const CANDIDATE_SEARCH = '姓名、拼音、考号、学号、班级';

export function Award({ award }: Pick<Candidate, 'award'>): ReactNode {
  if (award === null) return NOTHING;
  const name = labelOf(awards, award);
  if (award === NO_AWARD) return <Hint>{name}</Hint>;
  return <Tag color={award === 0 ? 'error' : 'warning'}>{name}</Tag>;
}

export const candidateColumns = {
  number: { field: 'examinationNumber', title: '考号', width: 104, sortable: true },
  name: { ...studentLinkColumn<Candidate>(104), title: '姓名' },
  no: { field: 'studentNo', title: '学号', width: 80 },
  grade: { field: 'grade', title: '年级', width: 72, as: Grade },
  class: { field: 'className', title: '班级', width: 150 },
  campus: { field: 'schoolName', title: '校区', width: 110 },
  seat: {
    field: 'seat',
    title: '考场座号',
    width: 110,
    render: ({ room, seat }) => room && `${room} 考场 ${seat} 号`,
  },
  score: {
    ...countColumn<Candidate>('score', '成绩', 66),
    render: (row) => (row.gradeState === GradeState.absent ? ABSENT : row.score),
  },
  extra: countColumn<Candidate>('extraScore', '附加分', 66),
  total: { ...countColumn<Candidate>('totalScore', '总分'), sortable: true },
  award: { field: 'award', title: '奖项', width: 84, as: Award },
} satisfies Record<string, Column<Candidate>>;
