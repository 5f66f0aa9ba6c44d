import type { Migration } from '../schema';

export const videos: Migration = ({ recordTable, bigInteger }) => [
  recordTable(
    'video',
    `title text not null,
     "contentType" text,
     size ${bigInteger},
     "storedAs" text,
     "aliVideoId" text unique,
     "uploaderId" text not null,
     "unfinishedSince" text,
     check (("storedAs" is null) <> ("aliVideoId" is null))`,
  ),
  `alter table lesson add column "videoId" text references video (id)`,
  `alter table lesson add column "durationSeconds" integer`,
  `create index lesson_video on lesson ("videoId")`,
];
