-- CreateEnum
CREATE TYPE "DisputeStatus" AS ENUM ('OPEN', 'RULED');

-- CreateEnum
CREATE TYPE "KeyRole" AS ENUM ('ADMIN', 'ORGANISER', 'REFEREE', 'AUDITOR', 'PUBLISHABLE');

-- CreateEnum
CREATE TYPE "MatchStatus" AS ENUM ('LOBBY', 'PLAYING', 'FINISHED', 'VOID');

-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('PRIVATE', 'PUBLIC');

-- CreateEnum
CREATE TYPE "TournamentStatus" AS ENUM ('REGISTERING', 'PLAYING', 'FINISHED');

-- CreateEnum
CREATE TYPE "DeliveryStatus" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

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

-- CreateTable
CREATE TABLE "Ticket" (
    "hash" TEXT NOT NULL,
    "credentialHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Ticket_pkey" PRIMARY KEY ("hash")
);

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

-- CreateTable
CREATE TABLE "Webhook" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "sealedSecret" TEXT NOT NULL,
    "masterKeyId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" UUID NOT NULL,
    "webhookId" UUID NOT NULL,
    "event" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" "DeliveryStatus" NOT NULL DEFAULT 'PENDING',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),
    "lastAttemptAt" TIMESTAMPTZ(3),
    "responseStatus" INTEGER,
    "error" TEXT,
    "queuedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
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

-- CreateIndex
CREATE INDEX "PlayerRecord_appId_game_rating_playerId_idx" ON "PlayerRecord"("appId", "game", "rating", "playerId");

-- CreateIndex
CREATE INDEX "CountedSeat_playerId_game_score_idx" ON "CountedSeat"("playerId", "game", "score");

-- CreateIndex
CREATE INDEX "Ticket_expiresAt_idx" ON "Ticket"("expiresAt");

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

-- CreateIndex
CREATE INDEX "Webhook_appId_id_idx" ON "Webhook"("appId", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON "WebhookDelivery"("webhookId", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_status_id_idx" ON "WebhookDelivery"("webhookId", "status", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_dueAt_idx" ON "WebhookDelivery"("webhookId", "dueAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_dueAt_idx" ON "WebhookDelivery"("dueAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_queuedAt_idx" ON "WebhookDelivery"("queuedAt");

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

-- AddForeignKey
ALTER TABLE "WebhookDelivery" ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Prisma's schema cannot say what follows.

-- Every move rewrites its match's row. With room on the same page, it need not touch an index.
ALTER TABLE "Match" SET (fillfactor = 70);

CREATE FUNCTION refuse_to_rewrite_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the roll log is append-only: % of an entry is refused', TG_OP;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Entry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_log();
