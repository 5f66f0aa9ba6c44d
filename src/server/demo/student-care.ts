import type { Stage } from './stage';

export async function careForStudents(_stage: Stage): Promise<void> {}
