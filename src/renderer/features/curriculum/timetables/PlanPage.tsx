import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import { lessons, type LessonEvent } from '@shared/curriculum';
import { useRead, type Reading } from '@kit/api';
import { LessonPlanner, type PlanSource } from '@kit/calendar';
import { BackButton } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { useTabTitle } from '@kit/page';

interface Props extends Pick<PlanSource, 'calls' | 'scope'> {
  title: string;
  note: string;
  backTo: string;
  courseId: string;
  events: Reading<LessonEvent[]>;
}

export function PlanPage({ title, note, backTo, courseId, events, ...source }: Props): ReactNode {
  useTabTitle(title);
  return (
    <Card size="small">
      <div className="toolbar">
        <BackButton to={backTo} />
        <Typography.Title level={4} style={{ margin: '0 4px' }}>
          {title}
        </Typography.Title>
        <Hint>{note}</Hint>
      </div>
      <Loaded reading={useRead(lessons.ofCourse, { courseId })}>
        {(written) => (
          <Loaded reading={events}>
            {(dated) => <LessonPlanner {...source} lessons={written} events={dated} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
