// An exam's lists that have a row for each candidate.
import { both, type SheetColumn, type SheetDefinition } from '@shared/platform';
import { campusColumn, STUDENT_NAME_HEADINGS } from '@shared/students';
import type { Candidate } from '../candidates';
import type { GradeRow } from '../grades/contract';
import type { Winner } from '../results/contract';

const NAME_HEADINGS = [...STUDENT_NAME_HEADINGS, '考生', '考生姓名'];

const shown = {
  number: { field: 'examinationNumber', title: '考号', kind: 'identifier' },
  name: { field: 'studentName', title: '姓名', kind: 'name' },
  no: { field: 'studentNo', title: '学号', kind: 'identifier' },
  grade: { field: 'grade', title: '年级', kind: 'text' },
  class: { field: 'className', title: '班级', kind: 'text' },
  campus: { field: 'schoolName', title: '校区', kind: 'text' },
  total: { field: 'totalScore', title: '总分', kind: 'count' },
  award: { field: 'award', title: '奖项', kind: 'text' },
} satisfies Record<string, SheetColumn<keyof Candidate>>;

export const candidateSheet: SheetDefinition<keyof Candidate> = {
  label: '考生',
  advice: '学员须已建档。同一校区有重名的，请填上学号。考号由系统生成。',
  columns: [
    shown.number,
    both('studentName', '姓名', 'name', { isRequired: true, aliases: NAME_HEADINGS }),
    both('studentNo', '学号', 'identifier', {
      isVital: true,
      aliases: ['学员编号', '学生编号', '学员号'],
    }),
    shown.grade,
    shown.class,
    campusColumn,
    { field: 'room', title: '考场', kind: 'count' },
    { field: 'seat', title: '座号', kind: 'count' },
  ],
};

export const gradeSheet: SheetDefinition<keyof GradeRow> = {
  label: '成绩',
  advice: '可以先导出成绩表，填好再导入。已有成绩的考生不会被改动，导出后清除的成绩也不会被填回。',
  columns: [
    both('examinationNumber', '考号', 'identifier', {
      isRequired: true,
      aliases: ['准考证号', '考生号', '考生编号', '考试号', '验收号'],
    }),
    both('studentName', '姓名', 'name', {
      isVital: true,
      aliases: NAME_HEADINGS,
      hint: '填了就和考号核对',
    }),
    {
      field: 'mark',
      input: 'score',
      title: '成绩',
      kind: 'score',
      isRequired: true,
      aliases: ['分数', '得分', '考试成绩', '卷面分', '卷面成绩'],
      hint: '最多两位小数；没来的填“缺考”',
    },
    both('extraScore', '附加分', 'score', {
      aliases: ['加分', '附加题', '附加题得分', '附加成绩'],
    }),
    shown.total,
    shown.award,
    shown.no,
    shown.class,
    shown.campus,
    both('version', '记录版本', 'count', { hint: '来自导出的表格，请勿改动；自己做的表不用填' }),
  ],
};

export const rankingSheet: SheetDefinition<keyof Winner> = {
  label: '名次奖',
  columns: [
    { field: 'rank', title: '名次', kind: 'count' },
    shown.award,
    shown.no,
    shown.name,
    shown.total,
    shown.grade,
    shown.class,
    shown.campus,
    { field: 'schoolCode', title: '校区编码', kind: 'identifier' },
    { field: 'certificateNumber', title: '证书编号', kind: 'identifier' },
  ],
};
