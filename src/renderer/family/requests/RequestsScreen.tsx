import type { ReactNode } from 'react';
import { Empty, Loaded, Screen } from '@phone';
import type { ScreenProps } from '../screens';
import { RequestCard, useRequests } from './RequestCard';

export function RequestsScreen({ child: { studentId, name } }: ScreenProps): ReactNode {
  const reading = useRequests(studentId);
  return (
    <Screen title={`我的申请 · ${name}`} back={['home', studentId]}>
      <Loaded reading={reading}>
        {(requests) =>
          requests.length === 0 ? (
            <Empty>还没有申请。请假、约课和续费的结果都会列在这里</Empty>
          ) : (
            requests.map((request) => (
              <RequestCard
                key={request.id}
                studentId={studentId}
                request={request}
                onChanged={reading.reload}
              />
            ))
          )
        }
      </Loaded>
    </Screen>
  );
}
