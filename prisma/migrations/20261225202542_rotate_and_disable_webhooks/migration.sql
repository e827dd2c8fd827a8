-- AlterTable
ALTER TABLE "Webhook" ADD COLUMN     "disabledAt" TIMESTAMPTZ(3),
ADD COLUMN     "oldSecretUntil" TIMESTAMPTZ(3),
ADD COLUMN     "sealedOldSecret" TEXT;
