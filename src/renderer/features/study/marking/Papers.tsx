import type { ReactNode } from 'react';
import { libraryKinds, PaperState, paperStates } from '@shared/curriculum';
import { papersOf, type PaperRow } from '@shared/study';
import { ActionButton, ActionLink, DialogLink } from '@kit/controls';
import {
  FilterBar,
  ListTable,
  RemoveSelected,
  timeColumn,
  useList,
  type Column,
  type Filter,
  type FilterValues,
} from '@kit/list';
import { SheetButtons } from '@kit/sheets';
import { studentLinkColumn } from '@features/students';
import type { OfKind } from '@features/curriculum';
import { ClassLink } from '@features/teaching';
import { ChoiceViewer } from './ChoiceViewer';
import { MarkingDialog } from './MarkingDialog';
import { rateOf, StateTag } from './parts';
import { useQueue } from './use-queue';

type Scope = Partial<Record<'classId' | 'studentCourseId' | 'studentLessonId', string>>;

interface Props extends OfKind {
  scope: Scope;
  startWith?: FilterValues;
}

const BY_STATE: Filter = { kind: 'code', field: 'state', label: '状态', known: paperStates };
const BY_CLASS: Filter[] = [
  { kind: 'code', field: 'mine', label: '范围', known: { 1: '归我批改的' } },
  { kind: 'campus' },
];

function columnsOf({ kind, scope }: Props): (Column<PaperRow> | false)[] {
  return [
    { ...studentLinkColumn<PaperRow>(100), title: '学员姓名', sortable: true },
    { field: 'libraryName', title: `${libraryKinds[kind]}名称`, width: 160 },
    !scope.classId && {
      field: 'className',
      title: '班级',
      width: 140,
      render: ({ clazzId, className }) =>
        clazzId && className ? <ClassLink id={clazzId} className={className} /> : '凭教材码学习',
    },
    {
      field: 'correctAnswerRate',
      title: '选择题正确率',
      width: 120,
      kind: 'count',
      sortable: true,
      render: rateOf,
    },
    { field: 'state', title: '状态', width: 74, as: StateTag },
    { field: 'markerName', title: '批改人', width: 80 },
    { ...timeColumn<PaperRow>('createTime', '创建时间'), sortable: true, minor: true },
  ];
}

/** The answers to homework or to exams, within a course, a class or a lesson, or all of them. */
export function Papers(props: Props): ReactNode {
  const { kind, scope, startWith } = props;
  const papers = papersOf[kind];
  const noun = libraryKinds[kind];
  const list = useList(papers.list, scope, startWith);
  const queue = useQueue(papers.list, list.input);

  function actionsOf({ id, state, correctAnswerRate }: PaperRow): ReactNode {
    const whyNot = state === PaperState.answering ? '学员还没有提交' : undefined;
    const whyNoChoices = whyNot ?? (correctAnswerRate === null ? '这份答卷没有选择题' : undefined);
    return (
      <>
        <ActionLink access={papers.mark.access} whyNot={whyNot} onClick={() => queue.open(id)}>
          {noun}批改
        </ActionLink>
        <DialogLink whyNot={whyNoChoices} dialog={<ChoiceViewer kind={kind} id={id} />}>
          选择题查看
        </DialogLink>
      </>
    );
  }

  return (
    <>
      <FilterBar
        list={list}
        search={scope.classId ? '学员姓名' : '姓名、班级'}
        filters={[
          { kind: 'text', field: 'libraryName', label: `${noun}名称` },
          BY_STATE,
          ...(scope.classId ? [] : BY_CLASS),
        ]}
      >
        <SheetButtons sheets={papers} list={list} />
        <RemoveSelected
          list={list}
          endpoint={papers.removeMany}
          what="份答卷连同错题一起删除，学员可以重新作答"
        />
        <ActionButton type="primary" access={papers.mark.access} onClick={queue.next}>
          开始批改
        </ActionButton>
      </FilterBar>
      <ListTable
        list={list}
        selectable
        columns={columnsOf(props)}
        actions={{ width: 160, render: actionsOf }}
        whenEmpty={
          startWith
            ? `没有待批改的${noun}。清除“状态”可以看到全部答卷`
            : `还没有学员作答。学员在手机上提交${noun}后，会出现在这里`
        }
      />
      {queue.id && (
        <MarkingDialog kind={kind} id={queue.id} onNext={queue.next} onClose={queue.close} />
      )}
    </>
  );
}
