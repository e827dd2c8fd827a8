-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "admission" TEXT NOT NULL DEFAULT 'ENTERED',
ADD COLUMN     "checkedIn" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "groupId" UUID;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "automation" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "dueAt" TIMESTAMPTZ(3),
ADD COLUMN     "schedule" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "TournamentTable" ADD COLUMN     "cards" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "scorekeeperId" UUID;

-- CreateIndex
CREATE INDEX "Tournament_dueAt_idx" ON "Tournament"("dueAt");
