import { Card, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import { termPlans, type Outlook } from '@shared/planning';
import { confirmDiscard } from '@base/feedback';
import { useSession } from '@base/login/session';
import { useCommand, useFetch, useRead, type Reading } from '@kit/api';
import { ActionButton, CampusSwitch } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { useUnsaved } from '@kit/page';
import { askedOf, chosenOf, type Draft, type Request } from './draft';
import { DraftBoard } from './DraftBoard';
import { RequestForm } from './RequestForm';
import { SolveUnderWay } from './SolveUnderWay';
import { TravelButton } from './TravelButton';

const FRESH: Request = { needs: {}, gapMinutes: 10, startDate: null };

interface Props {
  schoolId: string | undefined;
  onCampus: (schoolId: string) => void;
  outlook: Outlook;
  reading: Reading<Outlook>;
}

function CampusTimetabler({ schoolId, onCampus, outlook, reading }: Props): ReactNode {
  const [request, setRequest] = useState(FRESH);
  const [draft, setDraft] = useState<Draft>();
  const [isOnBoard, setIsOnBoard] = useState(false);
  const [jobId, setJobId] = useState<string>();
  const fetch = useFetch();
  const send = useCommand(termPlans.adopt);
  useUnsaved(Boolean(draft ?? jobId));
  const classes = chosenOf(request, outlook.classes);
  const openings = request.openings ?? outlook.openings;

  async function solve(): Promise<void> {
    const pins = draft?.times.filter(({ isPinned }) => isPinned) ?? [];
    const asked = classes.map((row) =>
      askedOf(request, row, isOnBoard ? (draft?.times ?? []) : pins),
    );
    const startDate = request.startDate ? `${request.startDate}` : null;
    const id = nanoid();
    setJobId(id);
    const input = {
      classes: asked,
      openings,
      gapMinutes: request.gapMinutes,
      startDate,
      jobId: id,
    };
    const proposal = await fetch(termPlans.propose, input);
    setJobId(undefined);
    if (!proposal) return;
    const times = proposal.placements.map((time) => ({
      ...time,
      isPinned: asked.some(({ clazzId, isPinned }) => clazzId === time.clazzId && isPinned),
    }));
    setDraft({ classes, startDate, times, unplaced: proposal.unplaced });
    setIsOnBoard(true);
  }

  async function adopt({ times, startDate, classes: solved }: Draft): Promise<void> {
    const placements = times.map((time) => ({
      ...time,
      version: solved.find(({ id }) => id === time.clazzId)?.version,
    }));
    if ((await send({ placements, startDate })).failure) return;
    setDraft(undefined);
    setIsOnBoard(false);
    setRequest({ ...request, chosen: undefined });
  }

  async function changeCampus(id: string): Promise<void> {
    if (!draft || (await confirmDiscard('切换校区'))) onCampus(id);
  }

  const shown = isOnBoard ? draft : undefined;
  const actions = shown ? (
    <>
      <ActionButton onClick={() => setIsOnBoard(false)}>修改条件</ActionButton>
      <ActionButton onClick={solve}>重新排课</ActionButton>
      <ActionButton
        type="primary"
        access={termPlans.adopt.access}
        whyNot={shown.times.length === 0 ? '还没有排下任何班级' : undefined}
        onClick={() => adopt(shown)}
      >
        采用（{shown.times.length} 个班）
      </ActionButton>
    </>
  ) : (
    <>
      {schoolId && <TravelButton schoolId={schoolId} />}
      {draft && <ActionButton onClick={() => setIsOnBoard(true)}>回到方案</ActionButton>}
      <ActionButton
        type="primary"
        whyNot={classes.length === 0 ? '请先勾选班级' : undefined}
        onClick={solve}
      >
        开始排课（{classes.length} 个班）
      </ActionButton>
    </>
  );

  return (
    <>
      <div className="toolbar">
        <CampusSwitch
          value={schoolId}
          disabled={Boolean(jobId)}
          onChange={(id: string) => void changeCampus(id)}
        />
        <Hint>
          {shown
            ? '还没有保存。拖动或点一下可以固定一个班，重新排课时它不动。'
            : '为还未开课的班级排出每周的时间、教师和教室。采用之前，不会改动任何课。'}
        </Hint>
        <div className="toolbar-actions">{jobId ? <SolveUnderWay jobId={jobId} /> : actions}</div>
      </div>
      <Flex vertical gap={12} inert={Boolean(jobId)}>
        {shown ? (
          <DraftBoard draft={shown} onChange={setDraft} outlook={{ ...outlook, openings }} />
        ) : (
          <RequestForm
            request={{ ...request, openings }}
            onChange={setRequest}
            source={{ ...reading, rows: outlook.classes }}
          />
        )}
      </Flex>
    </>
  );
}

export default function Timetabler(): ReactNode {
  const { campusId, campuses } = useSession();
  const [schoolId, setSchoolId] = useState(campusId ?? campuses[0]?.id);
  const reading = useRead(termPlans.outlook, { schoolId });
  return (
    <Card>
      <Loaded reading={{ ...reading, data: reading.current }}>
        {(outlook) => (
          <CampusTimetabler
            key={schoolId}
            schoolId={schoolId}
            onCampus={setSchoolId}
            outlook={outlook}
            reading={reading}
          />
        )}
      </Loaded>
    </Card>
  );
}
