import { Flex, Input, Typography } from 'antd';
import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { candidates, examAddresses, type Candidate, type ExamCampus } from '@shared/exams';
import { useRead } from '@kit/api';
import { Dialog, DialogButton, DialogLink, NumberInput, useMayCall } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { DataTable, type Column, type List } from '@kit/list';
import { campusColumns } from '../mail/parts';
import type { ExamProps } from '../sittings/parts';
import { PrintCandidates } from './PrintCandidates';
import { candidateList } from './candidate-list';
import { tickets } from './tickets';

const DRAWN_WHOLE = 6;
const LONG_LIST_PX = 260;

const columns: Column<ExamCampus>[] = [
  campusColumns.name,
  campusColumns.candidates,
  {
    field: 'roomSize',
    title: '考场',
    width: 100,
    render: ({ roomSize }) => (roomSize ? `每场 ${roomSize} 人` : '不分考场'),
  },
  { field: 'examTime', title: '考试时间', width: 110 },
  { field: 'ticketNotice', title: '须知', width: 200 },
];

const arrangements = {
  get: examAddresses.get,
  add: examAddresses.arrangeAll,
  edit: examAddresses.arrange,
};

/** Without a row, for all the user's campuses at once. */
function ArrangementDialog({ exam, row }: ExamProps & EditorProps<ExamCampus>): ReactNode {
  const hint = (text: string): string => (row ? text : '不填则各校区不变');
  return (
    <RecordDialog
      title={row && `安排考场：${row.schoolName}`}
      width={560}
      columns={2}
      records={arrangements}
      row={row}
      defaults={{ examinationId: exam.id }}
    >
      <Field name="roomSize" label="每个考场人数">
        <NumberInput suffix="人" placeholder={hint('不分考场')} />
      </Field>
      <Field name="examTime" label="考试时间" placeholder={hint('如 9:00–10:30')} />
      <Field name="ticketNotice" label="准考证上的须知" span="wide">
        <Input placeholder={hint('如 请提前 15 分钟到场，自带文具')} />
      </Field>
    </RecordDialog>
  );
}

type Props = ExamProps & { list: List<Candidate> };

function PrintsDialog({ exam, list }: Props): ReactNode {
  const reading = useRead(examAddresses.campuses, { examinationId: exam.id });
  const { data: campuses = [] } = reading;
  const mayArrange = useMayCall(examAddresses.arrange);
  const count = list.selection.length;
  const printing = {
    type: 'primary',
    endpoint: candidates.list,
    list,
    disabled: !reading.data,
  } as const;

  const actionsOf = (row: ExamCampus): ReactNode => (
    <DialogLink dialog={<ArrangementDialog exam={exam} row={row} />}>安排考场</DialogLink>
  );

  return (
    <Dialog title="名单与准考证" width={780}>
      <DataTable
        source={{ ...reading, rows: campuses }}
        virtualHeight={campuses.length > DRAWN_WHOLE ? LONG_LIST_PX : undefined}
        columns={columns}
        actions={mayArrange ? { width: 84, render: actionsOf } : undefined}
        whenEmpty="还没有考生，请先报名"
      />
      <Typography.Paragraph type="secondary" style={{ marginTop: 12 }}>
        {count > 0 ? `打印已选择的 ${count} 人。` : `打印列表里的全部 ${list.total} 人。`}
        座号排好就不再变：补报的排在最后，取消报名的座位空着。
      </Typography.Paragraph>
      <Flex justify="end" gap={8}>
        {mayArrange && campuses.length > 1 && (
          <DialogButton dialog={<ArrangementDialog exam={exam} />}>统一安排考场</DialogButton>
        )}
        <PrintCandidates
          {...printing}
          most={limits.pageSize}
          toDocument={(rows) => candidateList(exam, rows)}
        >
          打印名单
        </PrintCandidates>
        <PrintCandidates
          {...printing}
          most={limits.printedPages}
          toDocument={(rows) => tickets(exam, rows, campuses)}
        >
          打印准考证
        </PrintCandidates>
      </Flex>
    </Dialog>
  );
}

/** The sign-in lists and admission tickets, and the rooms and seats that they show. */
export function ExamDayPrints(props: Props): ReactNode {
  return <DialogButton dialog={<PrintsDialog {...props} />}>名单与准考证</DialogButton>;
}
