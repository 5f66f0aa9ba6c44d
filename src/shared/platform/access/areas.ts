/** Each area's manifest adds itself here, with the type of its `menu` and its `topics`. @public */
export interface Areas {}

type Area = Areas[keyof Areas];

/** What queries read and commands write: a command refreshes the screens that read its topics. */
export type Topic = Area['topics'];

type EntriesIn<List> = List extends readonly (infer Entry)[]
  ? Entry | (Entry extends { children: infer Children } ? EntriesIn<Children> : never)
  : never;

/** Only what some menu offers, so that no call needs a right that cannot be granted. */
export type Permission = Extract<EntriesIn<Area['menu']>, { code: string }>['code'];

export type ScreenName = Extract<EntriesIn<Area['menu']>, { component: string }>['component'];

type NounOf<Verb extends string, Code = Permission> = Code extends `${infer Noun}:${Verb}`
  ? Noun
  : never;

/** The plain lists of records, by the noun that their permission codes start with. */
export type RecordNoun = NounOf<'list'> & NounOf<'add'> & NounOf<'edit'> & NounOf<'delete'>;

/** The lists that go in and out as spreadsheets. */
export type SheetNoun = NounOf<'import'> & NounOf<'export'>;
