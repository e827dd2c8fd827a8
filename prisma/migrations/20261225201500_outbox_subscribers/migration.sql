-- AlterTable
ALTER TABLE "OutboxEvent" ADD COLUMN     "handledBy" TEXT[] DEFAULT ARRAY[]::TEXT[];
