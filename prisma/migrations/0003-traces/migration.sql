-- AlterTable
ALTER TABLE "Address" ADD COLUMN     "trace" JSONB;

-- AlterTable
ALTER TABLE "Topic" ADD COLUMN     "laterPageOfId" UUID;
