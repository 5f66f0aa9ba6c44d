import { Flex } from 'antd';
import { sumBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { gradeSteps, type GradeStepPreview } from '@shared/students';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, CampusSwitch, Dialog, DialogButton } from '@kit/controls';
import { Hint } from '@kit/display';
import { DataTable, type Column } from '@kit/list';

const columns: Column<GradeStepPreview['steps'][number]>[] = [
  { field: 'grade', title: '现在', width: 120 },
  {
    field: 'nextGrade',
    title: '升为',
    width: 180,
    render: (row) => row.nextGrade ?? '已毕业，年级留空',
  },
  { field: 'count', title: '人数', width: 80, kind: 'count' },
];

function leftAloneIn(preview: GradeStepPreview): string[] {
  const { steppedCount, recentCount, summerStart, unreadable } = preview;
  return [
    steppedCount > 0 && `${steppedCount} 名本学年已经升过`,
    recentCount > 0 && `${recentCount} 名的年级是 ${summerStart} 以后才填的`,
    ...unreadable.map(({ grade, count }) => `${count} 名是“${grade}”，不知道下一个年级`),
  ].filter((line) => line !== false);
}

function GradeStepDialog(): ReactNode {
  const [schoolId, setSchoolId] = useState(useSession().campusFilter.schoolId);
  const reading = useRead(gradeSteps.preview, { schoolId });
  const [run, undo] = [useCommand(gradeSteps.run), useCommand(gradeSteps.undo)];
  const preview = reading.current;
  const { steps = [], steppedCount = 0 } = preview ?? {};
  const count = sumBy(steps, (step) => step.count);
  const leftAlone = preview ? leftAloneIn(preview) : [];

  return (
    <Dialog width={520} title={`升年级${preview ? `（升入 ${preview.schoolYear} 学年）` : ''}`}>
      <Flex vertical gap={12}>
        <CampusSwitch allowClear placeholder="全部校区" value={schoolId} onChange={setSchoolId} />
        <DataTable
          columns={columns}
          source={{ ...reading, rows: steps }}
          whenEmpty="没有需要升年级的学员"
        />
        {leftAlone.length > 0 && <Hint>不会改动的学员：{leftAlone.join('；')}。</Hint>}
      </Flex>
      <div className="form-actions">
        {steppedCount > 0 && (
          <ActionButton
            confirm={{
              question: '撤销本学年的升年级？',
              subject: `${steppedCount} 名学员会回到原来的年级。之后又改过年级的不变。`,
            }}
            onClick={() => undo({ schoolId })}
          >
            撤销（{steppedCount} 名）
          </ActionButton>
        )}
        <ActionButton type="primary" disabled={count === 0} onClick={() => run({ schoolId })}>
          升年级（{count} 名）
        </ActionButton>
      </div>
    </Dialog>
  );
}

export function GradeStepButton(): ReactNode {
  return (
    <DialogButton access={gradeSteps.run.access} dialog={<GradeStepDialog />}>
      升年级
    </DialogButton>
  );
}
