// What a campus is due, set against what its parcels held.
import type { z } from '@shared/platform';
import {
  addedUp,
  describeChange,
  parcelChange,
  withPraise,
  type ExamCampus,
  type Shipment,
} from '@shared/exams';
import { remembered, type Context } from '@server/platform';
import { winningsIn, type Winnings } from '../results/winnings';
import { standingOf, type Standing } from '../sittings/standing';
import { mailView, withContents, type MailRow } from './view';

export type CampusShipment = z.input<typeof Shipment> & Winnings;

const NOT_POSTED = {
  orderNumber: null,
  company: null,
  mailDate: null,
  payType: null,
  postage: null,
};

function shipment(campus: ExamCampus, winnings: Winnings, parcels: MailRow[]): CampusShipment {
  const { orderNumber, company, mailDate, payType, postage } = parcels.at(-1) ?? NOT_POSTED;
  const change = parcelChange(
    addedUp(...parcels.map(({ contents }) => contents)),
    withPraise(winnings.prizes, campus.numberOfPaperPraise),
  );
  return {
    ...winnings,
    orderNumber,
    company,
    mailDate,
    payType,
    postage,
    parcels,
    toSend: change.filter(({ sum }) => sum > 0),
    changeSinceMailed: (parcels.length > 0 && describeChange(change)) || null,
  };
}

export async function shipmentsIn(
  { db, unruled }: Context,
  standing: Standing,
): Promise<(campus: ExamCampus) => CampusShipment> {
  const winningsOf = await winningsIn(unruled, standing);
  const posted = await mailView(db).where('examId', '=', standing.exam.id).execute();
  return (campus) => {
    const own = posted.filter(({ campusId }) => campusId === campus.schoolId);
    return shipment(campus, winningsOf(campus.schoolId), own.map(withContents));
  };
}

/** Reads the parcels afresh each time, since an import adds them as it goes. */
export async function shipmentOf(context: Context, campus: ExamCampus): Promise<CampusShipment> {
  const { examinationId: examId, schoolId: campusId } = campus;
  const winningsOf = await remembered(context, `winnings ${examId}`, async () =>
    winningsIn(context.unruled, await standingOf(context, examId)),
  );
  const own = await mailView(context.db)
    .where('examId', '=', examId)
    .where('campusId', '=', campusId)
    .execute();
  return shipment(campus, winningsOf(campusId), own.map(withContents));
}
