import { Card, Segmented, Select, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import {
  leavingReasons,
  termRenewals,
  type ClassTally,
  type RenewalOverview,
} from '@shared/planning';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, CampusSwitch, DialogLink } from '@kit/controls';
import { DataTable, useOwnPaging, type Column } from '@kit/list';
import { ClassRenewals } from './ClassRenewals';
import { describeTotal, tallyColumns } from './tallies';

const VIEWS = { classes: '按班级', teachers: '按教师', courses: '按课程' };
type View = keyof typeof VIEWS;

function Places({ heldNumber, openPlaces, waitingCount }: ClassTally): ReactNode {
  const counts = `保留 ${heldNumber}，空 ${openPlaces}${waitingCount > 0 ? `，候补 ${waitingCount}` : ''}`;
  return (
    <Typography.Text type={openPlaces > 0 && waitingCount > 0 ? 'warning' : undefined}>
      {counts}
    </Typography.Text>
  );
}

const classColumns = (showsCampus: boolean): (Column<ClassTally> | false)[] => [
  {
    field: 'className',
    title: '新班级',
    width: 230,
    wraps: true,
    render: ({ id, className, answerCount }) => (
      <>
        <DialogLink dialog={<ClassRenewals classId={id} />}>{className}</DialogLink>{' '}
        {answerCount > 0 && <Tag color="warning">{answerCount} 个答复待处理</Tag>}
      </>
    ),
  },
  showsCampus && { field: 'schoolName', title: '校区', width: 96, minor: true },
  { field: 'teacherName', title: '上期教师', width: 80, minor: true },
  ...tallyColumns<ClassTally>(),
  { field: 'heldNumber', title: '名额', width: 170, as: Places },
];

const describeReasons = ({ reasons }: RenewalOverview): string =>
  reasons.map(({ reason, count }) => `${labelOf(leavingReasons, reason)} ${count}`).join('，');

export default function Renewals(): ReactNode {
  const [schoolId, setSchoolId] = useState(useSession().campusId ?? undefined);
  const [chosenTermId, setTermId] = useState<string>();
  const [view, setView] = useState<View>('classes');
  const invite = useCommand(termRenewals.invite);
  const terms = useRead(termRenewals.terms, {}).data;
  const termId = (terms?.find(({ id }) => id === chosenTermId) ?? terms?.[0])?.id;
  const { current: overview, ...reading } = useRead(
    termRenewals.overview,
    termId ? { termId, schoolId } : null,
  );
  const paging = useOwnPaging('termRenewals');

  const classes = overview?.classes ?? [];
  const classIds = classes.filter(({ uninvitedCount }) => uninvitedCount > 0).map(({ id }) => id);
  const whenEmpty = '还没有要续班的班级。教务发布“学期结转”后，在这里跟进每个孩子';

  return (
    <Card size="small">
      <div className="toolbar">
        <CampusSwitch allowClear placeholder="全部校区" value={schoolId} onChange={setSchoolId} />
        <Select
          aria-label="学期"
          style={{ width: 130 }}
          placeholder="学期"
          value={termId}
          options={terms?.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setTermId}
        />
        <Segmented<View>
          value={view}
          options={Object.entries(VIEWS).map(([value, label]) => ({ value: value as View, label }))}
          onChange={setView}
        />
        <Typography.Text strong>{describeTotal(classes)}</Typography.Text>
        <div className="toolbar-actions">
          <ActionButton
            type="primary"
            access={termRenewals.invite.access}
            whyNot={classIds.length > 0 ? undefined : '没有还要邀请的学员'}
            onClick={() => invite({ classIds })}
          >
            邀请全部家长
          </ActionButton>
        </div>
      </div>
      {overview?.reasons[0] && (
        <Typography.Paragraph type="secondary">
          不续的原因：{describeReasons(overview)}
        </Typography.Paragraph>
      )}
      {view === 'classes' ? (
        <DataTable
          {...paging}
          source={{ ...reading, rows: classes }}
          columns={classColumns(!schoolId)}
          whenEmpty={whenEmpty}
        />
      ) : (
        <DataTable
          source={{ ...reading, rows: overview?.[view] ?? [] }}
          columns={[
            { field: 'name', title: view === 'teachers' ? '上期教师' : '上期课程', width: 200 },
            ...tallyColumns<RenewalOverview['teachers'][number]>(),
          ]}
          whenEmpty={whenEmpty}
        />
      )}
    </Card>
  );
}
