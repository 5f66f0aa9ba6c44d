import { nanoid } from '@reduxjs/toolkit';
import { Card, Checkbox, Segmented, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { sum } from '@shared/platform';
import { rollovers, type RolloverPlan, type RolloverProposal } from '@shared/planning';
import { paths } from '@base/addresses/paths';
import { useCommand, useFetch, useRead } from '@kit/api';
import { ActionButton, BackButton, DialogButton, useCan } from '@kit/controls';
import { Loaded } from '@kit/display';
import { useTabTitle } from '@kit/page';
import { SolveUnderWay } from '../timetable/SolveUnderWay';
import { ChooseClassesDialog } from './ChooseClassesDialog';
import { ClassGrid } from './ClassGrid';
import { DraftDeeds, PublishedDeeds } from './Deeds';
import { ChangeClassesDialog, DatesDialog } from './dialogs';
import { DraftBoard } from './DraftBoard';
import { asProposed, ProposalNote } from './ProposalNote';
import { useChoices } from './use-choices';

export default function RolloverPage(): ReactNode {
  const reading = useRead(rollovers.get, { id: useSearchParams()[0].get('id') ?? '' });
  return <Loaded reading={reading}>{(plan) => <Plan key={plan.id} plan={plan} />}</Loaded>;
}

function summaryOf({ classes, startDate, holdUntil, publishTime }: RolloverPlan): string {
  // Once published, places are taken and released, and the renewals count them.
  const count = publishTime ? '' : `${sum(classes.map(({ studentCount }) => studentCount))} 个`;
  const held = holdUntil ? `${count}名额保留到 ${holdUntil}` : '不保留名额';
  return `${classes.length} 个班，${startDate} 起开课，${held}`;
}

function Plan({ plan }: { plan: RolloverPlan }): ReactNode {
  const { id, schoolId, termId, classes, publishTime } = plan;
  const [fetch, drop, choices] = [
    useFetch(),
    useCommand(rollovers.dropClasses),
    useChoices(schoolId),
  ];
  const [view, setView] = useState<'表格' | '课表'>('表格');
  const [showsTroubled, setShowsTroubled] = useState(false);
  const [ticked, setSelection] = useState<string[]>([]);
  const [jobId, setJobId] = useState<string>();
  const [solved, setSolved] = useState<RolloverProposal>();
  useTabTitle(`结转 ${plan.termName}`);

  // Any change to the draft outdates it.
  const proposal = solved?.version === plan.version ? solved : undefined;
  const isEditable = useCan(rollovers.edit.access) && !publishTime && !proposal && !jobId;
  const rows = proposal ? asProposed(classes, proposal, choices) : classes;
  const troubled = rows.filter(({ troubles }) => troubles.length > 0);
  const shown = showsTroubled && troubled.length > 0 ? troubled : rows;
  const ids = ticked.filter((one) => shown.some((row) => row.id === one));
  const whenNoneTicked = ids.length > 0 ? undefined : '请先勾选班级';

  async function solve(): Promise<void> {
    const job = nanoid();
    setJobId(job);
    const answer = await fetch(rollovers.solve, { id, jobId: job });
    setJobId(undefined);
    setSolved(answer);
    if (answer) setView('课表');
  }

  return (
    <Card size="small">
      <div className="toolbar">
        <BackButton to={paths.rollovers} />
        <Typography.Title level={4} style={{ margin: '0 4px' }}>
          {plan.schoolName} {plan.termName}
        </Typography.Title>
        {publishTime ? <Tag color="success">已发布</Tag> : <Tag>草稿</Tag>}
        <Typography.Text type="secondary">{summaryOf(plan)}</Typography.Text>
        <div className="toolbar-actions">
          {publishTime ? (
            <PublishedDeeds {...plan} />
          ) : (
            <DraftDeeds
              plan={plan}
              whyNot={proposal || jobId ? '请先采用或放弃自动排课的方案' : undefined}
            />
          )}
        </div>
      </div>
      <div className="toolbar">
        <Segmented options={['表格', '课表'] as const} value={view} onChange={setView} />
        {view === '表格' && troubled.length > 0 && (
          <Checkbox
            checked={showsTroubled}
            onChange={({ target }) => setShowsTroubled(target.checked)}
          >
            只看有问题的 {troubled.length} 个班
          </Checkbox>
        )}
        {jobId && <SolveUnderWay jobId={jobId} />}
        {isEditable && (
          <div className="toolbar-actions">
            <DialogButton dialog={<DatesDialog plan={plan} />}>修改日期</DialogButton>
            <DialogButton dialog={<ChooseClassesDialog schoolId={schoolId} termId={termId} />}>
              添加班级
            </DialogButton>
            <ActionButton
              whyNot={whenNoneTicked}
              confirm={{
                question: '确定移出草稿吗?',
                subject: `${ids.length} 个班，对它们的修改不会保留`,
              }}
              onClick={() => drop({ id, ids })}
            >
              移出
            </ActionButton>
            <DialogButton
              whyNot={whenNoneTicked}
              dialog={<ChangeClassesDialog id={id} ids={ids} choices={choices} />}
            >
              批量修改
            </DialogButton>
            <ActionButton disabled={classes.length === 0} onClick={solve}>
              自动排课
            </ActionButton>
          </div>
        )}
      </div>
      {proposal && (
        <ProposalNote
          plan={plan}
          proposal={proposal}
          rows={rows}
          onClose={() => setSolved(undefined)}
        />
      )}
      {view === '表格' ? (
        <ClassGrid
          plan={plan}
          rows={shown}
          choices={choices}
          ticks={isEditable ? { selection: ids, setSelection } : undefined}
        />
      ) : (
        <DraftBoard plan={plan} rows={rows} choices={choices} isEditable={isEditable} />
      )}
    </Card>
  );
}
