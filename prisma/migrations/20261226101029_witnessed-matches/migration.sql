-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "witnessIds" UUID[] DEFAULT ARRAY[]::UUID[];

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "witnessIds" UUID[] DEFAULT ARRAY[]::UUID[];

-- CreateTable
CREATE TABLE "Witness" (
    "id" UUID NOT NULL,
    "appId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "sealedToken" TEXT NOT NULL,
    "masterKeyId" TEXT NOT NULL,
    "defaultPosition" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "retiredAt" TIMESTAMPTZ(3),

    CONSTRAINT "Witness_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WitnessClosing" (
    "matchId" UUID NOT NULL,
    "witnessId" UUID NOT NULL,
    "receipt" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),

    CONSTRAINT "WitnessClosing_pkey" PRIMARY KEY ("matchId","witnessId")
);

-- CreateIndex
CREATE INDEX "Witness_appId_id_idx" ON "Witness"("appId", "id");

-- CreateIndex
CREATE INDEX "WitnessClosing_dueAt_idx" ON "WitnessClosing"("dueAt");
