-- CreateTable
CREATE TABLE "WitnessHead" (
    "id" UUID NOT NULL,
    "rollLimit" INTEGER NOT NULL,
    "serverKey" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "commitment" TEXT NOT NULL,
    "rolls" INTEGER NOT NULL DEFAULT 0,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "dropped" BOOLEAN NOT NULL DEFAULT false,
    "seq" INTEGER,
    "hash" TEXT,
    "entry" TEXT,
    "receipt" TEXT,
    "serverReceipt" TEXT,

    CONSTRAINT "WitnessHead_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WitnessKey" (
    "x" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WitnessKey_pkey" PRIMARY KEY ("x")
);

-- CreateTable
CREATE TABLE "WitnessToken" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "hash" TEXT NOT NULL,

    CONSTRAINT "WitnessToken_pkey" PRIMARY KEY ("id")
);
