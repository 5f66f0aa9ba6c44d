export const libraryKinds = { homework: '作业', exam: '考试' } as const;
export type LibraryKind = keyof typeof libraryKinds;
export const LIBRARY_KINDS: readonly LibraryKind[] = ['homework', 'exam'];

export const QuestionType = { text: 0, picture: 1, choice: 2 } as const;
export const questionTypes = { 0: '文字题', 1: '图文题', 2: '选择题' } as const;

export const PaperState = { answering: 0, waiting: 1, marked: 2 } as const;
export const paperStates = { 0: '作答中', 1: '待批改', 2: '已批改' } as const;

export const WRITTEN_ANSWER_LENGTH = 2000;

/** A, B, C… for the options 0, 1, 2… */
export const letterOf = (option: number): string => String.fromCharCode(65 + option);
