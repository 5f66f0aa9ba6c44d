import type { Stage } from './stage';

export async function addLeads(_stage: Stage): Promise<void> {}
