-- CreateTable
CREATE TABLE "PlayerRecord" (
    "playerId" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "appId" UUID NOT NULL,
    "played" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "bestScore" INTEGER,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "faces" INTEGER[],

    CONSTRAINT "PlayerRecord_pkey" PRIMARY KEY ("playerId","game")
);

-- CreateTable
CREATE TABLE "CountedSeat" (
    "matchId" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "place" INTEGER,
    "score" INTEGER NOT NULL,
    "muBefore" DOUBLE PRECISION NOT NULL,
    "sigmaBefore" DOUBLE PRECISION NOT NULL,
    "muAfter" DOUBLE PRECISION NOT NULL,
    "sigmaAfter" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "CountedSeat_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateIndex
CREATE INDEX "PlayerRecord_appId_game_rating_playerId_idx" ON "PlayerRecord"("appId", "game", "rating", "playerId");

-- CreateIndex
CREATE INDEX "CountedSeat_playerId_game_score_idx" ON "CountedSeat"("playerId", "game", "score");
