// Times are `YYYY-MM-DD HH:mm:ss` and dates `YYYY-MM-DD`, in Asia/Shanghai. Money is in fen.

export type Flag = 0 | 1;

export interface Stamps {
  id: string;
  version: number;
  createBy: string;
  createTime: string;
  updateBy: string | null;
  updateTime: string | null;
}

/** `pinyin` orders Chinese names alike on both databases; with `initials`, it also finds them. */
export interface NameKeys {
  pinyin: string;
  initials: string;
}

/** `campus`: the row's own campus. `enrolment`: that, and any campus where the student enrolled. */
export type Owner = 'global' | 'campus' | 'enrolment';

export type Owners<Tables> = Record<keyof Tables, Owner>;
