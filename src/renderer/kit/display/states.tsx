import { Button, Result, Spin } from 'antd';
import type { ReactNode } from 'react';
import type { Failure } from '@base/failure';
import type { Reading } from '../api/use-read';
import { ChangeNotice } from '../page/ChangeNotice';

export function Loading(): ReactNode {
  return (
    <div className="centred" aria-label="正在加载" aria-busy>
      <Spin size="large" delay={200} />
    </div>
  );
}

export function Failed({ failure, onRetry }: { failure: Failure; onRetry: () => void }): ReactNode {
  return (
    <Result
      status="warning"
      title={failure.message}
      subTitle={failure.kind === 'offline' && '恢复连接后会自动刷新'}
      extra={<Button onClick={onRetry}>重试</Button>}
    />
  );
}

interface LoadedProps<Data> {
  reading: Reading<Data>;
  children: (data: Data) => ReactNode;
}

/**
 * Data once shown stays through a failed refresh, and so does any draft made from it. If its record
 * has gone meanwhile, it can be read and no longer worked on.
 */
export function Loaded<Data>({ reading, children }: LoadedProps<Data>): ReactNode {
  const { data, current, failure, recordId } = reading;
  if (data === undefined)
    return failure ? <Failed failure={failure} onRetry={reading.refetch} /> : <Loading />;
  if (!recordId) return children(data);
  const isGone = failure?.kind === 'refused' && current !== undefined;
  return (
    <>
      {isGone && <ChangeNotice recordId={recordId}>{failure.message}。</ChangeNotice>}
      <div className="open-record" inert={isGone}>
        {children(data)}
      </div>
    </>
  );
}
