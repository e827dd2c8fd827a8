-- AlterTable
ALTER TABLE "App" ADD COLUMN     "oidc" JSONB;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "hostLeft" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "lobbySeconds" INTEGER,
ADD COLUMN     "metadata" JSONB,
ADD COLUMN     "removedIds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "bannedAt" TIMESTAMPTZ(3),
ADD COLUMN     "isGuest" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "issuer" TEXT,
ADD COLUMN     "leavingAt" TIMESTAMPTZ(3),
ADD COLUMN     "metadata" JSONB,
ADD COLUMN     "subject" TEXT;

-- CreateTable
CREATE TABLE "ErasedBan" (
    "hash" TEXT NOT NULL,
    "appId" UUID NOT NULL,
    "playerId" UUID NOT NULL,

    CONSTRAINT "ErasedBan_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "BanKey" (
    "appId" UUID NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "masterKeyId" TEXT NOT NULL,

    CONSTRAINT "BanKey_pkey" PRIMARY KEY ("appId")
);

-- CreateTable
CREATE TABLE "DeadlineWatch" (
    "matchId" UUID NOT NULL,
    "checkAt" TIMESTAMPTZ(3) NOT NULL,
    "warnedOf" TEXT,

    CONSTRAINT "DeadlineWatch_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE INDEX "ErasedBan_appId_playerId_idx" ON "ErasedBan"("appId", "playerId");

-- CreateIndex
CREATE INDEX "DeadlineWatch_checkAt_idx" ON "DeadlineWatch"("checkAt");

-- CreateIndex
CREATE INDEX "Player_appId_id_idx" ON "Player"("appId", "id");

-- CreateIndex
CREATE INDEX "Player_leavingAt_idx" ON "Player"("leavingAt");

-- CreateIndex
CREATE UNIQUE INDEX "Player_appId_issuer_subject_key" ON "Player"("appId", "issuer", "subject");

-- AddForeignKey
ALTER TABLE "ErasedBan" ADD CONSTRAINT "ErasedBan_appId_fkey" FOREIGN KEY ("appId") REFERENCES "BanKey"("appId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Release 1.0 did not record which key made a player, so only an external id shows an account.
UPDATE "Player" SET "isGuest" = false WHERE "externalId" IS NOT NULL;

-- Those whom it erased, and left in their matches.
UPDATE "Player" p SET "leavingAt" = "erasedAt"
WHERE "erasedAt" IS NOT NULL AND EXISTS (
  SELECT FROM "MatchPlayer" WHERE "playerId" = p.id AND status IN ('LOBBY', 'PLAYING'));
