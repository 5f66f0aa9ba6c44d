import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { Absence, absenceKinds, calendars, leave, markLabels } from '@shared/teaching';
import { checkIn } from '@shared/desk';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton, useCan } from '@kit/controls';
import { Hint } from '@kit/display';
import { useToday } from '@kit/hooks';
import { LeaveDialog, MakeUpDialog, whenOf } from '@features/teaching';
import { Part, useReadIfAllowed } from './Part';

const LESSONS_SHOWN = 3;

export function Lessons({ student }: { student: { id: string; name: string } }): ReactNode {
  const { id: studentId } = student;
  const today = useToday();
  const add = useCommand(checkIn.add);
  const lessons = useReadIfAllowed(calendars.ofStudent, { studentId }) ?? [];
  const coming = lessons.filter(({ startDate }) => startDate >= today).slice(0, LESSONS_SHOWN);
  const past = lessons.filter(({ startDate }) => startDate < today).slice(-LESSONS_SHOWN);
  return (
    <>
      <Part title="接下来">
        {coming.map((lesson) => {
          const { id, clazzId, clazzName, startDate, mark } = lesson;
          const leaveDialog = (
            <LeaveDialog
              target={{ id: clazzId, className: clazzName }}
              student={student}
              lesson={{ lessonId: id, startDate }}
            />
          );
          return (
            <p key={id}>
              <span>
                {whenOf(lesson)} {clazzName} {mark && <Tag>{markLabels[mark]}</Tag>}
              </span>
              {startDate === today && mark !== 'present' && mark !== 'late' && (
                <ActionLink
                  size="small"
                  access={checkIn.add.access}
                  onClick={() => add({ id, studentId })}
                >
                  签到
                </ActionLink>
              )}
              {!mark && (
                <DialogButton
                  type="link"
                  size="small"
                  access={leave.add.access}
                  dialog={leaveDialog}
                >
                  请假
                </DialogButton>
              )}
            </p>
          );
        })}
      </Part>
      <Part title="上过的">
        {past.length > 0 && (
          <p>
            {past
              .toReversed()
              .map(
                ({ startDate, mark }) =>
                  `${startDate.slice(5)} ${mark ? markLabels[mark] : '未点名'}`,
              )
              .join('，')}
          </p>
        )}
      </Part>
    </>
  );
}

export function Missed({ studentId }: { studentId: string }): ReactNode {
  const absences = useReadIfAllowed(leave.list, { studentId, state: 'open', pageSize: 2 })?.records;
  return (
    <Part title="待补课">
      {absences?.map((absence) => (
        <MakeUps key={absence.id} {...absence} />
      ))}
    </Part>
  );
}

function MakeUps(absence: Absence): ReactNode {
  const { id, leaveDate, clazzName, kind } = absence;
  const book = useCommand(leave.bookMakeUp);
  const { current = [] } = useRead(
    leave.makeUpChoices,
    useCan(leave.bookMakeUp.access) ? { id } : null,
    { quiet: true },
  );
  const free = current.filter(({ freePlaces }) => freePlaces > 0).slice(0, 2);
  return (
    <>
      <p>
        <span>
          {leaveDate.slice(5)} {clazzName} {absenceKinds[kind]}
        </span>
        {current.length > free.length && (
          <DialogButton type="link" size="small" dialog={<MakeUpDialog absence={absence} />}>
            其他时间
          </DialogButton>
        )}
      </p>
      {free.map((lesson) => {
        const subject = `${whenOf(lesson)} ${lesson.clazzName}`;
        return (
          <p key={lesson.id}>
            <Hint>
              {subject}，余 {lesson.freePlaces} 位
            </Hint>
            <ActionLink
              size="small"
              confirm={{ question: `补${leaveDate}的课？`, subject }}
              onClick={() => book({ id, lessonId: lesson.id })}
            >
              补这节
            </ActionLink>
          </p>
        );
      })}
    </>
  );
}
