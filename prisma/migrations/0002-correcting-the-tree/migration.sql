-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "JobKind" ADD VALUE 'SUGGEST_MOVES';
ALTER TYPE "JobKind" ADD VALUE 'COMPARE_METHODS';

-- DropIndex
DROP INDEX "Topic_parentId_idx";

-- AlterTable
ALTER TABLE "Hierarchy" ADD COLUMN     "learntSeq" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Topic" ADD COLUMN     "dismissedParentIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "listed" BOOLEAN NOT NULL,
ADD COLUMN     "name" TEXT,
ADD COLUMN     "originalId" UUID,
ADD COLUMN     "position" INTEGER NOT NULL,
ADD COLUMN     "projectId" UUID NOT NULL,
ADD COLUMN     "subtreeSize" INTEGER NOT NULL,
ADD COLUMN     "suggestedParentId" UUID,
ADD COLUMN     "template" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "unreached" BOOLEAN NOT NULL DEFAULT false;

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
CREATE INDEX "Topic_projectId_position_idx" ON "Topic"("projectId", "position");

-- CreateIndex
CREATE INDEX "Topic_parentId_position_idx" ON "Topic"("parentId", "position");

-- CreateIndex
CREATE INDEX "Topic_originalId_idx" ON "Topic"("originalId");

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comparison" ADD CONSTRAINT "Comparison_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Hierarchy"("projectId") ON DELETE CASCADE ON UPDATE CASCADE;
