import { Alert, Button, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dateOf } from '@shared/platform';
import { backups, newRecoveryCode, type BackupStatus } from '@shared/admin';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { PrintDialog } from '@kit/print';
import { recoverySheet } from './recovery-sheet';
import './backups.css';

interface Props {
  status: BackupStatus;
  note: string;
  nextText: string;
  onNext: () => void;
  /** Other ways out, beside the main buttons. */
  children?: ReactNode;
}

/** The code takes effect only once it has been printed or saved, so none is in use that nobody has. */
export function RecoveryCodeStep({ status, note, nextText, onNext, children }: Props): ReactNode {
  const { organisationName } = useSession();
  const [{ recoveryCode, day }] = useState(() => ({
    recoveryCode: newRecoveryCode(),
    day: dateOf(Date.now()),
  }));
  const [isPrinting, setIsPrinting] = useState(false);
  // Just after it is put in use, the status still has the code that it replaced.
  const [ids, setIds] = useState<{ before: string | null; own?: string | null }>({
    before: status.recoveryCodeId,
  });
  const isOvertaken = ![ids.before, ids.own].includes(status.recoveryCodeId);
  const isInUse = Boolean(ids.own) && !isOvertaken;
  const hasCode = isInUse || isOvertaken;
  const putInUse = useCommand(backups.setRecoveryCode);

  async function onKept(): Promise<void> {
    const answer = isInUse ? undefined : await putInUse({ recoveryCode });
    if (answer && !answer.failure)
      setIds({ before: status.recoveryCodeId, own: answer.result.recoveryCodeId });
    setIsPrinting(false);
  }

  return (
    <div className="stack">
      <Typography.Text>{note}</Typography.Text>
      <Typography.Text strong className="recovery-code">
        {recoveryCode}
      </Typography.Text>
      {isOvertaken ? (
        <Alert
          type="warning"
          showIcon
          title="别处刚启用了另一个恢复码，上面这个不能用。如果再打印或保存，就改用上面这个，别处的那个作废。"
        />
      ) : isInUse ? (
        <Alert type="success" showIcon title="已启用。请把它收好，不要只留在这台电脑上。" />
      ) : (
        <Alert type="info" showIcon title="打印或保存之后才会启用。以后不会再显示。" />
      )}
      <div className="form-actions">
        {children}
        <Button type={hasCode ? 'default' : 'primary'} onClick={() => setIsPrinting(true)}>
          打印或保存
        </Button>
        <Button type={hasCode ? 'primary' : 'default'} disabled={!hasCode} onClick={onNext}>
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
