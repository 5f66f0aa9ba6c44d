import type { Stage } from './stage';

export async function closeDays(_stage: Stage): Promise<void> {}
