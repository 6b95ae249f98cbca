-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- AlterEnum
ALTER TYPE "JobKind" ADD VALUE 'HARVEST';

-- AlterTable
ALTER TABLE "Crawl" ADD COLUMN     "cron" TEXT,
ADD COLUMN     "timeZone" TEXT;

-- CreateTable
CREATE TABLE "Webhook" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "host" TEXT NOT NULL,
    "sealed" BYTEA NOT NULL,
    "ruleId" UUID,
    "filter" JSONB NOT NULL,
    "publicUrl" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" UUID NOT NULL,
    "webhookId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "type" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "state" "DeliveryState" NOT NULL DEFAULT 'PENDING',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "triedAt" TIMESTAMPTZ(3),
    "status" INTEGER,
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Webhook_projectId_position_idx" ON "Webhook"("projectId", "position");

-- CreateIndex
CREATE INDEX "Delivery_webhookId_position_idx" ON "Delivery"("webhookId", "position");

-- CreateIndex
CREATE INDEX "Delivery_state_idx" ON "Delivery"("state");

-- CreateIndex
CREATE INDEX "RecordDifference_recordId_runId_idx" ON "RecordDifference"("recordId", "runId");

-- AddForeignKey
ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_ruleId_fkey" FOREIGN KEY ("ruleId") REFERENCES "Rule"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each run's table of records gets the time when each was first seen. For those stored so far, that is the end of the
-- run that added the record, or when its page last changed if that is earlier.
DO $$
DECLARE run record;
BEGIN
  FOR run IN SELECT 'Records_' || id AS name, "ruleId" FROM "Run" WHERE to_regclass(quote_ident('Records_' || id)) IS NOT NULL LOOP
    EXECUTE format('ALTER TABLE %I ADD COLUMN "firstSeenAt" timestamptz(3)', run.name);
    EXECUTE format(
      'UPDATE %I SET "firstSeenAt" = least(
        (SELECT "createdAt" FROM "PageVersion" WHERE id = "versionId"),
        (SELECT min("finishedAt") FROM "Run" WHERE "ruleId" = %L AND number = ceil("addedAt" / 2 ^ 28)::int))',
      run.name, run."ruleId");
  END LOOP;
END $$;
