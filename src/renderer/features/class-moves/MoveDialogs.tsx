import { Alert, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { classMoves } from '@shared/contract/class-moves';
import type { Class } from '@shared/contract/classes';
import type { RosterEntry } from '@shared/contract/enrolments';
import { formatYuan } from '@shared/rules/money';
import { feedback } from '../../kit/feedback';
import { Field } from '../../kit/form/CommandForm';
import { FormDialog } from '../../kit/form/FormDialog';
import { SearchSelect } from '../../kit/inputs/SearchSelect';
import { useCan } from '../../kit/use-can';
import { freePlacesOf, weeklyTimeOf } from '../classes/parts';
import { ChangeSeatDialog } from '../seats/ChangeSeatDialog';

interface Props {
  from: Class;
  student: RosterEntry;
  onClose: () => void;
}

function ReasonField(): ReactNode {
  return (
    <Field name="reason" label="原因">
      <Input placeholder="可以不填" />
    </Field>
  );
}

const Note = ({ children }: { children: ReactNode }): ReactNode => (
  <Alert style={{ marginBottom: 16 }} type="info" showIcon title={children} />
);

export function QuitDialog({ from, student, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="确定退班吗?"
      width={520}
      columns={1}
      submitText="退班"
      endpoint={classMoves.quit}
      initialValues={{ studentId: student.id, classId: from.id }}
      onDone={onClose}
      onClose={onClose}
    >
      <Note>
        {student.name}将退出“{from.className}
        ”，名额和座位随即空出。收费和考勤记录会保留，费用另行结算。
      </Note>
      <ReasonField />
    </FormDialog>
  );
}

export function ChangeDialog({ from, student, onClose }: Props): ReactNode {
  const [chosen, setChosen] = useState<Class>();
  const [isSeating, setIsSeating] = useState(false);
  const canSeat = useCan('clazz:handleChangeSeat');
  const known = { studentId: student.id, oldClassId: from.id };
  const prices =
    chosen &&
    chosen.lessonPrice !== from.lessonPrice &&
    `每节 ${formatYuan(from.lessonPrice)} 元，新班级每节 ${formatYuan(chosen.lessonPrice)} 元。`;

  function remindOfSeat(): void {
    if (chosen?.seatTemplateId) feedback.warning('转班后请重新选座');
    if (chosen?.seatTemplateId && canSeat) setIsSeating(true);
    else onClose();
  }

  if (isSeating && chosen)
    return (
      <ChangeSeatDialog
        target={chosen}
        student={{ ...student, seatName: null }}
        onClose={onClose}
      />
    );
  return (
    <FormDialog
      title={`转班：${student.name}`}
      width={620}
      columns={1}
      submitText="转班"
      endpoint={classMoves.change}
      initialValues={known}
      onDone={remindOfSeat}
      onClose={onClose}
    >
      <Field name="classId" label="转入班级" required>
        <SearchSelect<typeof classMoves.otherClasses, Class>
          endpoint={classMoves.otherClasses}
          placeholder="班级名称、课程或拼音"
          whenNone="没有可以转入的班级"
          toInput={(className) => ({ ...known, className })}
          onPick={({ row }) => setChosen(row)}
          toChoices={(rows) =>
            rows.map((row) => ({
              row,
              value: row.id,
              label: row.className,
              disabled: freePlacesOf(row) === 0,
              detail: (
                <>
                  {row.className}{' '}
                  <Typography.Text type="secondary">
                    {[
                      row.schoolName,
                      weeklyTimeOf(row),
                      freePlacesOf(row) > 0 ? `剩 ${freePlacesOf(row)} 个名额` : '已满',
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Typography.Text>
                </>
              ),
            }))
          }
        />
      </Field>
      <ReasonField />
      <Note>
        已缴的费用仍记在“{from.className}”，需另行结算。{prices && `原班级${prices}`}
      </Note>
    </FormDialog>
  );
}
