import { Button, Select, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { addDays } from '@shared/platform';
import { schoolTerms, type TermSpan } from '@shared/curriculum';
import { rollovers, type Candidate } from '@shared/planning';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, CampusSwitch, Dialog, DialogButton, TickBox } from '@kit/controls';
import { useClose } from '@kit/display';
import { useToday } from '@kit/hooks';
import { countColumn, DataTable, type Column } from '@kit/list';
import { TermEditor } from '@features/curriculum';
import { weeklyTimeOf } from '@features/teaching';

const columns: Column<Candidate>[] = [
  { field: 'className', title: '班级', width: 220 },
  { field: 'teacherName', title: '任课教师', width: 90 },
  { field: 'goCourseWeekTime', title: '上课时间', width: 160, render: weeklyTimeOf },
  countColumn('studentNumber', '在读'),
  { field: 'startClassTime', title: '开课', width: 100 },
  { field: 'startClassEndTime', title: '结课', width: 100 },
];

/** Unlike the winter break. */
const holdsWeeklyClasses = ({ startDate, endDate }: TermSpan): boolean =>
  endDate > addDays(startDate, 7 * 8);

interface Props {
  schoolId: string | undefined;
  /** That of a draft which gets more classes. Neither it nor the campus can then be changed. */
  termId?: string;
  onAdded?: (draftId: string) => void;
}

export function ChooseClassesDialog(props: Props): ReactNode {
  const [close, today, add] = [useClose(), useToday(), useCommand(rollovers.add)];
  const { campusId, campuses } = useSession();
  const [schoolId, setSchoolId] = useState(props.schoolId ?? campusId ?? campuses[0]?.id);
  const [chosenTermId, setTermId] = useState(props.termId);
  const [stepsUp, setStepsUp] = useState(true);
  const [ticked, setTicked] = useState<{ of: string; ids: string[] }>();

  const terms = useRead(schoolTerms.all, {})
    .data?.filter(({ endDate }) => endDate > today)
    .toReversed();
  const coming = terms?.filter(({ startDate }) => startDate > today);
  const termId = chosenTermId ?? (coming?.find(holdsWeeklyClasses) ?? coming?.[0])?.id;
  const where = schoolId && termId ? { schoolId, termId } : null;
  const { current = [], ...reading } = useRead(rollovers.candidates, where);
  const rows = current.toSorted(
    (one, other) => Number(other.isSuggested) - Number(one.isSuggested),
  );
  const of = `${schoolId} ${termId}`;
  const classIds = rows
    .filter(({ id, isSuggested }) => (ticked?.of === of ? ticked.ids.includes(id) : isSuggested))
    .map(({ id }) => id);

  async function submit(): Promise<void> {
    const answer = where && (await add({ ...where, classIds, stepsUp }));
    if (!answer || answer.failure) return;
    close();
    props.onAdded?.(answer.result.id);
  }

  const footer = (
    <div className="toolbar" style={{ margin: 0 }}>
      <Typography.Text type="secondary">先生成草稿，发布前不会影响任何班级和学员</Typography.Text>
      <div className="toolbar-actions">
        <Button onClick={close}>取消</Button>
        <ActionButton type="primary" disabled={classIds.length === 0} onClick={submit}>
          结转 {classIds.length} 个班
        </ActionButton>
      </div>
    </div>
  );

  return (
    <Dialog title="选择要结转的班级" width={940} footer={footer} onClose={close}>
      <div className="toolbar">
        {!props.termId && (
          <>
            <CampusSwitch value={schoolId} onChange={setSchoolId} />
            <Select
              aria-label="结转到"
              prefix="结转到"
              style={{ width: 190 }}
              placeholder="请选择学期"
              value={termId}
              options={terms?.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={setTermId}
            />
            <DialogButton
              access={schoolTerms.add.access}
              dialog={<TermEditor onSaved={({ id }) => setTermId(id)} />}
            >
              新增学期
            </DialogButton>
          </>
        )}
        <TickBox value={stepsUp} onChange={setStepsUp}>
          课程设了“下一级课程”的，升一级
        </TickBox>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={columns}
        ticks={{ selection: classIds, setSelection: (ids) => setTicked({ of, ids }) }}
        whenEmpty={termId ? '没有可以结转到这个学期的班级了' : '还没有下一个学期，请先点“新增学期”'}
      />
    </Dialog>
  );
}
