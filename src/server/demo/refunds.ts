import type { Stage } from './stage';

export async function addRefunds(_stage: Stage): Promise<void> {}
