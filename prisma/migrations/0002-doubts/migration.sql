ALTER TABLE "Page" ADD COLUMN "doubt" TEXT,
ADD COLUMN "doubtedSince" TIMESTAMPTZ(3),
ADD COLUMN "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- Of a page that is already stored, all that is known is when its latest version came.
UPDATE "Page" page SET "seenAt" = version."createdAt" FROM "PageVersion" version WHERE version.id = page."versionId";
