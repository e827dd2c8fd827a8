-- CreateEnum
CREATE TYPE "KeyRole" AS ENUM ('ADMIN', 'ORGANISER', 'REFEREE', 'AUDITOR', 'PUBLISHABLE');

-- CreateEnum
CREATE TYPE "MatchStatus" AS ENUM ('LOBBY', 'PLAYING', 'FINISHED', 'VOID');

-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('PRIVATE', 'PUBLIC');

-- CreateTable
CREATE TABLE "App" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "origins" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "App_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "role" "KeyRole" NOT NULL,
    "name" TEXT NOT NULL,
    "publishableKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "externalId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "erasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Credential" (
    "hash" TEXT NOT NULL,
    "keyId" UUID,
    "playerId" UUID,

    CONSTRAINT "Credential_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL,
    "hostId" UUID,
    "seatCount" INTEGER NOT NULL,
    "preset" TEXT,
    "advice" BOOLEAN NOT NULL,
    "inviteCode" TEXT,
    "salt" TEXT,
    "masterKeyId" TEXT,
    "startsAt" TIMESTAMPTZ(3),
    "lobbyKey" TEXT,
    "rematchId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "status" "MatchStatus" NOT NULL,
    "seq" INTEGER NOT NULL,
    "headHash" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "snapshot" TEXT NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MatchPlayer" (
    "matchId" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "status" "MatchStatus" NOT NULL,

    CONSTRAINT "MatchPlayer_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateTable
CREATE TABLE "Entry" (
    "matchId" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("matchId","seq")
);

-- CreateTable
CREATE TABLE "SigningKey" (
    "kid" TEXT NOT NULL,
    "x" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SigningKey_pkey" PRIMARY KEY ("kid")
);

-- CreateTable
CREATE TABLE "IdempotencyKey" (
    "callerId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "inputHash" TEXT NOT NULL,
    "matchId" UUID,
    "firstSeq" INTEGER,
    "lastSeq" INTEGER,
    "answer" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "IdempotencyKey_pkey" PRIMARY KEY ("callerId","key")
);

-- CreateTable
CREATE TABLE "OutboxEvent" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "appId" UUID NOT NULL,
    "subjectId" UUID NOT NULL,
    "details" JSONB NOT NULL DEFAULT '{}',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "OutboxEvent_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ApiKey_appId_id_idx" ON "ApiKey"("appId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Player_appId_externalId_key" ON "Player"("appId", "externalId");

-- CreateIndex
CREATE INDEX "Credential_playerId_idx" ON "Credential"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Match_lobbyKey_key" ON "Match"("lobbyKey");

-- CreateIndex
CREATE INDEX "Match_appId_id_idx" ON "Match"("appId", "id");

-- CreateIndex
CREATE INDEX "Match_appId_status_id_idx" ON "Match"("appId", "status", "id");

-- CreateIndex
CREATE INDEX "Match_appId_game_id_idx" ON "Match"("appId", "game", "id");

-- CreateIndex
CREATE INDEX "Match_appId_visibility_id_idx" ON "Match"("appId", "visibility", "id");

-- CreateIndex
CREATE INDEX "Match_dueAt_idx" ON "Match"("dueAt");

-- CreateIndex
CREATE INDEX "MatchPlayer_playerId_matchId_idx" ON "MatchPlayer"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "MatchPlayer_playerId_status_matchId_idx" ON "MatchPlayer"("playerId", "status", "matchId");

-- CreateIndex
CREATE INDEX "IdempotencyKey_createdAt_idx" ON "IdempotencyKey"("createdAt");

-- CreateIndex
CREATE INDEX "OutboxEvent_dueAt_id_idx" ON "OutboxEvent"("dueAt", "id");

-- AddForeignKey
ALTER TABLE "ApiKey" ADD CONSTRAINT "ApiKey_appId_fkey" FOREIGN KEY ("appId") REFERENCES "App"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_appId_fkey" FOREIGN KEY ("appId") REFERENCES "App"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Credential" ADD CONSTRAINT "Credential_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES "ApiKey"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Credential" ADD CONSTRAINT "Credential_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MatchPlayer" ADD CONSTRAINT "MatchPlayer_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Prisma's schema cannot say what follows.

-- Every move rewrites its match's row. With room on the same page, it need not touch an index.
ALTER TABLE "Match" SET (fillfactor = 70);

CREATE FUNCTION refuse_to_rewrite_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the roll log is append-only: % of an entry is refused', TG_OP;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Entry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_log();
