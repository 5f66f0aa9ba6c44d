import { Typography } from 'antd';
import type { ReactNode } from 'react';
import type { ClassLesson } from '@shared/teaching';
import { trials, type TrialChild } from '@shared/desk';
import { useRead } from '@kit/api';
import { Hint } from '@kit/display';
import { useToday } from '@kit/hooks';
import { LeadLink } from '../parts';
import { TrialMark } from './TrialMark';

/** The children who come to try a lesson, below its roll. */
export function RollTrials({ lesson }: { lesson: ClassLesson }): ReactNode {
  const { data: children = [] } = useRead(trials.atLesson, { lessonId: lesson.id });
  const today = useToday();
  if (children.length === 0) return null;

  function noteOn({ studentId, ownerName }: TrialChild): string {
    if (studentId) return '已转为正式学员';
    return ownerName ? `${ownerName}负责` : '来试听';
  }

  return (
    <section aria-label="试听">
      <Typography.Paragraph style={{ marginBottom: 4 }}>
        <strong>试听 {children.length} 人</strong> <Hint>不扣课时，点一下即保存</Hint>
      </Typography.Paragraph>
      <ul className="roll-entries">
        {children.map((child) => (
          <li key={child.id} data-mark={child.state === 'missed' ? 'absent' : undefined}>
            <div className="roll-name">
              <LeadLink id={child.leadId} name={child.name} />
              <small>{noteOn(child)}</small>
            </div>
            <TrialMark {...child} label={child.name} disabled={lesson.startDate > today} />
          </li>
        ))}
      </ul>
    </section>
  );
}
