-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "queueId" UUID,
ADD COLUMN     "spectatorCode" TEXT;

-- CreateTable
CREATE TABLE "PresenceNode" (
    "id" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PresenceNode_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PresenceShard" (
    "nodeId" UUID NOT NULL,
    "suffix" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "players" UUID[],

    CONSTRAINT "PresenceShard_pkey" PRIMARY KEY ("nodeId","suffix")
);

-- CreateTable
CREATE TABLE "Queue" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "preset" TEXT,
    "options" JSONB NOT NULL,
    "seatCount" INTEGER NOT NULL,
    "moveSeconds" INTEGER NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "guests" BOOLEAN NOT NULL,
    "witnesses" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Queue_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Season" (
    "id" UUID NOT NULL,
    "queueId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QueueSeat" (
    "queueId" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "matchId" UUID NOT NULL,
    "isWaiting" BOOLEAN NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "QueueSeat_pkey" PRIMARY KEY ("playerId","queueId")
);

-- CreateTable
CREATE TABLE "SeasonMatch" (
    "matchId" UUID NOT NULL,
    "seasonId" UUID NOT NULL,

    CONSTRAINT "SeasonMatch_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "SeasonRecord" (
    "playerId" UUID NOT NULL,
    "seasonId" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "bestScore" INTEGER,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "faces" INTEGER[],

    CONSTRAINT "SeasonRecord_pkey" PRIMARY KEY ("playerId","seasonId")
);

-- CreateTable
CREATE TABLE "SeasonSeat" (
    "matchId" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "seasonId" UUID NOT NULL,
    "place" INTEGER,
    "score" INTEGER NOT NULL,
    "muBefore" DOUBLE PRECISION NOT NULL,
    "sigmaBefore" DOUBLE PRECISION NOT NULL,
    "muAfter" DOUBLE PRECISION NOT NULL,
    "sigmaAfter" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "SeasonSeat_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateIndex
CREATE INDEX "Queue_appId_id_idx" ON "Queue"("appId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Season_queueId_number_key" ON "Season"("queueId", "number");

-- CreateIndex
CREATE INDEX "QueueSeat_isWaiting_queueId_idx" ON "QueueSeat"("isWaiting", "queueId");

-- CreateIndex
CREATE INDEX "SeasonRecord_seasonId_rating_playerId_idx" ON "SeasonRecord"("seasonId", "rating", "playerId");

-- CreateIndex
CREATE INDEX "SeasonSeat_playerId_seasonId_score_idx" ON "SeasonSeat"("playerId", "seasonId", "score");

-- AddForeignKey
ALTER TABLE "PresenceShard" ADD CONSTRAINT "PresenceShard_nodeId_fkey" FOREIGN KEY ("nodeId") REFERENCES "PresenceNode"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_queueId_fkey" FOREIGN KEY ("queueId") REFERENCES "Queue"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Private matches that are under way can be watched too.
UPDATE "Match" SET "spectatorCode" = replace(gen_random_uuid()::text, '-', '')
WHERE visibility = 'PRIVATE' AND status IN ('LOBBY', 'PLAYING');
