-- CreateEnum
CREATE TYPE "Role" AS ENUM ('OWNER', 'EDITOR', 'VIEWER');

-- CreateEnum
CREATE TYPE "AddressState" AS ENUM ('QUEUED', 'DEFERRED', 'FETCHED', 'READ', 'ALIAS', 'FAILED', 'FILE', 'SKIPPED');

-- CreateEnum
CREATE TYPE "JobKind" AS ENUM ('CRAWL', 'UPLOAD', 'IMPORT_SAMPLE', 'INFER_HIERARCHY', 'SUGGEST_MOVES', 'COMPARE_METHODS', 'DISCOVER_RULES', 'ENCLOSE', 'TRAIN', 'RUN_RULE', 'FIND_DATASETS', 'IMPORT_RULE');

-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('QUEUED', 'RUNNING', 'PAUSED', 'DONE', 'FAILED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "RunScope" AS ENUM ('ALL_PAGES', 'TRAINING_PAGES');

-- CreateEnum
CREATE TYPE "RecordDifferenceKind" AS ENUM ('ADDED', 'CHANGED', 'REMOVED');

-- CreateEnum
CREATE TYPE "RuleStatus" AS ENUM ('PROPOSED', 'ACTIVE', 'DELETED');

-- CreateTable
CREATE TABLE "User" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "operator" BOOLEAN NOT NULL DEFAULT false,
    "canCreateProjects" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "name" TEXT,
    "readOnly" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "projectId" UUID,
    "role" "Role",
    "inviterId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInCount" (
    "key" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "expire" BIGINT,

    CONSTRAINT "SignInCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Asset" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "url" TEXT NOT NULL,
    "mayFetch" BOOLEAN NOT NULL,
    "urgency" INTEGER,

    CONSTRAINT "Asset_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AssetVersion" (
    "assetId" UUID NOT NULL,
    "contentId" UUID NOT NULL,
    "mediaType" TEXT NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AssetVersion_pkey" PRIMARY KEY ("assetId","contentId")
);

-- CreateTable
CREATE TABLE "AssetContent" (
    "id" UUID NOT NULL,
    "firstAssetId" UUID NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "AssetContent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Change" (
    "projectId" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "actorId" UUID NOT NULL,
    "opId" TEXT,
    "kind" TEXT NOT NULL,
    "session" TEXT,
    "subjects" TEXT[],
    "before" JSONB,
    "after" JSONB NOT NULL,
    "undoes" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("projectId","seq")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "projectId" UUID NOT NULL,
    "session" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "part" TEXT NOT NULL,
    "state" JSONB NOT NULL,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("projectId","session","seq","part")
);

-- CreateTable
CREATE TABLE "Thread" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "session" TEXT NOT NULL,
    "slotId" TEXT,
    "pageId" UUID,
    "versionId" UUID,
    "recordStart" INTEGER,
    "subject" TEXT NOT NULL,
    "resolved" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Thread_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" UUID NOT NULL,
    "threadId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "authorId" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Crawl" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "url" TEXT NOT NULL,
    "urls" TEXT[],
    "topicPageId" UUID,
    "settings" JSONB NOT NULL,
    "credentials" BYTEA,
    "jobId" UUID NOT NULL,
    "preparedFor" UUID,
    "counts" JSONB NOT NULL DEFAULT '{}',
    "written" INTEGER NOT NULL DEFAULT 0,
    "takenUpAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "takenUpWith" INTEGER NOT NULL DEFAULT 0,
    "unlogged" INTEGER NOT NULL DEFAULT 0,
    "everyMinutes" INTEGER,
    "nextAt" TIMESTAMPTZ(3),
    "schedulerId" UUID,

    CONSTRAINT "Crawl_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Address" (
    "id" UUID NOT NULL,
    "crawlId" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "state" "AddressState" NOT NULL,
    "sitemap" BOOLEAN NOT NULL DEFAULT false,
    "root" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "redirects" INTEGER NOT NULL DEFAULT 0,
    "onward" BOOLEAN NOT NULL DEFAULT false,
    "target" TEXT,
    "moved" BOOLEAN NOT NULL DEFAULT false,
    "status" INTEGER,
    "cause" TEXT,
    "referrerIds" UUID[],
    "referrerCount" INTEGER NOT NULL,

    CONSTRAINT "Address_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Lane" (
    "crawlId" UUID NOT NULL,
    "site" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "holder" UUID,
    "leaseUntil" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("crawlId","site")
);

-- CreateTable
CREATE TABLE "Tally" (
    "id" UUID NOT NULL,
    "crawlId" UUID NOT NULL,
    "count" INTEGER NOT NULL,
    "url" TEXT,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Host" (
    "name" TEXT NOT NULL,
    "holder" UUID NOT NULL,
    "leaseUntil" TIMESTAMPTZ(3) NOT NULL,
    "waiter" UUID,
    "notBefore" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Host_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "ruleId" UUID NOT NULL,
    "rank" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,
    "exact" BOOLEAN NOT NULL,
    "pageCount" INTEGER NOT NULL,
    "headers" TEXT[],
    "rows" JSONB NOT NULL,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("ruleId")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "actorId" UUID NOT NULL,
    "opId" TEXT,
    "kind" "JobKind" NOT NULL,
    "input" JSONB NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'QUEUED',
    "stage" TEXT,
    "detail" TEXT,
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER,
    "error" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "lapses" INTEGER NOT NULL DEFAULT 0,
    "worker" TEXT,
    "leaseUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "position" SERIAL NOT NULL,
    "jobId" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "offset" BIGINT NOT NULL DEFAULT 0,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "Failure" (
    "position" SERIAL NOT NULL,
    "jobId" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "cause" TEXT NOT NULL,

    CONSTRAINT "Failure_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "Step" (
    "id" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "jobId" UUID NOT NULL,
    "request" BYTEA NOT NULL,
    "taken" BOOLEAN NOT NULL DEFAULT false,
    "answer" BYTEA,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Page" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "url" TEXT NOT NULL,
    "aliases" TEXT[],
    "title" TEXT,
    "versionId" UUID NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "goneAt" TIMESTAMPTZ(3),
    "etag" TEXT,
    "lastModified" TEXT,
    "note" TEXT,

    CONSTRAINT "Page_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PageVersion" (
    "id" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "source" BYTEA NOT NULL,
    "summary" BYTEA NOT NULL,
    "summaryVersion" INTEGER NOT NULL,
    "crawled" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PageVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "seq" INTEGER NOT NULL DEFAULT 0,
    "rootPageId" UUID,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "role" "Role" NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("projectId","userId")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "ruleId" UUID NOT NULL,
    "jobId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "scope" "RunScope" NOT NULL,
    "columns" JSONB NOT NULL,
    "keySlotIds" TEXT[],
    "keySince" INTEGER NOT NULL,
    "ruleRevision" INTEGER NOT NULL,
    "detailRevision" INTEGER,
    "projectSeq" INTEGER NOT NULL,
    "lastPagePosition" INTEGER NOT NULL,
    "amendmentCount" INTEGER NOT NULL DEFAULT 0,
    "recordCount" INTEGER NOT NULL DEFAULT 0,
    "addedCount" INTEGER NOT NULL DEFAULT 0,
    "changedCount" INTEGER NOT NULL DEFAULT 0,
    "removedCount" INTEGER NOT NULL DEFAULT 0,
    "finishedAt" TIMESTAMPTZ(3),
    "replacedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecordDifference" (
    "runId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "RecordDifferenceKind" NOT NULL,
    "recordId" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "before" JSONB,
    "after" JSONB,

    CONSTRAINT "RecordDifference_pkey" PRIMARY KEY ("runId","position")
);

-- CreateTable
CREATE TABLE "RecordOverride" (
    "ruleId" UUID NOT NULL,
    "recordId" UUID NOT NULL,
    "recordKey" UUID,
    "slotId" TEXT NOT NULL,
    "texts" TEXT[],

    CONSTRAINT "RecordOverride_pkey" PRIMARY KEY ("ruleId","recordId","slotId")
);

-- CreateTable
CREATE TABLE "LayoutChange" (
    "ruleId" UUID NOT NULL,
    "noticedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "symptoms" JSONB NOT NULL,
    "ruleRevision" INTEGER NOT NULL,
    "pageIds" UUID[],
    "repairedFile" TEXT,
    "repair" JSONB,

    CONSTRAINT "LayoutChange_pkey" PRIMARY KEY ("ruleId")
);

-- CreateTable
CREATE TABLE "Rule" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "jobId" UUID,
    "name" TEXT NOT NULL,
    "status" "RuleStatus" NOT NULL,
    "file" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "urlPattern" TEXT,
    "topicPageId" UUID,
    "linkSlotId" TEXT,
    "detailRuleId" UUID,
    "endpointField" TEXT,
    "formerEndpointFields" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Rule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrainingPage" (
    "ruleId" UUID NOT NULL,
    "versionId" UUID NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "TrainingPage_pkey" PRIMARY KEY ("ruleId","versionId")
);

-- CreateTable
CREATE TABLE "TrainingRecord" (
    "ruleId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "versionId" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "cells" JSONB NOT NULL,

    CONSTRAINT "TrainingRecord_pkey" PRIMARY KEY ("ruleId","position")
);

-- CreateTable
CREATE TABLE "Hierarchy" (
    "projectId" UUID NOT NULL,
    "method" TEXT NOT NULL,
    "lambda" DOUBLE PRECISION,
    "gamma" DOUBLE PRECISION,
    "learnedSeq" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Hierarchy_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Topic" (
    "pageId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "inferredParentId" UUID,
    "confidence" DOUBLE PRECISION,
    "originalId" UUID,
    "unreached" BOOLEAN NOT NULL DEFAULT false,
    "template" INTEGER NOT NULL DEFAULT 0,
    "suggestedParentId" UUID,
    "correctedParentId" UUID,
    "dismissedParentIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "name" TEXT,
    "listed" BOOLEAN NOT NULL,
    "parentId" UUID,
    "subtreeSize" INTEGER NOT NULL,

    CONSTRAINT "Topic_pkey" PRIMARY KEY ("pageId")
);

-- CreateTable
CREATE TABLE "Evidence" (
    "pageId" UUID NOT NULL,
    "parents" JSONB NOT NULL,
    "reasons" TEXT[],
    "unlinked" BOOLEAN NOT NULL,

    CONSTRAINT "Evidence_pkey" PRIMARY KEY ("pageId")
);

-- CreateTable
CREATE TABLE "Comparison" (
    "pageId" UUID NOT NULL,
    "parentIds" UUID[],

    CONSTRAINT "Comparison_pkey" PRIMARY KEY ("pageId")
);

-- CreateTable
CREATE TABLE "Claim" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("projectId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "Token_userId_idx" ON "Token"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "PasswordReset_hash_key" ON "PasswordReset"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_hash_key" ON "Invitation"("hash");

-- CreateIndex
CREATE INDEX "Asset_projectId_urgency_position_idx" ON "Asset"("projectId", "urgency", "position");

-- CreateIndex
CREATE INDEX "AssetVersion_contentId_idx" ON "AssetVersion"("contentId");

-- CreateIndex
CREATE INDEX "AssetContent_firstAssetId_idx" ON "AssetContent"("firstAssetId");

-- CreateIndex
CREATE INDEX "Change_projectId_session_seq_idx" ON "Change"("projectId", "session", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Change_projectId_actorId_opId_key" ON "Change"("projectId", "actorId", "opId");

-- CreateIndex
CREATE INDEX "Thread_projectId_position_idx" ON "Thread"("projectId", "position");

-- CreateIndex
CREATE INDEX "Comment_threadId_idx" ON "Comment"("threadId");

-- CreateIndex
CREATE UNIQUE INDEX "Crawl_jobId_key" ON "Crawl"("jobId");

-- CreateIndex
CREATE INDEX "Crawl_projectId_position_idx" ON "Crawl"("projectId", "position");

-- CreateIndex
CREATE INDEX "Crawl_nextAt_idx" ON "Crawl"("nextAt");

-- CreateIndex
CREATE INDEX "Address_crawlId_state_position_idx" ON "Address"("crawlId", "state", "position");

-- CreateIndex
CREATE INDEX "Address_crawlId_site_state_position_idx" ON "Address"("crawlId", "site", "state", "position");

-- CreateIndex
CREATE INDEX "Tally_crawlId_idx" ON "Tally"("crawlId");

-- CreateIndex
CREATE INDEX "Job_projectId_position_idx" ON "Job"("projectId", "position");

-- CreateIndex
CREATE INDEX "Job_state_idx" ON "Job"("state");

-- CreateIndex
CREATE UNIQUE INDEX "Job_projectId_actorId_opId_key" ON "Job"("projectId", "actorId", "opId");

-- CreateIndex
CREATE INDEX "Upload_jobId_path_idx" ON "Upload"("jobId", "path");

-- CreateIndex
CREATE INDEX "Failure_jobId_position_idx" ON "Failure"("jobId", "position");

-- CreateIndex
CREATE INDEX "Step_jobId_idx" ON "Step"("jobId");

-- CreateIndex
CREATE INDEX "Page_projectId_position_idx" ON "Page"("projectId", "position");

-- CreateIndex
CREATE INDEX "PageVersion_pageId_idx" ON "PageVersion"("pageId");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE INDEX "Run_ruleId_number_idx" ON "Run"("ruleId", "number");

-- CreateIndex
CREATE INDEX "Rule_projectId_position_idx" ON "Rule"("projectId", "position");

-- CreateIndex
CREATE INDEX "Rule_jobId_idx" ON "Rule"("jobId");

-- CreateIndex
CREATE INDEX "TrainingPage_versionId_idx" ON "TrainingPage"("versionId");

-- CreateIndex
CREATE INDEX "Topic_projectId_position_idx" ON "Topic"("projectId", "position");

-- CreateIndex
CREATE INDEX "Topic_parentId_position_idx" ON "Topic"("parentId", "position");

-- CreateIndex
CREATE INDEX "Topic_originalId_idx" ON "Topic"("originalId");

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_inviterId_fkey" FOREIGN KEY ("inviterId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Asset" ADD CONSTRAINT "Asset_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssetVersion" ADD CONSTRAINT "AssetVersion_assetId_fkey" FOREIGN KEY ("assetId") REFERENCES "Asset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssetVersion" ADD CONSTRAINT "AssetVersion_contentId_fkey" FOREIGN KEY ("contentId") REFERENCES "AssetContent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssetContent" ADD CONSTRAINT "AssetContent_firstAssetId_fkey" FOREIGN KEY ("firstAssetId") REFERENCES "Asset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Change" ADD CONSTRAINT "Change_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Change" ADD CONSTRAINT "Change_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Thread" ADD CONSTRAINT "Thread_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_threadId_fkey" FOREIGN KEY ("threadId") REFERENCES "Thread"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Crawl" ADD CONSTRAINT "Crawl_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Address" ADD CONSTRAINT "Address_crawlId_fkey" FOREIGN KEY ("crawlId") REFERENCES "Crawl"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Lane" ADD CONSTRAINT "Lane_crawlId_fkey" FOREIGN KEY ("crawlId") REFERENCES "Crawl"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tally" ADD CONSTRAINT "Tally_crawlId_fkey" FOREIGN KEY ("crawlId") REFERENCES "Crawl"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Failure" ADD CONSTRAINT "Failure_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Page" ADD CONSTRAINT "Page_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PageVersion" ADD CONSTRAINT "PageVersion_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordDifference" ADD CONSTRAINT "RecordDifference_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordOverride" ADD CONSTRAINT "RecordOverride_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LayoutChange" ADD CONSTRAINT "LayoutChange_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rule" ADD CONSTRAINT "Rule_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rule" ADD CONSTRAINT "Rule_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingPage" ADD CONSTRAINT "TrainingPage_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingPage" ADD CONSTRAINT "TrainingPage_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "PageVersion"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingRecord" ADD CONSTRAINT "TrainingRecord_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hierarchy" ADD CONSTRAINT "Hierarchy_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Topic" ADD CONSTRAINT "Topic_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comparison" ADD CONSTRAINT "Comparison_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Hierarchy"("projectId") ON DELETE CASCADE ON UPDATE CASCADE;
