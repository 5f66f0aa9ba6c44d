import { Alert, Button, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dateOf } from '@shared/platform';
import { backups, newRecoveryCode } from '@shared/admin';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api/use-command';
import { PrintDialog } from '@kit/print/PrintDialog';
import { recoverySheet } from './recovery-sheet';
import './backups.css';

interface Props {
  note: string;
  nextText: string;
  onNext: () => void;
  /** Other ways out, beside the main buttons. */
  children?: ReactNode;
}

/** The code takes effect only once it has been printed or saved, so none is in use that nobody has. */
export function RecoveryCodeStep({ note, nextText, onNext, children }: Props): ReactNode {
  const { organisationName } = useSession();
  const [{ recoveryCode, day }] = useState(() => ({
    recoveryCode: newRecoveryCode(),
    day: dateOf(Date.now()),
  }));
  const [isPrinting, setIsPrinting] = useState(false);
  const [isInUse, setIsInUse] = useState(false);
  const putInUse = useCommand(backups.setRecoveryCode);

  async function onKept(): Promise<void> {
    if (!isInUse) setIsInUse(!(await putInUse({ recoveryCode })).failure);
    setIsPrinting(false);
  }

  return (
    <div className="stack">
      <Typography.Text>{note}</Typography.Text>
      <Typography.Text strong className="recovery-code">
        {recoveryCode}
      </Typography.Text>
      {isInUse ? (
        <Alert type="success" showIcon title="已启用。请把它收好，不要只留在这台电脑上。" />
      ) : (
        <Alert type="info" showIcon title="打印或保存之后才会启用。以后不会再显示。" />
      )}
      <div className="form-actions">
        {children}
        <Button type={isInUse ? 'default' : 'primary'} onClick={() => setIsPrinting(true)}>
          打印或保存
        </Button>
        <Button type={isInUse ? 'primary' : 'default'} disabled={!isInUse} onClick={onNext}>
          {nextText}
        </Button>
      </div>
      {isPrinting && (
        <PrintDialog
          title="打印或保存恢复码"
          document={recoverySheet(organisationName, recoveryCode, day)}
          onPrinted={onKept}
          onSaved={onKept}
          onClose={() => setIsPrinting(false)}
        />
      )}
    </div>
  );
}
