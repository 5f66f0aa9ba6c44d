import type { z } from '@shared/platform';
import { fullCampusCode, type MailingSheet, type Scheme } from '@shared/exams';
import { organisationNameOf, type Context } from '@server/platform';
import { requireSignedUp, signedUpView } from '../addresses/view';
import { standingOf } from '../sittings/standing';
import { shipmentsIn } from './shipments';

export type Sheet = z.input<typeof MailingSheet>;

function materialsFor(
  { materials }: Scheme,
  unit: Scheme['materials'][number]['per'],
  count: number,
): Sheet['examinationOthers'] {
  return materials
    .filter(({ per }) => per === unit)
    .map(({ quantity, ...material }) => ({ ...material, number: quantity * count }));
}

/** In the order of their codes, whatever order they were asked for in. */
export async function mailingSheetsOf(
  context: Context,
  examinationId: string,
  schoolCodes: string[],
): Promise<Sheet[]> {
  const { db, today } = context;
  const standing = await standingOf(context, examinationId);
  const { exam } = standing;
  const campuses = await signedUpView(db, { examinationId })
    .where('department.code', 'in', schoolCodes.map(fullCampusCode))
    .orderBy('department.code')
    .execute();
  const found = new Set(campuses.map(({ schoolCode }) => schoolCode));
  const lacking = schoolCodes.find((code) => !found.has(fullCampusCode(code)));
  if (lacking) await requireSignedUp(context, examinationId, lacking);

  const organisationName = await organisationNameOf(db);
  const shipmentOf = await shipmentsIn(context, standing);
  return campuses.map((campus, place) => {
    const { winners, prizes, ...shipment } = shipmentOf(campus);
    return {
      ...campus,
      ...shipment,
      organisationName,
      acceptanceType: exam.type,
      examinationDate: exam.day,
      publishTime: exam.publishTime,
      examinationSchool: { name: campus.schoolName, detail: `考生 ${campus.candidateCount} 人` },
      examinationStudents: materialsFor(exam.scheme, 'student', campus.candidateCount),
      examinationOthers: materialsFor(exam.scheme, 'campus', 1),
      winners: [...winners].map(([award, count]) => ({ award, count })),
      prizeMaterials: prizes,
      printDate: today,
      index: place + 1,
      total: campuses.length,
    };
  });
}
