// A survey, as the screen shows it.
import {
  importedColumns,
  outlineOf,
  PREVIEWED_ROWS,
  sum,
  z,
  type SheetDefinition,
} from '@shared/platform';
import { MoveSheet, MoveSurvey } from '@shared/moving';
import { previewRowsOf, tallyOf } from '@server/platform';
import { WORTH_UNSAID } from '@server/desk';
import { nameOfSheet } from '../reading/draft';
import type { Definitions } from '../reading/drafts';
import { ONE_OR_TWO } from './namesakes';
import type { Judged } from './proof';
import { digestOf, proofOf, type Survey } from './survey';

type Shown = z.input<typeof MoveSheet>;

/** Of each verdict, for each sheet. */
const ROWS_SHOWN = 200;

/** Without the columns that are blank throughout, of which a wide sheet has dozens. */
function previewOf({ outcome, draft }: Judged): Shown['preview'] {
  const { inputs, rows } = outcome.table;
  const faulted = new Set(outcome.rows.flatMap(({ remarks }) => remarks.map(({ input }) => input)));
  const isShown = inputs.map(
    (input, at) =>
      faulted.has(input) ||
      input in draft.table.matching.columns ||
      rows.some(({ cells }) => cells[at]),
  );
  const narrowed = <Cell>(cells: Cell[]): Cell[] => cells.filter((_cell, at) => isShown[at]);
  return {
    ...tallyOf(outcome),
    inputs: narrowed(inputs),
    rows: previewRowsOf(outcome, draft.source ? ROWS_SHOWN : PREVIEWED_ROWS).map((row) => ({
      ...row,
      cells: narrowed(row.cells),
      typed: narrowed(row.typed),
    })),
  };
}

function questionsOn({ draft, outcome }: Judged): Shown['asks'] {
  const settings = draft.source?.sheet.settings;
  const faults = outcome.rows.flatMap(({ verdict, remarks }) =>
    verdict === 'refused' ? remarks : [],
  );
  const faultsAt = (...inputs: string[]): boolean =>
    faults.some(({ input }) => inputs.includes(input ?? ''));
  const lacks = (input: string): boolean =>
    draft.has(input) && draft.lines.some((line) => !line.text(input));
  const asks = {
    campus: lacks('selecteddeparts') || (lacks('schoolId') && faultsAt('schoolId')),
    className: draft.kind === 'balance' && !('classId' in draft.table.matching.columns),
    valuation: faults.some(({ message }) =>
      Object.values(WORTH_UNSAID).some((words) => words === message),
    ),
    repeatedCredit: faultsAt('storedAmount', 'depositAmount'),
    namesakes: faults.some(({ message }) => message === ONE_OR_TWO),
  };
  return (Object.keys(asks) as Shown['asks']).filter((ask) => asks[ask] || settings?.[ask]);
}

const fieldsOf = (definition: SheetDefinition): Shown['fields'] =>
  importedColumns(definition).map(({ input, title }) => ({ input, title }));

export function showSurvey(survey: Survey, definitions: Definitions): z.input<typeof MoveSurvey> {
  const { read, judged, premises } = survey;
  const given = read.map(({ sheet, draft, problem }): Shown => {
    const { id, grid, settings } = sheet;
    const own = judged.find((one) => one.draft === draft);
    return {
      id,
      name: nameOfSheet(sheet),
      kind: settings.kind,
      source: { settings, outline: outlineOf({ grid, matching: settings.matching }) },
      rowKeys: [],
      fields: settings.kind ? fieldsOf(draft?.definition ?? definitions[settings.kind]) : [],
      asks: own ? questionsOn(own) : [],
      problem: problem ?? null,
      preview: own ? previewOf(own) : null,
    };
  });
  const made = judged
    .filter(({ draft }) => !draft.source)
    .map((own): Shown => {
      const { id, name, kind, rowKeys, definition } = own.draft;
      const fields = fieldsOf(definition);
      return {
        id,
        name,
        kind,
        rowKeys,
        fields,
        source: null,
        asks: [],
        problem: null,
        preview: previewOf(own),
      };
    });
  const [sheets, proof] = [[...given, ...made], proofOf(survey, true)];
  return {
    sheets,
    names: premises.unknownNames,
    siblings: survey.siblings,
    campuses: premises.campuses,
    proof,
    newCount: sum(sheets.map(({ preview }) => preview?.successCount ?? 0)),
    digest: digestOf(survey, proof),
  };
}
