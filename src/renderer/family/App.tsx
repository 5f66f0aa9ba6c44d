import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Empty, Loaded, useAddress } from '@phone';
import { useRead } from './calls';
import { screens } from './screens';
import { HomeScreen } from './see/HomeScreen';

/** Every screen waits for the home call, which names the children and brings the pictures' cookie. */
function Family({ steps }: { steps: string[] }): ReactNode {
  const reading = useRead('home', {});
  const [name = '', studentId, ...ids] = steps;
  const path = steps.join('/');
  const Shown = (Object.hasOwn(screens, name) && screens[name]) || HomeScreen;

  const onArrival = useEffectEvent(() => {
    scrollTo(0, 0);
    if (Shown === HomeScreen && reading.data) void reading.reload();
  });
  useEffect(() => onArrival(), [path]);

  return (
    <Loaded reading={reading}>
      {(home) => {
        const child = home.children.find((one) => one.studentId === studentId) ?? home.children[0];
        return (
          child && (
            <>
              <title>{`${child.name} · ${home.organisationName}`}</title>
              <Shown key={path} home={home} child={child} ids={ids} />
            </>
          )
        );
      }}
    </Loaded>
  );
}

export function App(): ReactNode {
  const { secret, steps } = useAddress();
  if (!secret) return <Empty>请扫描收据上或校区前台给的二维码，或打开完整的链接</Empty>;
  // Another link may be opened in the same tab, and must start from nothing.
  return <Family key={secret} steps={steps} />;
}
