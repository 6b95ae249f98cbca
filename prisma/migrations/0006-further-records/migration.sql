-- AlterTable
ALTER TABLE "Rule" ADD COLUMN     "furtherRecords" INTEGER NOT NULL DEFAULT 0;
