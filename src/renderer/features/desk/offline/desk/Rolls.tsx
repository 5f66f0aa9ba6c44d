import { Empty, Flex, Form, Radio, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { markLabels, marksFor, tallyOf, type Mark } from '@shared/teaching';
import { offlineDesk, type OfflineRollSheet } from '@shared/desk';
import { DialogButton } from '@kit/controls';
import { Hint, Note } from '@kit/display';
import { FormDialog } from '@kit/form';

export function Rolls({ rolls }: { rolls: OfflineRollSheet[] }): ReactNode {
  if (rolls.length === 0)
    return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="今天没有要您点名的课" />;
  return (
    <div className="stack">
      {rolls.map((roll) => (
        <Flex key={roll.id} justify="space-between" align="center" gap={12}>
          <span>
            <strong>
              {roll.beginTime}–{roll.endTime} {roll.clazzName}
            </strong>{' '}
            <Hint>
              {roll.classroomName} {roll.teacherName} · {roll.seats.length} 人
            </Hint>{' '}
            {roll.isCalled && <Tag color="success">已点名</Tag>}
          </span>
          <DialogButton
            type={roll.isCalled ? 'default' : 'primary'}
            dialog={<RollDialog roll={roll} />}
          >
            {roll.isCalled ? '更正' : '点名'}
          </DialogButton>
        </Flex>
      ))}
    </div>
  );
}

function RollDialog({ roll }: { roll: OfflineRollSheet }): ReactNode {
  // What the caller saw on opening it is what the marks are set against.
  const [{ id: lessonId, beginTime, clazzName, seats }] = useState(roll);
  const initialValues = Object.fromEntries(
    seats.map(({ studentId, mark, isGuest }) => [studentId, mark ?? marksFor(isGuest)[0]]),
  );
  return (
    <FormDialog
      title={`点名 · ${beginTime} ${clazzName}`}
      width={560}
      submitText="保存点名"
      endpoint={offlineDesk.roll}
      initialValues={initialValues}
      toInput={(chosen) => ({
        lessonId,
        marks: seats.map(({ studentId, mark: seen }) => ({
          studentId,
          mark: chosen[studentId],
          seen,
        })),
      })}
    >
      {seats.map(({ studentId, name, isGuest, arriveTime }) => (
        <Flex key={studentId} justify="space-between" align="center" style={{ marginBottom: 6 }}>
          <span>
            {name} {isGuest && <Tag>补课</Tag>}
            <Hint>{arriveTime && `${arriveTime.slice(11, 16)} 签到`}</Hint>
          </span>
          <Form.Item noStyle name={studentId}>
            <Radio.Group
              aria-label={name}
              optionType="button"
              buttonStyle="solid"
              options={marksFor(isGuest).map((value) => ({ value, label: markLabels[value] }))}
            />
          </Form.Item>
        </Flex>
      ))}
      <Tally />
    </FormDialog>
  );
}

function Tally(): ReactNode {
  const marks = Form.useWatch((chosen: Record<string, Mark>) => Object.values(chosen)) ?? [];
  const tally = tallyOf(marks.map((mark) => ({ mark })));
  return <Note title={`${tally}。服务器恢复后按平常的规则扣课`} />;
}
