import { Button, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import type { RescueAnswer } from '@shared/host/embedded';
import { bridge } from '@base/host/bridge';
import { useIsDesktop } from '@base/host/use-is-desktop';
import { Dialog } from '@kit/controls';
import { lazy } from '@kit/page';

// Keeps the table's code out of every launch.
const RescueChoice = lazy(() => import('./RescueChoice'));

/** Restores without a login, which the host allows only over damaged data or none. A browser cannot. */
export function RescueButton({ type }: Pick<ButtonProps, 'type'>): ReactNode {
  const [found, setFound] = useState<RescueAnswer | null>(null);
  const [isLooking, setIsLooking] = useState(false);
  if (!useIsDesktop()) return null;

  function look(elsewhere: boolean): void {
    setIsLooking(true);
    void bridge
      .findBackups({ elsewhere })
      .then(setFound)
      .finally(() => setIsLooking(false));
  }

  return (
    <>
      <Button type={type} loading={isLooking} onClick={() => look(false)}>
        从备份恢复
      </Button>
      {found && (
        <Dialog title="从备份恢复" width={680} onClose={() => setFound(null)}>
          <RescueChoice
            key={found.folder}
            {...found}
            isLooking={isLooking}
            onLookElsewhere={() => look(true)}
          />
        </Dialog>
      )}
    </>
  );
}
