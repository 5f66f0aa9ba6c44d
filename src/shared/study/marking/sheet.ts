import { both, type SheetDefinition } from '@shared/platform';
import { libraryKinds, paperStates, type LibraryKind } from '@shared/curriculum';

/** Goes out with what the students wrote, and comes back with a teacher's marks. */
export function paperSheet(kind: LibraryKind): SheetDefinition {
  return {
    label: `${libraryKinds[kind]}答卷`,
    advice:
      '先导出答卷，在表里填好“批改”和“教师评语”再导入。空着的格子不改动原有内容；导出后又批改过的答卷不会被覆盖。',
    columns: [
      both('id', '答卷编号', 'identifier', { isRequired: true, hint: '来自导出的表格，请勿改动' }),
      { field: 'studentName', title: '学员姓名', kind: 'name' },
      { field: 'className', title: '班级', kind: 'text' },
      { field: 'libraryName', title: `${libraryKinds[kind]}名称`, kind: 'text' },
      { field: 'correctAnswerRate', title: '选择题正确率（%）', kind: 'count' },
      { field: 'state', title: '状态', kind: 'choice', codes: paperStates },
      { field: 'createTime', title: '创建时间', kind: 'text' },
      { field: 'writtenAnswers', title: '问答题作答', kind: 'text' },
      both('marks', '批改', 'text', { isVital: true, hint: '题号加对错，如：3对 4错' }),
      both('teacherAnnotation', '教师评语', 'text', {
        isVital: true,
        aliases: ['评语', '教师批注', '批注'],
      }),
      both('version', '答卷版本', 'count', { hint: '来自导出的表格，请勿改动' }),
    ],
  };
}
