import type { AlertProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { audit } from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { useRead } from '../api/use-read';
import { Note } from '../display/Note';

interface Props extends Pick<AlertProps, 'action'> {
  recordId: string;
  /** How many changes the screen has missed. */
  count?: number;
  /** What that means here. */
  children: ReactNode;
}

/** Says who changed a record while it was open, and what they changed. */
export function ChangeNotice({ recordId, count = 1, action, children }: Props): ReactNode {
  const { current } = useRead(audit.latest, { id: recordId, count }, { quiet: true });
  const changes = current?.changes.map(({ realname, createTime, summary, fields }) => {
    const what = fields.length > 0 ? `${summary}（${fields.join('、')}）` : summary;
    return `${realname ?? '系统'}于 ${createTime.slice(5, 16)} ${what}。`;
  });
  const title = (
    <>
      {changes?.join('')}
      {children}
      {current?.mergedIntoId && (
        <Link to={paths.student(current.mergedIntoId)}>打开合并后的档案</Link>
      )}
    </>
  );
  return <Note type="warning" title={title} action={action} />;
}
