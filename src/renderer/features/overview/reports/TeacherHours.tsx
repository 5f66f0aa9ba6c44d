import { Card } from 'antd';
import { useState, type ReactNode } from 'react';
import { monthOf } from '@shared/platform';
import { PERIOD_MINUTES } from '@shared/money';
import {
  lessonStates,
  reportExports,
  reports,
  type TaughtLesson,
  type TeacherHours as Row,
} from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { RecordLink } from '@kit/display';
import { useToday } from '@kit/hooks';
import { FilterBar, ListTable, timeColumn, useList, type Column } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { RowsDialog, useAnswer } from './RowsDialog';
import { column, describePeriod, Figure, PeriodBar } from './parts';

const FIGURES = {
  heldLessons: '已上课节',
  minutes: '分钟',
  hours: `课时（${PERIOD_MINUTES} 分钟）`,
  attendances: '到课人次',
  pendingLessons: '未点名课节',
};

const lessonColumns: Column<TaughtLesson>[] = [
  { ...timeColumn<TaughtLesson>('lessonTime', '上课时间'), sortable: true },
  column.class,
  { field: 'number', title: '课节', width: 70, render: ({ number }) => `第${number}课` },
  { field: 'minutes', title: '分钟', width: 70, kind: 'count' },
  { field: 'attendances', title: '到课人数', width: 80, kind: 'count' },
  {
    field: 'state',
    title: '点名',
    width: 80,
    render: ({ id, state }) => (
      <RecordLink to={paths.rollCall(id)} access="rollCall:take">
        {lessonStates[state]}
      </RecordLink>
    ),
  },
];

export default function TeacherHours(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(reports.teacherHours, {}, { ...campusFilter, ...monthOf(useToday()) });
  const sums = useAnswer(reports.teacherHours, list)?.sums;
  const [opened, setOpened] = useState<Row & Pick<TaughtLesson, 'state'>>();
  const period = { from: String(list.filters['from']), to: String(list.filters['to']) };

  const figures = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((field): Column<Row> => ({
    field,
    title: FIGURES[field],
    width: 110,
    kind: 'count',
    render: (row) => (
      <Figure
        onOpen={() => setOpened({ ...row, state: field === 'pendingLessons' ? 'pending' : 'held' })}
      >
        {field === 'hours' ? row.hours.toFixed(2) : row[field]}
      </Figure>
    ),
  }));

  return (
    <Card size="small">
      <PeriodBar list={list}>
        <FilterBar list={list} search="教师姓名、拼音" filters={[{ kind: 'campus' }]}>
          <strong>{sums && `共 ${sums.heldLessons} 节，${sums.hours.toFixed(2)} 课时`}</strong>
          <ExportButton sheets={reportExports.teacherHours} list={list} />
        </FilterBar>
      </PeriodBar>
      <ListTable
        list={list}
        columns={[
          { field: 'teacherName', title: '教师', width: 100 },
          campuses.length > 1 && column.campus,
          ...figures,
        ]}
        whenEmpty="这段时间还没有上过课，请换个日期"
      />
      {opened && (
        <RowsDialog
          title={`${opened.teacherName} · ${opened.schoolName} · ${describePeriod(period)}`}
          endpoint={reports.taughtLessons}
          input={{
            ...period,
            teacherId: opened.teacherId,
            schoolId: opened.schoolId,
            state: opened.state,
          }}
          sheets={reportExports.taughtLessons}
          total={(answer) =>
            `${lessonStates[opened.state]} ${answer.total} 节，${answer.sums?.minutes} 分钟`
          }
          columns={lessonColumns}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  );
}
