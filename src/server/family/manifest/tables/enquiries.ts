import { follows, ofItsStudent, type Flag, type Stamps, type TableFacts } from '@server/platform';

export interface EnquiryTables {
  enquiryCode: Stamps & {
    campusId: string;
    /** Random, and no secret: it is printed on posters. */
    code: string;
    channel: string;
    /** The child whose family refers others. */
    studentId: string | null;
    offersTrial: Flag;
    isOpen: Flag;
  };
  /** One sending of the form. It has its lead's campus, and moves with it. */
  enquiry: Stamps & {
    campusId: string;
    codeId: string | null;
    leadId: string;
    trialId: string | null;
    requestId: string | null;
    isNewLead: Flag;
    channel: string;
    /** Who gave consent on the form. */
    guardian: string;
    interestCourse: string | null;
    note: string | null;
    /** In words, since the enquiry may outlast the lesson. */
    wantedLesson: string | null;
    replyTime: string | null;
  };
}

export const enquiryTables: TableFacts<EnquiryTables> = {
  enquiryCode: {
    owner: 'campus',
    underRules: ofItsStudent,
    named: ['咨询二维码', 'channel'],
    ofStudent: { label: '推荐码', isErased: true },
  },
  enquiry: { owner: 'campus', underRules: follows('lead', 'leadId') },
};
