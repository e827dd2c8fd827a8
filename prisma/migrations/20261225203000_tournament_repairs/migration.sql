-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "adjustments" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "TournamentTable" ADD COLUMN     "forfeitIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "matchSeq" INTEGER,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 0;

-- A match that was read stays as it was read, unless a ruling on it is still in the outbox.
UPDATE "TournamentTable" t
SET "matchSeq" = CASE
  WHEN EXISTS (SELECT FROM "OutboxEvent" WHERE topic = 'match.ruled' AND "subjectId" = m.id) THEN 0
  ELSE m.seq
END
FROM "Match" m
WHERE m.id = t."matchId" AND t."matchOutcome" IS NOT NULL;

-- CreateTable
CREATE TABLE "HistoryNote" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "about" UUID[],
    "text" TEXT NOT NULL,

    CONSTRAINT "HistoryNote_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "HistoryNote_tournamentId_idx" ON "HistoryNote"("tournamentId");

-- CreateIndex
CREATE INDEX "HistoryNote_about_idx" ON "HistoryNote" USING GIN ("about");

-- AddForeignKey
ALTER TABLE "HistoryNote" ADD CONSTRAINT "HistoryNote_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
