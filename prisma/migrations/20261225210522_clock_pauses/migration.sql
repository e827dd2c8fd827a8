-- AlterTable
ALTER TABLE "App" ADD COLUMN     "pauseOnDispute" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Dispute" ADD COLUMN     "laterOutcome" TEXT;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "clockRevision" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "extendedTo" TIMESTAMPTZ(3),
ADD COLUMN     "pausedAt" TIMESTAMPTZ(3),
ADD COLUMN     "pausedFor" TEXT[] DEFAULT ARRAY[]::TEXT[];
