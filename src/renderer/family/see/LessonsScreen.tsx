import type { ReactNode } from 'react';
import { Loaded, Screen } from '@phone';
import { useRead } from '../calls';
import type { ScreenProps } from '../screens';
import { LessonCard } from './LessonCard';
import { Some } from './Some';

/** WeChat's browser and many Android phones open no `webcal:` link, so the address can be copied too. */
function Subscribe({ path }: { path: string }): ReactNode {
  return (
    <details className="card">
      <summary>订阅到手机日历，调课后自动更新</summary>
      <div className="stacked">
        <a className="button" href={`webcal://${location.host}${path}`}>
          添加到日历
        </a>
        <small>点了没反应，就复制下面的网址，到日历的“添加订阅”里粘贴。它只能看课表。</small>
        <input
          readOnly
          aria-label="订阅网址"
          value={location.origin + path}
          onFocus={({ target }) => target.select()}
        />
      </div>
    </details>
  );
}

export function LessonsScreen({ home, child: { studentId, name } }: ScreenProps): ReactNode {
  return (
    <Screen title={`${name}的课表`} back={['home', studentId]}>
      <Loaded reading={useRead('lessons', { studentId })}>
        {({ lessons, calendarPath }) => (
          <>
            <Subscribe path={calendarPath} />
            <Some whenNone="还没有排好的课">
              {lessons.map((lesson) => (
                <LessonCard
                  key={lesson.id}
                  lesson={lesson}
                  today={home.today}
                  leaveFor={studentId}
                />
              ))}
            </Some>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
