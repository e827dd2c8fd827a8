-- CreateEnum
CREATE TYPE "TournamentStatus" AS ENUM ('REGISTERING', 'PLAYING', 'FINISHED');

-- CreateTable
CREATE TABLE "Tournament" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "preset" TEXT,
    "options" JSONB NOT NULL,
    "diceSource" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL,
    "moveSeconds" INTEGER,
    "joinSeconds" INTEGER,
    "rules" JSONB NOT NULL,
    "isClosed" BOOLEAN NOT NULL,
    "status" "TournamentStatus" NOT NULL,
    "version" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "serial" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "formerNames" TEXT[],
    "formerIds" UUID[],
    "playerId" UUID,
    "isGuest" BOOLEAN NOT NULL,
    "seeding" INTEGER,
    "withdrawn" BOOLEAN NOT NULL,
    "rollOff" INTEGER,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentRound" (
    "tournamentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "isFinal" BOOLEAN NOT NULL,
    "byes" UUID[],

    CONSTRAINT "TournamentRound_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "TournamentTable" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "serial" BIGSERIAL NOT NULL,
    "label" TEXT NOT NULL,
    "entrantIds" UUID[],
    "matchId" UUID,
    "matchOutcome" TEXT,
    "result" JSONB,
    "resultSource" TEXT,

    CONSTRAINT "TournamentTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ResultVersion" (
    "tournamentId" UUID NOT NULL,
    "tableId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "seats" JSONB,
    "source" TEXT NOT NULL,
    "by" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ResultVersion_pkey" PRIMARY KEY ("tournamentId","tableId","version")
);

-- CreateTable
CREATE TABLE "TournamentChange" (
    "tournamentId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "summary" TEXT[],
    "by" UUID,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TournamentChange_pkey" PRIMARY KEY ("tournamentId","version")
);

-- CreateIndex
CREATE INDEX "Tournament_appId_id_idx" ON "Tournament"("appId", "id");

-- CreateIndex
CREATE INDEX "Entrant_tournamentId_idx" ON "Entrant"("tournamentId");

-- CreateIndex
CREATE INDEX "Entrant_playerId_idx" ON "Entrant"("playerId");

-- CreateIndex
CREATE INDEX "Entrant_formerIds_idx" ON "Entrant" USING GIN ("formerIds");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentTable_matchId_key" ON "TournamentTable"("matchId");

-- CreateIndex
CREATE INDEX "TournamentTable_tournamentId_idx" ON "TournamentTable"("tournamentId");

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentRound" ADD CONSTRAINT "TournamentRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentTable" ADD CONSTRAINT "TournamentTable_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ResultVersion" ADD CONSTRAINT "ResultVersion_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentChange" ADD CONSTRAINT "TournamentChange_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
