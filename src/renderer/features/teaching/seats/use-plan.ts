import { App } from 'antd';
import { useEffect } from 'react';
import { seats, type SeatPlan } from '@shared/teaching';
import { useHostEvent } from '@base/host/use-host-event';
import { useRead, type Reading } from '@kit/api';

/** A layout; given a class, with who sits where, kept up to date as other desks choose. */
export function usePlan(id: string | null, classId?: string): Reading<SeatPlan> {
  const reading = useRead(seats.plan, id ? { id, classId } : null, { quiet: true, uncached: true });
  useHostEvent('seatsChanged', (changedId) => changedId === classId && reading.refetch());

  const { notification } = App.useApp();
  const hasFailed = reading.failure !== undefined && reading.data === undefined;
  useEffect(() => {
    if (hasFailed) notification.error({ title: '警告', description: '系统错误', duration: 2 });
  }, [hasFailed, notification]);
  return reading;
}
