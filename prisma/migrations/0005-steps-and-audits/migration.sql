-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "JobKind" ADD VALUE 'TRY_STEPS';
ALTER TYPE "JobKind" ADD VALUE 'AUDIT';

-- AlterTable
ALTER TABLE "Crawl" ADD COLUMN     "steps" JSONB;

-- AlterTable
ALTER TABLE "Thread" ADD COLUMN     "findingId" UUID;

-- CreateTable
CREATE TABLE "Audit" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "done" BOOLEAN NOT NULL DEFAULT false,
    "checksExternal" BOOLEAN NOT NULL,
    "crawledAt" TIMESTAMPTZ(3) NOT NULL,
    "compared" BOOLEAN NOT NULL,
    "unchecked" TEXT,
    "picture" BYTEA NOT NULL,
    "report" BYTEA NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Audit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditedPage" (
    "auditId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "pageId" UUID,
    "place" INTEGER NOT NULL,
    "until" INTEGER NOT NULL,
    "row" JSONB NOT NULL,
    "links" BYTEA NOT NULL,

    CONSTRAINT "AuditedPage_pkey" PRIMARY KEY ("auditId","position")
);

-- CreateTable
CREATE TABLE "Finding" (
    "auditId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "id" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "place" INTEGER NOT NULL,
    "finding" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "target" TEXT,
    "detail" TEXT,
    "topic" TEXT,
    "change" TEXT,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("auditId","position")
);

-- CreateTable
CREATE TABLE "Trial" (
    "id" UUID NOT NULL,
    "crawlId" UUID NOT NULL,
    "steps" JSONB NOT NULL,
    "failure" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Trial_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrialPage" (
    "id" UUID NOT NULL,
    "trialId" UUID NOT NULL,
    "taken" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "source" BYTEA NOT NULL,

    CONSTRAINT "TrialPage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Audit_projectId_idx" ON "Audit"("projectId");

-- CreateIndex
CREATE INDEX "AuditedPage_pageId_idx" ON "AuditedPage"("pageId");

-- CreateIndex
CREATE INDEX "Finding_id_idx" ON "Finding"("id");

-- CreateIndex
CREATE INDEX "Trial_crawlId_idx" ON "Trial"("crawlId");

-- CreateIndex
CREATE INDEX "TrialPage_trialId_idx" ON "TrialPage"("trialId");

-- AddForeignKey
ALTER TABLE "Audit" ADD CONSTRAINT "Audit_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditedPage" ADD CONSTRAINT "AuditedPage_auditId_fkey" FOREIGN KEY ("auditId") REFERENCES "Audit"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_auditId_fkey" FOREIGN KEY ("auditId") REFERENCES "Audit"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_crawlId_fkey" FOREIGN KEY ("crawlId") REFERENCES "Crawl"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrialPage" ADD CONSTRAINT "TrialPage_trialId_fkey" FOREIGN KEY ("trialId") REFERENCES "Trial"("id") ON DELETE CASCADE ON UPDATE CASCADE;
