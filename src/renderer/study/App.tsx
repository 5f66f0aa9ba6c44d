import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Empty, Loaded, useAddress } from '@phone';
import { useRead } from './calls';
import { MarksScreen, WrongAnswersScreen } from './records';
import { CourseScreen } from './screens/CourseScreen';
import { HomeScreen } from './screens/HomeScreen';
import { LessonScreen } from './screens/LessonScreen';
import { PaperScreen } from './screens/PaperScreen';

function screenAt([screen, id = '', lessonId = '']: string[]): ReactNode {
  if (screen === 'course') return <CourseScreen courseId={id} />;
  if (screen === 'lesson') return <LessonScreen courseId={id} lessonId={lessonId} />;
  if (screen === 'paper') return <PaperScreen paperId={id} />;
  if (screen === 'marks') return <MarksScreen />;
  if (screen === 'wrong') return <WrongAnswersScreen />;
  return undefined;
}

/** Every screen waits for the home call, which brings the cookie that videos and pictures need. */
function Study({ steps }: { steps: string[] }): ReactNode {
  const home = useRead('home', {});
  const [path, screen] = [steps.join('/'), screenAt(steps)];

  const onArrival = useEffectEvent(() => {
    scrollTo(0, 0);
    if (!screen && home.data) void home.reload();
  });
  useEffect(() => onArrival(), [path]);

  return (
    <Loaded reading={home}>
      {(data) => (
        <div key={path}>
          <title>{`${data.name}的在线学习`}</title>
          {screen ?? <HomeScreen {...data} onRedeemed={home.reload} />}
        </div>
      )}
    </Loaded>
  );
}

export function App(): ReactNode {
  const { secret, steps } = useAddress();
  if (!secret) return <Empty>请扫描校区前台给的二维码，或打开完整的学习链接</Empty>;
  // A brother's or sister's link may be opened in the same tab, and must start from nothing.
  return <Study key={secret} steps={steps} />;
}
