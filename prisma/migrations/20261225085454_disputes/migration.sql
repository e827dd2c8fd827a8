-- CreateEnum
CREATE TYPE "DisputeStatus" AS ENUM ('OPEN', 'RULED');

-- CreateTable
CREATE TABLE "Dispute" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "matchId" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "seq" INTEGER,
    "roll" INTEGER,
    "playerId" UUID,
    "reason" TEXT NOT NULL,
    "receipt" TEXT,
    "evidence" TEXT NOT NULL,
    "status" "DisputeStatus" NOT NULL DEFAULT 'OPEN',
    "ruling" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Dispute_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FairnessTotal" (
    "id" INTEGER NOT NULL,
    "counts" BIGINT[],

    CONSTRAINT "FairnessTotal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FairnessShare" (
    "matchId" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "isPlaying" BOOLEAN NOT NULL,
    "counts" INTEGER[],

    CONSTRAINT "FairnessShare_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE INDEX "Dispute_appId_id_idx" ON "Dispute"("appId", "id");

-- CreateIndex
CREATE INDEX "Dispute_appId_status_id_idx" ON "Dispute"("appId", "status", "id");

-- CreateIndex
CREATE INDEX "Dispute_matchId_id_idx" ON "Dispute"("matchId", "id");

-- CreateIndex
CREATE INDEX "Dispute_playerId_idx" ON "Dispute"("playerId");

-- CreateIndex
CREATE INDEX "FairnessShare_isPlaying_matchId_idx" ON "FairnessShare"("isPlaying", "matchId");
