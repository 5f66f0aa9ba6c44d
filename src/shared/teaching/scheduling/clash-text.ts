import type { ClashKind } from './clashes';

export function clashKindsText({
  kinds,
  studentNames: names,
}: {
  kinds: ClashKind[];
  studentNames: string[];
}): string {
  const who = names.slice(0, 3).join('、') + (names.length > 3 ? `等 ${names.length} 人` : '');
  const words = { teacher: '教师', classroom: '教室', student: who ? `学员（${who}）` : '学员' };
  return `${kinds.map((kind) => words[kind]).join('、')}冲突`;
}
