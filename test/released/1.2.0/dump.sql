--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: DeliveryStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."DeliveryStatus" AS ENUM (
    'PENDING',
    'DELIVERED',
    'FAILED'
);


--
-- Name: DisputeStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."DisputeStatus" AS ENUM (
    'OPEN',
    'RULED'
);


--
-- Name: KeyRole; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."KeyRole" AS ENUM (
    'ADMIN',
    'ORGANISER',
    'REFEREE',
    'AUDITOR',
    'PUBLISHABLE'
);


--
-- Name: MatchStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."MatchStatus" AS ENUM (
    'LOBBY',
    'PLAYING',
    'FINISHED',
    'VOID'
);


--
-- Name: TournamentStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."TournamentStatus" AS ENUM (
    'REGISTERING',
    'PLAYING',
    'FINISHED'
);


--
-- Name: Visibility; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."Visibility" AS ENUM (
    'PRIVATE',
    'PUBLIC'
);


--
-- Name: refuse_to_rewrite_log(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_to_rewrite_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'the roll log is append-only: % of an entry is refused', TG_OP;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: ApiKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ApiKey" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    role public."KeyRole" NOT NULL,
    name text NOT NULL,
    "publishableKey" text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "revokedAt" timestamp(3) with time zone
);


--
-- Name: App; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."App" (
    id uuid NOT NULL,
    name text NOT NULL,
    origins text[] DEFAULT ARRAY[]::text[],
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "pauseOnDispute" boolean DEFAULT false NOT NULL,
    oidc jsonb
);


--
-- Name: BanKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."BanKey" (
    "appId" uuid NOT NULL,
    "sealedSecret" text NOT NULL,
    "masterKeyId" text NOT NULL
);


--
-- Name: CountedSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."CountedSeat" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    game text NOT NULL,
    place integer,
    score integer NOT NULL,
    "muBefore" double precision NOT NULL,
    "sigmaBefore" double precision NOT NULL,
    "muAfter" double precision NOT NULL,
    "sigmaAfter" double precision NOT NULL
);


--
-- Name: Credential; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Credential" (
    hash text NOT NULL,
    "keyId" uuid,
    "playerId" uuid
);


--
-- Name: DeadlineWatch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."DeadlineWatch" (
    "matchId" uuid NOT NULL,
    "checkAt" timestamp(3) with time zone NOT NULL,
    "warnedOf" text
);


--
-- Name: Dispute; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Dispute" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    "matchId" uuid NOT NULL,
    game text NOT NULL,
    seq integer,
    roll integer,
    "playerId" uuid,
    reason text NOT NULL,
    receipt text,
    evidence text NOT NULL,
    status public."DisputeStatus" DEFAULT 'OPEN'::public."DisputeStatus" NOT NULL,
    ruling text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "laterOutcome" text
);


--
-- Name: Entrant; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Entrant" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    serial bigint NOT NULL,
    name text NOT NULL,
    "formerNames" text[],
    "formerIds" uuid[],
    "playerId" uuid,
    "isGuest" boolean NOT NULL,
    seeding integer,
    withdrawn boolean NOT NULL,
    "rollOff" integer,
    adjustments jsonb DEFAULT '[]'::jsonb NOT NULL,
    admission text DEFAULT 'ENTERED'::text NOT NULL,
    "checkedIn" boolean DEFAULT false NOT NULL,
    "groupId" uuid
);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."Entrant_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: Entrant_serial_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."Entrant_serial_seq" OWNED BY public."Entrant".serial;


--
-- Name: Entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Entry" (
    "matchId" uuid NOT NULL,
    seq integer NOT NULL,
    text text NOT NULL
);


--
-- Name: ErasedBan; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ErasedBan" (
    hash text NOT NULL,
    "appId" uuid NOT NULL,
    "playerId" uuid NOT NULL
);


--
-- Name: FairnessShare; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."FairnessShare" (
    "matchId" uuid NOT NULL,
    seq integer NOT NULL,
    "isPlaying" boolean NOT NULL,
    counts integer[]
);


--
-- Name: FairnessTotal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."FairnessTotal" (
    id integer NOT NULL,
    counts bigint[]
);


--
-- Name: HistoryNote; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."HistoryNote" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    about uuid[],
    text text NOT NULL
);


--
-- Name: IdempotencyKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."IdempotencyKey" (
    "callerId" uuid NOT NULL,
    key text NOT NULL,
    "inputHash" text NOT NULL,
    "matchId" uuid,
    "firstSeq" integer,
    "lastSeq" integer,
    answer text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: Match; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Match" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    game text NOT NULL,
    visibility public."Visibility" NOT NULL,
    "hostId" uuid,
    "seatCount" integer NOT NULL,
    preset text,
    advice boolean NOT NULL,
    "inviteCode" text,
    salt text,
    "masterKeyId" text,
    "startsAt" timestamp(3) with time zone,
    "lobbyKey" text,
    "rematchId" uuid,
    "createdAt" timestamp(3) with time zone NOT NULL,
    status public."MatchStatus" NOT NULL,
    seq integer NOT NULL,
    "headHash" text NOT NULL,
    "dueAt" timestamp(3) with time zone,
    snapshot text NOT NULL,
    "clockRevision" integer DEFAULT 0 NOT NULL,
    "extendedTo" timestamp(3) with time zone,
    "pausedAt" timestamp(3) with time zone,
    "pausedFor" text[] DEFAULT ARRAY[]::text[],
    "queueId" uuid,
    "spectatorCode" text,
    "hostLeft" boolean DEFAULT false NOT NULL,
    "lobbySeconds" integer,
    metadata jsonb,
    "removedIds" text[] DEFAULT ARRAY[]::text[],
    "witnessIds" uuid[] DEFAULT ARRAY[]::uuid[]
)
WITH (fillfactor='70');


--
-- Name: MatchPlayer; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."MatchPlayer" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    status public."MatchStatus" NOT NULL
);


--
-- Name: OutboxEvent; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."OutboxEvent" (
    id bigint NOT NULL,
    topic text NOT NULL,
    "appId" uuid NOT NULL,
    "subjectId" uuid NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "dueAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "handledBy" text[] DEFAULT ARRAY[]::text[]
);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."OutboxEvent_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."OutboxEvent_id_seq" OWNED BY public."OutboxEvent".id;


--
-- Name: Player; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Player" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    "externalId" text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "erasedAt" timestamp(3) with time zone,
    "bannedAt" timestamp(3) with time zone,
    "isGuest" boolean DEFAULT true NOT NULL,
    issuer text,
    "leavingAt" timestamp(3) with time zone,
    metadata jsonb,
    subject text
);


--
-- Name: PlayerRecord; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PlayerRecord" (
    "playerId" uuid NOT NULL,
    game text NOT NULL,
    "appId" uuid NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    "bestScore" integer,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating double precision NOT NULL,
    faces integer[]
);


--
-- Name: PresenceNode; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PresenceNode" (
    id uuid NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: PresenceShard; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PresenceShard" (
    "nodeId" uuid NOT NULL,
    suffix text NOT NULL,
    revision integer NOT NULL,
    players uuid[]
);


--
-- Name: Queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Queue" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    preset text,
    options jsonb NOT NULL,
    "seatCount" integer NOT NULL,
    "moveSeconds" integer NOT NULL,
    rated boolean NOT NULL,
    guests boolean NOT NULL,
    witnesses jsonb,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "closedAt" timestamp(3) with time zone
);


--
-- Name: QueueSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."QueueSeat" (
    "queueId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    "matchId" uuid NOT NULL,
    "isWaiting" boolean NOT NULL,
    rating double precision NOT NULL,
    "joinedAt" timestamp(3) with time zone NOT NULL,
    "seenAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: ResultVersion; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ResultVersion" (
    "tournamentId" uuid NOT NULL,
    "tableId" uuid NOT NULL,
    version integer NOT NULL,
    seats jsonb,
    source text NOT NULL,
    by uuid,
    at timestamp(3) with time zone NOT NULL
);


--
-- Name: Season; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Season" (
    id uuid NOT NULL,
    "queueId" uuid NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    "startedAt" timestamp(3) with time zone NOT NULL,
    "endedAt" timestamp(3) with time zone
);


--
-- Name: SeasonMatch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonMatch" (
    "matchId" uuid NOT NULL,
    "seasonId" uuid NOT NULL
);


--
-- Name: SeasonRecord; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonRecord" (
    "playerId" uuid NOT NULL,
    "seasonId" uuid NOT NULL,
    "appId" uuid NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    "bestScore" integer,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating double precision NOT NULL,
    faces integer[]
);


--
-- Name: SeasonSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonSeat" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    "seasonId" uuid NOT NULL,
    place integer,
    score integer NOT NULL,
    "muBefore" double precision NOT NULL,
    "sigmaBefore" double precision NOT NULL,
    "muAfter" double precision NOT NULL,
    "sigmaAfter" double precision NOT NULL
);


--
-- Name: SigningKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SigningKey" (
    kid text NOT NULL,
    x text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: Ticket; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Ticket" (
    hash text NOT NULL,
    "credentialHash" text NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: Tournament; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Tournament" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    preset text,
    options jsonb NOT NULL,
    "diceSource" text NOT NULL,
    visibility public."Visibility" NOT NULL,
    "moveSeconds" integer,
    "joinSeconds" integer,
    rules jsonb NOT NULL,
    "isClosed" boolean NOT NULL,
    status public."TournamentStatus" NOT NULL,
    version integer NOT NULL,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "changedAt" timestamp(3) with time zone NOT NULL,
    "witnessIds" uuid[] DEFAULT ARRAY[]::uuid[],
    automation jsonb DEFAULT '{}'::jsonb NOT NULL,
    "dueAt" timestamp(3) with time zone,
    schedule jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: TournamentChange; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentChange" (
    "tournamentId" uuid NOT NULL,
    version integer NOT NULL,
    summary text[],
    by uuid,
    at timestamp(3) with time zone NOT NULL
);


--
-- Name: TournamentRound; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentRound" (
    "tournamentId" uuid NOT NULL,
    number integer NOT NULL,
    "isFinal" boolean NOT NULL,
    byes uuid[]
);


--
-- Name: TournamentTable; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentTable" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    round integer NOT NULL,
    serial bigint NOT NULL,
    label text NOT NULL,
    "entrantIds" uuid[],
    "matchId" uuid,
    "matchOutcome" text,
    result jsonb,
    "resultSource" text,
    "forfeitIds" uuid[] DEFAULT ARRAY[]::uuid[],
    "matchSeq" integer,
    version integer DEFAULT 0 NOT NULL,
    cards jsonb DEFAULT '[]'::jsonb NOT NULL,
    "scorekeeperId" uuid
);


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."TournamentTable_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."TournamentTable_serial_seq" OWNED BY public."TournamentTable".serial;


--
-- Name: Webhook; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Webhook" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    url text NOT NULL,
    events text[],
    "sealedSecret" text NOT NULL,
    "masterKeyId" text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "disabledAt" timestamp(3) with time zone,
    "oldSecretUntil" timestamp(3) with time zone,
    "sealedOldSecret" text
);


--
-- Name: WebhookDelivery; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WebhookDelivery" (
    id uuid NOT NULL,
    "webhookId" uuid NOT NULL,
    event text NOT NULL,
    body text NOT NULL,
    status public."DeliveryStatus" DEFAULT 'PENDING'::public."DeliveryStatus" NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone,
    "lastAttemptAt" timestamp(3) with time zone,
    "responseStatus" integer,
    error text,
    "queuedAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: Witness; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Witness" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    key text NOT NULL,
    "sealedToken" text NOT NULL,
    "masterKeyId" text NOT NULL,
    "defaultPosition" integer,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "retiredAt" timestamp(3) with time zone
);


--
-- Name: WitnessClosing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessClosing" (
    "matchId" uuid NOT NULL,
    "witnessId" uuid NOT NULL,
    receipt text,
    attempts integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone
);


--
-- Name: WitnessHead; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessHead" (
    id uuid NOT NULL,
    "rollLimit" integer NOT NULL,
    "serverKey" text NOT NULL,
    key text NOT NULL,
    salt text NOT NULL,
    commitment text NOT NULL,
    rolls integer DEFAULT 0 NOT NULL,
    ended boolean DEFAULT false NOT NULL,
    dropped boolean DEFAULT false NOT NULL,
    seq integer,
    hash text,
    entry text,
    receipt text,
    "serverReceipt" text
);


--
-- Name: WitnessKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessKey" (
    x text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: WitnessToken; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessToken" (
    id integer DEFAULT 1 NOT NULL,
    hash text NOT NULL
);


--
-- Name: _prisma_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


--
-- Name: Entrant serial; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant" ALTER COLUMN serial SET DEFAULT nextval('public."Entrant_serial_seq"'::regclass);


--
-- Name: OutboxEvent id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."OutboxEvent" ALTER COLUMN id SET DEFAULT nextval('public."OutboxEvent_id_seq"'::regclass);


--
-- Name: TournamentTable serial; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable" ALTER COLUMN serial SET DEFAULT nextval('public."TournamentTable_serial_seq"'::regclass);


--
-- Data for Name: ApiKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ApiKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 22:02:54.749+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce20-a1a1-7569-a651-210b3fc92e26', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'PUBLISHABLE', 'Publishable key', 'rb_pk_004e220f9e3994a06742c961ad6a47ef2fe114f5fa8400ea', '2026-12-31 22:02:54.754+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce20-a3f2-7253-bb92-74a541fc95ca', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'REFEREE', 'Unnamed', NULL, '2026-12-31 22:02:55.346+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce20-a403-725b-b034-4f7a06375c83', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 22:02:55.363+00', '2026-12-31 22:02:55.392+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2ce20-a198-7731-980c-99b6d96fd5f0', 'First app', '{}', '2026-12-31 22:02:54.746+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2ce20-a198-7731-980c-99b6d96fd5f0', 'GsnOfRrqO/wfUm/sVzXOQjgI1ByXcNoEeD56jXr2lFWrR5wK7VbNYlLv0A9PpPiydR+puRHdN2Ze8q98', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'snake-eyes', 2, 7, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'snake-eyes', 1, 21, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a768-72e0-ad93-fca15759e26d', 'snake-eyes', 2, 6, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a774-7200-946d-961426389ad6', 'snake-eyes', 1, 23, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'snake-eyes', 2, 6, 22.364610506859503, 8.06590141354368, 20.343702511473843, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'snake-eyes', 1, 22, 27.635389493140497, 8.06590141354368, 29.656297488526157, 7.82288719288111);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('40893b65402169aa65c4aaf66ad5e6b6386c3e7729cb24ab983e8787f2e0b7b0', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', NULL);
INSERT INTO public."Credential" VALUES ('0e956aae92cb937ad5b4efe95e0d9ec07292ea0ac04e8f291d710d12bd8f71a6', '01a2ce20-a1a1-7569-a651-210b3fc92e26', NULL);
INSERT INTO public."Credential" VALUES ('dd43e4c306d5dc047bdbe1decca0d0715888a0d0f0da884f45e13e065943cb00', NULL, '01a2ce20-a24b-71de-a1d1-7119bdb456cf');
INSERT INTO public."Credential" VALUES ('eb50617fe82978788105dff33e52c00ab7ba0a76ea6902bb33ff8357cf8d9c41', NULL, '01a2ce20-a26d-7476-961a-8fde0e4a309f');
INSERT INTO public."Credential" VALUES ('bd4c32e1cd398eb7fcee4f908502164af8a78db901f1d350f0a3fc452cadcd90', '01a2ce20-a3f2-7253-bb92-74a541fc95ca', NULL);
INSERT INTO public."Credential" VALUES ('53be3234e089bca49d75fae3f12140ae1e5215fe67335d72c591bb1621815316', '01a2ce20-a403-725b-b034-4f7a06375c83', NULL);
INSERT INTO public."Credential" VALUES ('e043afcf16ec42c1c8535e786ba0e9b50a145a5999342cdae74dcc5b39f369ce', NULL, '01a2ce20-a69f-741a-bec8-15dda9a83865');
INSERT INTO public."Credential" VALUES ('7b4bdd809d14458f62fc50a8c7087f1929f4b950dc01aa50503e86d9eb72cd1b', NULL, '01a2ce20-a6a9-7065-bcde-b0f314c6b28c');
INSERT INTO public."Credential" VALUES ('2db819f8b902eb5e13465d389c587691b5dd54f30efa2ca1a1623c11b7558639', NULL, '01a2ce20-a768-72e0-ad93-fca15759e26d');
INSERT INTO public."Credential" VALUES ('dbac6131da03fa628ebf143fb01ae64da0e83a90edf65d38a9da5d74e3db3054', NULL, '01a2ce20-a774-7200-946d-961426389ad6');
INSERT INTO public."Credential" VALUES ('8d68a75a663fee3abf61f9eaf651e7f3117b0d88eef5898e00328d9d6da86cee', NULL, '01a2ce20-ae3f-7712-aeef-7fc88c5c899c');
INSERT INTO public."Credential" VALUES ('bc9f91be2c657f12eac3c024576b90cc4f457e74863599344e356ac661c79e15', NULL, '01a2ce20-ae4c-7544-a378-a8333606cd21');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', '2027-01-29 22:02:55.263+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2ce20-a4ab-7667-bb6d-57d9396454e2', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 'snake-eyes', 4, 1, '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (6-1-1-3-2-2-6-3-5-5-1-4) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[6,1,1,3,2,2,6,3,5,5,1,4],"recomputedDice":[6,1,1,3,2,2,6,3,5,5,1,4],"scoresBefore":[0,0],"scoresAfter":[3,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":2},{"key":null,"signed":0,"unsigned":1}],"chance":{"faces":0.0022921905959457397,"outcome":null},"nearby":[{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":0,"prev":null,"at":"2026-12-31T22:02:55.298Z","type":"created","app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"c3d265a46ce11ef13c90902233365787eb0c74a2a4262adb5ebb5c18272cc5d4","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":1,"prev":"64c8c302351184c19cf7381c3efc9f1f14be6cf12ff4a615d285b8e071d98088","at":"2026-12-31T22:02:55.301Z","type":"joined","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":2,"prev":"f5322ba04e2a3bb5506312b7d5ed81b3bd30c22a40446e1bc800c97e04efc3db","at":"2026-12-31T22:02:55.304Z","type":"joined","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":3,"prev":"80403c9596add832f459465daaba458fe6e45c1d7397a564abfef1a81f2949f0","at":"2026-12-31T22:02:55.304Z","type":"started","seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":4,"prev":"0e70793e1b033a387bef724d9a7645c0e9f0d02dc5225d55d4e5fbd411d4c1c3","at":"2026-12-31T22:02:55.307Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[1,2],"points":3,"team":0,"type":"landed"}],"scores":[3,0],"roll":{"n":1,"link":"821fde9e4aefcec31df997a1ec45be940fb701e1127502d92592efd41f33d5db","dice":[6,1,1,3,2,2,6,3,5,5,1,4]}},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":5,"prev":"c0dc44d22c8d1aa3069a6d9d82014386714b35fd310ffa7aea462a3466283e5e","at":"2026-12-31T22:02:55.311Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[1,4,2,6],"points":13,"team":1,"type":"landed"}],"scores":[3,13],"roll":{"n":2,"link":"94434034a52e1e1d8b70ed473565d6832212b77f5ae60a1daaa331bf8ad0c4b9","dice":[1,4,2,6,4,6,2,1,3,1,5,6]}},{"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","seq":6,"prev":"f92bac9c6fa4c7ac9aa1aa394ca7f8ff91b026d5d6570e9bea8b81d8083a5ea7","at":"2026-12-31T22:02:55.313Z","end":{"reason":"PLAYED_OUT","places":[1,2],"nextLink":"6300caf71c4be82b24becf704dd5d1a20643c07362b3f999c664c191bb3c4201"},"type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[5,5,2,6],"points":18,"team":0,"type":"landed"},{"type":"targetReached"}],"scores":[21,13],"roll":{"n":3,"link":"822d138ba6a9692512178b225c6970337fe31a4fed35e06624a9b8eabf164a2d","dice":[5,3,5,2,6,4,2,5,2,1,1,6]}}],"checkedAt":"2026-12-31T22:02:55.503Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2ce20-a19b-74b2-9603-6ebee0e2f40b","seq":7,"at":"2026-12-31T22:02:55.644Z"}', '2026-12-31 22:02:55.532+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2ce20-a579-753a-8005-aa5edc735100', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 'greedy', 4, 1, '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (3-6-5-3-2-3) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[3,6,5,3,2,3],"recomputedDice":[3,6,5,3,2,3],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.00257201646090535,"outcome":0.9691358024691301},"nearby":[{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":0,"prev":null,"at":"2026-12-31T22:02:55.042Z","type":"created","app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"a70acf530cfed03907d9f0fbfeb5b17cc2e56989b640373a3978d31aeb763464","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":1,"prev":"071570e45876ab6aa268c58e45da2773d964d6c781721c8947a0c31bca204a77","at":"2026-12-31T22:02:55.057Z","type":"joined","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":2,"prev":"e9e1681740f0184ef6005189eb7c28d854ed9c8dddacb0568ad9cb7689030a7a","at":"2026-12-31T22:02:55.064Z","type":"joined","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":3,"prev":"3692a551236edcf227deaae0c728c94ad9594f1dc03d47bdce5c03f03ed34872","at":"2026-12-31T22:02:55.064Z","type":"started","seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":4,"prev":"08f4f8ef2f3539eff287f20d9b5a726ff833dbe2ec171a33dd382ace45972be1","at":"2026-12-31T22:02:55.071Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"b67f39671f7c82ec226e52435eb3b4489b053f7c600eeeb502cd75fdb480e77d","dice":[3,6,5,3,2,3]}},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":5,"prev":"cfe6a5b314b4587768713c13dd88d357da766868523912ac2598ddc5a16e049f","at":"2026-12-31T22:02:55.079Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[3,3,3,5]},"events":[{"points":350,"turnPoints":350,"type":"kept"}],"scores":[0,0]},{"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","seq":6,"prev":"ae310a65cbe03c1ab92f1469e3b0ab4efb5eec7838120e39c1beabf504d87938","at":"2026-12-31T22:02:55.086Z","type":"move","seat":0,"by":"PLAYER","move":"bank","input":{},"events":[{"points":350,"type":"banked"}],"scores":[350,0]}],"checkedAt":"2026-12-31T22:02:55.692Z"}', 'OPEN', NULL, '2026-12-31 22:02:55.741+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-bcbab9ee1ea2', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-c109934f4e5a', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-c4ba21762e32', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-cbe719edf233', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-cfec4af161ae', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a5af-73ac-b647-b95fc2e9ea11', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2ce20-a66a-754d-9827-024c512396b9", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a6b4-7451-a8a9-23005ffdbb02', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 8, 'Zoë', '{}', '{}', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a6b4-7451-a8a9-257d395daddc', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 9, 'O’Brien', '{}', '{}', '01a2ce20-a26d-7476-961a-8fde0e4a309f', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a6b4-7451-a8a9-28511425641f', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 10, 'Gus', '{}', '{}', '01a2ce20-a69f-741a-bec8-15dda9a83865', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce20-a6b4-7451-a8a9-2c36a069c1e2', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 11, 'Hal', '{}', '{}', '01a2ce20-a6a9-7065-bcde-b0f314c6b28c', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.042Z","commitment":"a70acf530cfed03907d9f0fbfeb5b17cc2e56989b640373a3978d31aeb763464","diceSource":"SERVER","game":"greedy","match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 1, '{"at":"2026-12-31T22:02:55.057Z","bot":null,"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"071570e45876ab6aa268c58e45da2773d964d6c781721c8947a0c31bca204a77","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 2, '{"at":"2026-12-31T22:02:55.064Z","bot":null,"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"e9e1681740f0184ef6005189eb7c28d854ed9c8dddacb0568ad9cb7689030a7a","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 3, '{"at":"2026-12-31T22:02:55.064Z","match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","prev":"3692a551236edcf227deaae0c728c94ad9594f1dc03d47bdce5c03f03ed34872","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 4, '{"at":"2026-12-31T22:02:55.071Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","move":"roll","prev":"08f4f8ef2f3539eff287f20d9b5a726ff833dbe2ec171a33dd382ace45972be1","roll":{"dice":[3,6,5,3,2,3],"link":"b67f39671f7c82ec226e52435eb3b4489b053f7c600eeeb502cd75fdb480e77d","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 5, '{"at":"2026-12-31T22:02:55.079Z","by":"PLAYER","events":[{"points":350,"turnPoints":350,"type":"kept"}],"input":{"dice":[3,3,3,5]},"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","move":"keep","prev":"cfe6a5b314b4587768713c13dd88d357da766868523912ac2598ddc5a16e049f","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 6, '{"at":"2026-12-31T22:02:55.086Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","move":"bank","prev":"ae310a65cbe03c1ab92f1469e3b0ab4efb5eec7838120e39c1beabf504d87938","scores":[350,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.095Z","commitment":"3d9f40f1767e737f8e855517aeaf9b7a36d5902e624f6f8dca8045fa1b4f045c","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 1, '{"at":"2026-12-31T22:02:55.104Z","bot":null,"match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"eb3c2b018f215e6d583a488f66ee6bf76066a3511711d3fb9bc4810a8b004afa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 2, '{"at":"2026-12-31T22:02:55.108Z","bot":null,"match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"a23d2ba02b4175ba5fb21ca2b0d3b452f847faafe9372f170907c12d0111812d","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 3, '{"at":"2026-12-31T22:02:55.108Z","match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","prev":"13693d17b1b1df1f4327f9a49d195e6c0deedd7f2c9268fab7db9b1ff56ffaaa","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 4, '{"at":"2026-12-31T22:02:55.116Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","move":"roll","prev":"bf0a6f670356046cac058646f8cc3d11235f8af2359059ef50a3e01d50c56f1f","roll":{"dice":[3,4,1,1,3],"link":"e8154246856c49822690a58634dd5e0126c2aa7b2f079dc71a3317baf83cc26d","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 5, '{"at":"2026-12-31T22:02:55.121Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","move":"roll","prev":"066f54b942fec4de48975f8cb4b64fae387cd2ce6da1969c79bdb7e65da863b3","roll":{"dice":[2,4,5,2,2],"link":"c838ad1fa4cdaac0965fb3ac74fedffb6465c7184b9502e954f4a82fadb923de","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 6, '{"at":"2026-12-31T22:02:55.136Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","move":"roll","prev":"994cd7dd3aefd072e3f210fdf4df68e75da3742e4369cfb03ba102651bcc1688","roll":{"dice":[1,4,1,4,1],"link":"ce4043211fa2a79e8b11c5f54803ab858037f2e624c01f61e87a84e24e8597f3","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.153Z","commitment":"935bc378cb1d352fa20fbf79a4d7dce03f9efdd9877bf3c646bba9e9618c671e","diceSource":"SERVER","game":"slam","match":"01a2ce20-a330-702c-8563-1379b34e0a6e","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 1, '{"at":"2026-12-31T22:02:55.157Z","bot":null,"match":"01a2ce20-a330-702c-8563-1379b34e0a6e","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"976675e78acbbba20ec824f7272d44f48b81cfe1d2396df005738844b421325c","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 2, '{"at":"2026-12-31T22:02:55.161Z","bot":null,"match":"01a2ce20-a330-702c-8563-1379b34e0a6e","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"99d84dd9bec3b8a0ab015751d015868de6d72049058d10ab5305ef3e6dfa945b","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 3, '{"at":"2026-12-31T22:02:55.161Z","match":"01a2ce20-a330-702c-8563-1379b34e0a6e","prev":"6476c04c3a90d153f9c1dbb509a5cedb98d15ad76f976827c62f4e16d4995c42","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 4, '{"at":"2026-12-31T22:02:55.166Z","by":"PLAYER","events":[{"slamNumber":4,"type":"numberSet"}],"input":{},"match":"01a2ce20-a330-702c-8563-1379b34e0a6e","move":"roll","prev":"9a2e48229445bbcdfd5f639401e2b3f451cb86f8166faadc72bf2a1c5670b3d7","roll":{"dice":[4],"link":"9355d3a5f28fe8e75927a7553c6e017cb90de227c17f4d5713ce0b15f01e0d98","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 5, '{"at":"2026-12-31T22:02:55.172Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ce20-a330-702c-8563-1379b34e0a6e","move":"roll","prev":"dd1708faa670327083a49c631298702e8303d5e6b56801245bae2c9f549f5a5e","roll":{"dice":[3,5,1],"link":"1281f797eed8148324ba0423079c01d344cc577191ef2d23a6a5ba43f259ecab","n":2},"scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 6, '{"at":"2026-12-31T22:02:55.175Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2ce20-a330-702c-8563-1379b34e0a6e","move":"roll","prev":"b3b7cef56014e13cc3b752eda457239923a768612557c68e42d1559e0488e63a","roll":{"dice":[4,2,6],"link":"43103c03806fcf79d65b3ad0323a64361d2b489f383f26bab57b10e89c3a4348","n":3},"scores":[0,1],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.182Z","commitment":"0d614091275f11c8527ae09bf610815902800ccf0f684e4b50b3e123d23ce050","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 1, '{"at":"2026-12-31T22:02:55.187Z","bot":null,"match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"2b23f3585839de7c4d9d855cb488b4a6be8de130e6279479e21056a78adf0ac4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 2, '{"at":"2026-12-31T22:02:55.190Z","bot":null,"match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"8c252f0373c78900a4d9c314f1af988d0110de36664ed7fd6aaae811df9a8a2f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 3, '{"at":"2026-12-31T22:02:55.190Z","match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","prev":"c6a8efd9ff4663e7804e700380669e6e62abe03e0874be88dd31eecd64b37001","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 4, '{"at":"2026-12-31T22:02:55.195Z","by":"PLAYER","events":[{"inRing":[4],"points":4,"team":0,"type":"landed"}],"input":{},"match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","move":"roll","prev":"df610bdc5f646facae3b6b11597622dd5f81c126f5bfbd62ddd1c8f136bac1ee","roll":{"dice":[2,4,2,1,6,2,6,2,6,6,6,6],"link":"aafb97c8f8d930388396da068e5cac66ee84c3f6dd044ba64d1fca4ab94324b5","n":1},"scores":[4,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 5, '{"at":"2026-12-31T22:02:55.199Z","by":"PLAYER","events":[{"inRing":[1,5,5],"points":11,"team":1,"type":"landed"}],"input":{},"match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","move":"roll","prev":"99c26de7c4d418955dc0525a8f8250e7e63e8911d5fcfe1c36c2982a35e40c71","roll":{"dice":[1,1,5,5,5,1,6,1,1,4,1,4],"link":"72981651f176e641e63b9cba312ffa00e6e234a7967f546e3d1e677190d2539b","n":2},"scores":[4,11],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 6, '{"at":"2026-12-31T22:02:55.204Z","by":"PLAYER","events":[{"inRing":[6,3,2],"points":11,"team":0,"type":"landed"}],"input":{},"match":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","move":"roll","prev":"905929f04e29da9768e579c20ac5f175d6e64f12711fc5b1d57f349361f4a475","roll":{"dice":[4,6,2,3,3,2,4,1,6,2,4,1],"link":"3f1f2be908f0912f33750254b96195808cf690b62cc191058b2bb111b575ed99","n":3},"scores":[15,11],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.210Z","commitment":"050c8e6a00bf837fa408badf109c91416db2ed7cd1d521ac77a6d2f4174cb3e9","diceSource":"SERVER","game":"whamee","match":"01a2ce20-a36a-7365-bfc2-f177654e477a","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 1, '{"at":"2026-12-31T22:02:55.214Z","bot":null,"match":"01a2ce20-a36a-7365-bfc2-f177654e477a","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"e4ddbac501795df7461c8ab7837410e40e273e1106456466be088229eb5bb23e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 2, '{"at":"2026-12-31T22:02:55.218Z","bot":null,"match":"01a2ce20-a36a-7365-bfc2-f177654e477a","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"f16c857866da39946a37ee983ab7590556c6f4ab86db52d78bda691b2a480e15","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 3, '{"at":"2026-12-31T22:02:55.218Z","match":"01a2ce20-a36a-7365-bfc2-f177654e477a","prev":"e3a3b132cf3c94c490a00ed0a4c75c3abb6a90ce9b5b5487f0ce9f8217c13f6e","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 4, '{"at":"2026-12-31T22:02:55.222Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a36a-7365-bfc2-f177654e477a","move":"roll","prev":"47614d7df89c1cc0e9f7aaa2f4819a68015ee2e6b969d39c808c5666432a0bb8","roll":{"dice":[5,6,1,5,4],"link":"2763f85f861e8e29fce9cdc2a03200875022a7384b3aa43f3d22e966b457e6d6","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 5, '{"at":"2026-12-31T22:02:55.229Z","by":"PLAYER","events":[{"bonus":0,"category":"FIVES","points":10,"type":"banked"}],"input":{"category":"FIVES"},"match":"01a2ce20-a36a-7365-bfc2-f177654e477a","move":"bank","prev":"baeb361906a6b0e51ddad4f002d61e9b32a57e8c382abf55871d1acc1c94061d","scores":[10,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 6, '{"at":"2026-12-31T22:02:55.236Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a36a-7365-bfc2-f177654e477a","move":"roll","prev":"8a9b5102cd45b95b816de98793b1e83b6482602cc950643c0ac413710560ad5e","roll":{"dice":[1,6,1,2,5],"link":"68a2ccfad91d682a8aaf69227d939e3913959cf8094c1d28a45fe307b94f9bb2","n":2},"scores":[10,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 1, '{"at":"2026-12-31T22:02:56.084Z","bot":null,"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"93df17c562640b0f815a9a94eebc083ad74aecba9b7fe2d80e0f0515465391ed","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.243Z","commitment":"5e2d9dabca8321d16fba9beea2c519c6feee4ca22619e23c7380d27e25d64c86","diceSource":"SERVER","game":"greedy","match":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 1, '{"at":"2026-12-31T22:02:55.252Z","bot":null,"match":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"2e39866a8ab4cdcfdd31912f32da8970af7d8c108ce76caa9dc40aa59bb9d833","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 2, '{"at":"2026-12-31T22:02:55.259Z","bot":null,"match":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"1fff3307764293ce6ea9f2d388c55e3e8f960ac5e35dfc160b3450999f5c002e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 3, '{"at":"2026-12-31T22:02:55.259Z","match":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","prev":"f9ec82d28344db2d10a520ffb5053d3ff634fe76c6e689785ea90e33a4066298","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 4, '{"at":"2026-12-31T22:02:55.263Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","move":"roll","prev":"ef96df67849600075b3f04fbf41472d0d23500470fa92a7cb5387ab0e2bdae25","roll":{"dice":[4,5,4,1,3,5],"link":"ac9be2c4b4f2e35e8af9b84c19507a5ea742c0f51557910c3b1f80707e90046d","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.270Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 1, '{"at":"2026-12-31T22:02:55.276Z","bot":null,"match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"47447e54185e1034ee9375176f2fbb1d32da94ff5b4794d5ce6b30e4a16ae5fa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 2, '{"at":"2026-12-31T22:02:55.279Z","bot":null,"match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"ffd9b2bdeff9f48e1c8d3ec67a1fa0f10950869b870e5bdd9a0adf97111436fb","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 3, '{"at":"2026-12-31T22:02:55.279Z","match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","prev":"3ccf01e099e105783882c4384db2fac375ec4d003d9da5a69c8c1a60722baeac","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 4, '{"at":"2026-12-31T22:02:55.283Z","by":"APP","events":[],"input":{},"match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","move":"roll","prev":"7507fd77f07ad3e11bd774ce256edab8eda4bed6dfe9a63478e634eb8bdbe11a","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 5, '{"at":"2026-12-31T22:02:55.287Z","by":"HOST","match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","prev":"4f8d06909376f55e6fd5566c78edfe65475b0f57f252b61f3f07182a8281710e","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 6, '{"at":"2026-12-31T22:02:55.294Z","by":"APP","events":[],"input":{},"match":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","move":"roll","prev":"9c975007d8bdd50834a731d077791d97d92bd98a90aa482bc7803c91b92ad947","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.298Z","commitment":"c3d265a46ce11ef13c90902233365787eb0c74a2a4262adb5ebb5c18272cc5d4","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 1, '{"at":"2026-12-31T22:02:55.301Z","bot":null,"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"64c8c302351184c19cf7381c3efc9f1f14be6cf12ff4a615d285b8e071d98088","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 2, '{"at":"2026-12-31T22:02:55.304Z","bot":null,"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"f5322ba04e2a3bb5506312b7d5ed81b3bd30c22a40446e1bc800c97e04efc3db","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 3, '{"at":"2026-12-31T22:02:55.304Z","match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","prev":"80403c9596add832f459465daaba458fe6e45c1d7397a564abfef1a81f2949f0","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 4, '{"at":"2026-12-31T22:02:55.307Z","by":"PLAYER","events":[{"inRing":[1,2],"points":3,"team":0,"type":"landed"}],"input":{},"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","move":"roll","prev":"0e70793e1b033a387bef724d9a7645c0e9f0d02dc5225d55d4e5fbd411d4c1c3","roll":{"dice":[6,1,1,3,2,2,6,3,5,5,1,4],"link":"821fde9e4aefcec31df997a1ec45be940fb701e1127502d92592efd41f33d5db","n":1},"scores":[3,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 5, '{"at":"2026-12-31T22:02:55.311Z","by":"PLAYER","events":[{"inRing":[1,4,2,6],"points":13,"team":1,"type":"landed"}],"input":{},"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","move":"roll","prev":"c0dc44d22c8d1aa3069a6d9d82014386714b35fd310ffa7aea462a3466283e5e","roll":{"dice":[1,4,2,6,4,6,2,1,3,1,5,6],"link":"94434034a52e1e1d8b70ed473565d6832212b77f5ae60a1daaa331bf8ad0c4b9","n":2},"scores":[3,13],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 6, '{"at":"2026-12-31T22:02:55.313Z","by":"PLAYER","end":{"nextLink":"6300caf71c4be82b24becf704dd5d1a20643c07362b3f999c664c191bb3c4201","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[5,5,2,6],"points":18,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","move":"roll","prev":"f92bac9c6fa4c7ac9aa1aa394ca7f8ff91b026d5d6570e9bea8b81d8083a5ea7","roll":{"dice":[5,3,5,2,6,4,2,5,2,1,1,6],"link":"822d138ba6a9692512178b225c6970337fe31a4fed35e06624a9b8eabf164a2d","n":3},"scores":[21,13],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.318Z","commitment":"ddddf7e720e45755d5ca10cf1d17bf90121b302a1171c56885020ebaf2e79713","diceSource":"SERVER","game":"slam","match":"01a2ce20-a3d6-738f-938c-c179d260a3da","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 1, '{"at":"2026-12-31T22:02:55.321Z","bot":null,"match":"01a2ce20-a3d6-738f-938c-c179d260a3da","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"e05f697cdb9654a258e47252f4c4ffa60579443c8aac5c27dde123ec82a6439d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 2, '{"at":"2026-12-31T22:02:55.324Z","bot":null,"match":"01a2ce20-a3d6-738f-938c-c179d260a3da","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"cc6f6de6a37c003a5d44d7f141b3d531e3501540166e8dc10acc755af78f476c","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 3, '{"at":"2026-12-31T22:02:55.324Z","match":"01a2ce20-a3d6-738f-938c-c179d260a3da","prev":"fa49400e561b165dd6da21e90e09d92611a4dbe6cef47a157936fb7d49e2ca6b","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 4, '{"at":"2026-12-31T22:02:55.328Z","by":"PLAYER","events":[{"slamNumber":5,"type":"numberSet"}],"input":{},"match":"01a2ce20-a3d6-738f-938c-c179d260a3da","move":"roll","prev":"5913887cb18067dd04b9bcc9e5ea2f1c9ac48a4d3af0f9dbea92b6a4fe723bf2","roll":{"dice":[5],"link":"46b6b2beed4d00685031fd24e04ae1d32eaade1fc882a400ed2fca955962d386","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 5, '{"at":"2026-12-31T22:02:55.331Z","by":"APP","end":{"nextLink":"e790e16921b3f79907c6dff8fe012f429ebed4fc2ea49851085a5cf18c9ee0a0","places":null,"reason":"VOIDED"},"match":"01a2ce20-a3d6-738f-938c-c179d260a3da","prev":"39dfcd25e17d36abc2c41d8454f2ca0fdd50e19ca1c6a0ab81ff7943b3cdaacf","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3e7-776d-97a2-4158cb0f5281', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:55.336Z","commitment":"a9db1652df4bf3e7d8c502c12b786ebbaf68b5676f1de236517289a4acaae435","diceSource":"SERVER","game":"greedy","match":"01a2ce20-a3e7-776d-97a2-4158cb0f5281","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3e7-776d-97a2-4158cb0f5281', 1, '{"at":"2026-12-31T22:02:55.339Z","bot":null,"match":"01a2ce20-a3e7-776d-97a2-4158cb0f5281","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"1fbc87f3666ca02bc5caf3b05a9b7e4f8a7035532195d2a34fa108abddfec164","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 7, '{"at":"2026-12-31T22:02:55.644Z","by":"01a2ce20-a19b-74b2-9603-6ebee0e2f40b","dispute":"01a2ce20-a4ab-7667-bb6d-57d9396454e2","match":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","places":[2,1],"prev":"000786448c0e25a17f92394b581e2a20e8c65615741e89ce9ed65a2afcbc621c","remedy":"AMEND","scores":[7,21],"seq":7,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:56.063Z","commitment":"4f53cd9a6763a3bccf20a4bac022bf71b6ad910cc815a1bb584ece9e66f8d7a4","diceSource":"SERVER","game":"greedy","match":"01a2ce20-a6be-704c-a4e1-6819771e0026","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce20-a24b-71de-a1d1-7119bdb456cf","01a2ce20-a6a9-7065-bcde-b0f314c6b28c"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce20-a6be-704c-a4e1-6243712988dd","tournament":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:56.065Z","commitment":"a8bba472f31d1abf4c1a424ecd31df6aed599dc112b101a0e1ec5ef8524bcf9c","diceSource":"SERVER","game":"greedy","match":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce20-a26d-7476-961a-8fde0e4a309f","01a2ce20-a69f-741a-bec8-15dda9a83865"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce20-a6be-704c-a4e1-653d5f8a33bb","tournament":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:56.271Z","commitment":"1e6909f4124f7089a601e1cce64f19417d0a7aecfceef4d93ec18af587f45c62","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce20-a78d-73d2-a2d2-d34713511308","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 1, '{"at":"2026-12-31T22:02:56.271Z","bot":null,"match":"01a2ce20-a78d-73d2-a2d2-d34713511308","player":"01a2ce20-a768-72e0-ad93-fca15759e26d","prev":"d2649418d34b4de8f4acb137667882fca636e594ad4ed9ad18a6e35c4b90aa3c","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 2, '{"at":"2026-12-31T22:02:56.300Z","bot":null,"match":"01a2ce20-a78d-73d2-a2d2-d34713511308","player":"01a2ce20-a774-7200-946d-961426389ad6","prev":"553e7bb672bd6446e3491a6c7acf1d97c60bcdaec0d1869e71cb05db15da904e","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 3, '{"at":"2026-12-31T22:02:56.300Z","match":"01a2ce20-a78d-73d2-a2d2-d34713511308","prev":"b660efd432ccf32f8cae10b2c46d58fe0b7fce218405475d18875f259aa12eae","seats":[{"bot":null,"player":"01a2ce20-a768-72e0-ad93-fca15759e26d","seedHash":null},{"bot":null,"player":"01a2ce20-a774-7200-946d-961426389ad6","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 2, '{"at":"2026-12-31T22:02:56.088Z","bot":null,"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","player":"01a2ce20-a6a9-7065-bcde-b0f314c6b28c","prev":"40e114b3431fa33a2257be4b1d81e3841c292a523d454c0da393f4a4aa82e505","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 3, '{"at":"2026-12-31T22:02:56.088Z","match":"01a2ce20-a6be-704c-a4e1-6819771e0026","prev":"68dcccb6725f767ff739e40cf712e3ab28cf0d2f727ea0852f38ea8b2f506e05","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a6a9-7065-bcde-b0f314c6b28c","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 4, '{"at":"2026-12-31T22:02:56.091Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"e89e440482d68152addeb8f713951c57d296a5583493974c5e6bb5219591da0e","roll":{"dice":[2,4,1,2,4,5],"link":"e98ed1af8a17938114e0a56c3aaca0e6706f7bb04a55b5c31ae6cb06de4667ab","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 5, '{"at":"2026-12-31T22:02:56.095Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"9c1a6aa929368ffb00e8bdeab74823a1a855bf144b3d648ba5758ab610627299","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 6, '{"at":"2026-12-31T22:02:56.098Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"aade77c0d662696f1b33ee1255e3174f0289eeb3cf2b75c17e6a595db1c3ded8","roll":{"dice":[1,4,1,4],"link":"5e5516c5e49a12b5b8011af400837548236ee0cda2e36be115f098cb9e7c73b8","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 7, '{"at":"2026-12-31T22:02:56.101Z","by":"PLAYER","events":[{"points":200,"turnPoints":350,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"83d5ce14fda843c31d85ae00011bad7a77d9ac54333c804ccde15f22bd2fcc33","scores":[0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 8, '{"at":"2026-12-31T22:02:56.103Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"c1ce63f389c477de1ff2b2c79d49bbc597e6c3f7f331253be406ac06e8279856","scores":[350,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 9, '{"at":"2026-12-31T22:02:56.106Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"3dc8f15a4af50f51d39a83b531da459afab3665b016d0b05a23ca4f26aaf26eb","roll":{"dice":[6,2,4,1,4,3],"link":"965ec7b4a030b1b94e6ccb09c4a3b1bdd16f2cf4d59c0dba942b94f95a968575","n":3},"scores":[350,0],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 10, '{"at":"2026-12-31T22:02:56.109Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"559726f38de5f52c5add6eb511e7f6b2ecc923482031e33b7155d87f9dc330e4","scores":[350,0],"seat":1,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 11, '{"at":"2026-12-31T22:02:56.111Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"3acdb14482e7316f0743dc9c8fc38ba4e02a353215af2478fc63d887b6ce1d5d","roll":{"dice":[1,3,2,2,4],"link":"6915ea4f8985b5c009be4efad6c4f6a2e5bba3a201f5d4367c34438cb4fe1076","n":4},"scores":[350,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 12, '{"at":"2026-12-31T22:02:56.114Z","by":"PLAYER","events":[{"points":100,"turnPoints":200,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"7192ffbdcb33cb23a198dbba4eb765c3ef0af2c1f4425d0db92a5224b4f52836","scores":[350,0],"seat":1,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 13, '{"at":"2026-12-31T22:02:56.117Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"ea281054991467004e35784bce76e2e74f4c1368fbf4726ad9f6000aa829beec","roll":{"dice":[6,1,6,3],"link":"22aa705850cac68fbb19c43e435f664eb94054dcfad3abe01b7d9b613c05fe6d","n":5},"scores":[350,0],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 14, '{"at":"2026-12-31T22:02:56.120Z","by":"PLAYER","events":[{"points":100,"turnPoints":300,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"f5da8f58872f28b4b8bc6ce53c05647a84bf14f7632fedce9cead1caa7d62421","scores":[350,0],"seat":1,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 15, '{"at":"2026-12-31T22:02:56.122Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"fe6e69261d17c74f71e9b375ac69ce4a0774ef65d1a75b1bb5c2e8b75a0a2250","scores":[350,300],"seat":1,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 16, '{"at":"2026-12-31T22:02:56.125Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"fbaa6f98799b59ba6a2465e73a14815c32f880e9f6e3f5f3be433321727aa23d","roll":{"dice":[3,6,6,2,5,1],"link":"4d38a21d2626d45675559f704c35a0fe26554c5cf7b3e036c8ea45b97aeae569","n":6},"scores":[350,300],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 17, '{"at":"2026-12-31T22:02:56.137Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"a3d61d7193ad8c3f2a356104615d906363768f402066c4c735d1b10f44d32eea","scores":[350,300],"seat":0,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 18, '{"at":"2026-12-31T22:02:56.140Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"bca4d8d96390189a7e6f0c52d51ecb996d4aa56a66a39e7a55af9f79de9c0eb7","roll":{"dice":[3,1,6,3],"link":"8112c2dc6bee623df999841c683b2cec5943945474183ec800c4f63ae05e344f","n":7},"scores":[350,300],"seat":0,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 19, '{"at":"2026-12-31T22:02:56.143Z","by":"PLAYER","events":[{"points":100,"turnPoints":250,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"7882a76a1c3a8f38dcdf6823e060995b20e85e21474d93af8ea6235cf48dd925","scores":[350,300],"seat":0,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 20, '{"at":"2026-12-31T22:02:56.145Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"8ae74089c24dfd7c780a161fb531ecbf6060d9f9fe00172863e5c5ff9a6021a5","roll":{"dice":[2,5,3],"link":"5e4cdccd68e1e4368371890f5e82b178f876cfe34b84f37906d422a4e1493ed7","n":8},"scores":[350,300],"seat":0,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 21, '{"at":"2026-12-31T22:02:56.148Z","by":"PLAYER","events":[{"points":50,"turnPoints":300,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"50d186a7fb6026899c0e7379c65a966f33925a2d97e9822079d0049520aad957","scores":[350,300],"seat":0,"seq":21,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 22, '{"at":"2026-12-31T22:02:56.151Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"3ed583e994b5eb7888f8bbdeb543f6818598e58cadf7eb7dc2d6dd4ff914a257","scores":[650,300],"seat":0,"seq":22,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 23, '{"at":"2026-12-31T22:02:56.154Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"40c9041bc3ce93e1f44ea5d13632ed69c549a09eb1dd0f2159a2f97cd1ebb9f7","roll":{"dice":[3,3,3,5,1,5],"link":"72823bf61cd86a150aa452bab3c24560c53227cd9be046992f4df2acdf7fcfef","n":9},"scores":[650,300],"seat":1,"seq":23,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 24, '{"at":"2026-12-31T22:02:56.156Z","by":"PLAYER","events":[{"points":500,"turnPoints":500,"type":"kept"},{"type":"hotDice"}],"input":{"dice":[1,3,3,3,5,5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"31d2389afa41d2bd36d7f66e10182cec5f2f269b1e665014f877e0a5674aa145","scores":[650,300],"seat":1,"seq":24,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 25, '{"at":"2026-12-31T22:02:56.159Z","by":"PLAYER","events":[{"points":500,"type":"banked"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"f1d2dac2ba02ba18313406e3a2c79a847ae6382a6bc7b0cf463095f260e417f9","scores":[650,800],"seat":1,"seq":25,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 26, '{"at":"2026-12-31T22:02:56.161Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"74a571efb009dce46eb88e2ea80a75477734ba3b19b33cba27275c5e47e9b88d","roll":{"dice":[3,5,1,6,6,4],"link":"531719e99363cb05b35ba774b5af7e299bc81f24b7199eb5bebf3f354609ccdf","n":10},"scores":[650,800],"seat":0,"seq":26,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 27, '{"at":"2026-12-31T22:02:56.164Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"047a2eb03ea12b93e2d766f3f95887a1b3ac78980c99177229d32f24c9aa8045","scores":[650,800],"seat":0,"seq":27,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 28, '{"at":"2026-12-31T22:02:56.166Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"9dbfd87d49246557dbe34c90771479f305cdd87e30605d295cf01419d62a0586","roll":{"dice":[6,5,2,4],"link":"1b77fb0cc20f30cef51f46db61a97607db782a8b8b4402569f84e0940346b811","n":11},"scores":[650,800],"seat":0,"seq":28,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 29, '{"at":"2026-12-31T22:02:56.168Z","by":"PLAYER","events":[{"points":50,"turnPoints":200,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"923a629bbfe2c62279e444b35b96f89ace402bbfbd2a6846244afc2ba3f67a22","scores":[650,800],"seat":0,"seq":29,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 30, '{"at":"2026-12-31T22:02:56.172Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"8d6da4c5615ada085cf4172139fc14a585208620f4afe6f9f35130fd168f935c","roll":{"dice":[1,6,1],"link":"3806d16d9e0a675608aeb54efc5dcdc28625b64fc1d2798bcf29a832dc25c8e0","n":12},"scores":[650,800],"seat":0,"seq":30,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 31, '{"at":"2026-12-31T22:02:56.176Z","by":"PLAYER","events":[{"points":200,"turnPoints":400,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"09fb7341622f9cc9fe475161bb6c35c8a01cff31a752d0a8b73604bf21f476fc","scores":[650,800],"seat":0,"seq":31,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 32, '{"at":"2026-12-31T22:02:56.178Z","by":"PLAYER","events":[{"points":400,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"6938e6be6b6cc52fef79e448cfa81d558fb3c66e9c2dcb0b50a0b60b1acfdcda","scores":[1050,800],"seat":0,"seq":32,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 33, '{"at":"2026-12-31T22:02:56.181Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"roll","prev":"2533c079022ffca2cf8c8b3d323f47690b5458ad0ae1f98756cbe53b3228b8b3","roll":{"dice":[1,5,1,4,4,5],"link":"e7153e353cd2719318885064ebe99db027e74e924ae7c062af1c7810a94f8742","n":13},"scores":[1050,800],"seat":1,"seq":33,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 34, '{"at":"2026-12-31T22:02:56.184Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,1,5,5]},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"keep","prev":"9cf155bd036a25ce78bf0c6ffce7031e1451aab5a41cda7eb03e426830da644f","scores":[1050,800],"seat":1,"seq":34,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 35, '{"at":"2026-12-31T22:02:56.186Z","by":"PLAYER","end":{"nextLink":"9cbbabfe072f5e66c60fffc6e7251e1160a2b98b49ea34118037d2ac06f8237b","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6819771e0026","move":"bank","prev":"42ba2daaceaf4d0fc07e686489f5f610d2dc3789a8bb21ee52d67427a6c59a84","scores":[1050,1100],"seat":1,"seq":35,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 1, '{"at":"2026-12-31T22:02:56.190Z","bot":null,"match":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"e826a25bd634761a5f93aa6314d374ceaac4589bea92ea34dc4dc2bd41b3b1d3","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 2, '{"at":"2026-12-31T22:02:56.194Z","bot":null,"match":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","player":"01a2ce20-a69f-741a-bec8-15dda9a83865","prev":"28055b741a2bedbba8f4355980e4117e79dcaa69b84b07f98b72b303d2cb94d0","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 3, '{"at":"2026-12-31T22:02:56.194Z","match":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","prev":"90934ce0569bb3eb2c33933186d9e3c415bf0be3d8e6b412f3981823194f4a6a","seats":[{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2ce20-a69f-741a-bec8-15dda9a83865","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 4, '{"at":"2026-12-31T22:02:56.197Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","move":"roll","prev":"71f6e75049467ef075373b6708dd4fbc0bc98c343d4d0c48cd3ec3b102bcdbbb","roll":{"dice":[2,6,5,1,1,3],"link":"6a72b38d0ab030412f861e015a91f57c68954b45be4156f53bee1549af7a96b8","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 4, '{"at":"2026-12-31T22:02:56.329Z","by":"PLAYER","events":[{"inRing":[6],"points":6,"team":0,"type":"landed"}],"input":{},"match":"01a2ce20-a78d-73d2-a2d2-d34713511308","move":"roll","prev":"f057d263133855a75cdb56c7db28aeb671270364dd15aa33f9c09bee00b44ed7","roll":{"dice":[6,3,2,5,1,3,2,5,4,6,4,5],"link":"bbe40f320c7905c33339517cb856bb1cfc8d87acb6a1ab9922ba16de46d9e14f","n":1},"scores":[6,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 6, '{"at":"2026-12-31T22:02:58.026Z","by":"PLAYER","events":[{"dice":[4],"type":"setAside"},{"cargo":4,"type":"banked"}],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"roll","prev":"b376c561cddad3ead543f03cbd54e641c207f23b702f396097f6559ff33482f2","roll":{"dice":[4,1,3],"link":"1e94b8693f46bee418ae979e6ba7dccc69db23548c2820537b165887e01b0dc8","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 5, '{"at":"2026-12-31T22:02:56.334Z","by":"PLAYER","end":{"nextLink":"3e46a4de328deed3d8ce58e1f7b2c992e8060bb568c6cf608763c575744ca684","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,6,5,5,1],"points":23,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce20-a78d-73d2-a2d2-d34713511308","move":"roll","prev":"9c11dcec431e34e67ea6c373169ca293d3cb41928092a41cfa3722498559a0b6","roll":{"dice":[2,6,6,5,5,1,5,1,1,1,2,2],"link":"23bec96350e79e11dd8f3b11d0f4d50327ae1681195732a5b2cf60accded6964","n":2},"scores":[6,23],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:57.643Z","commitment":"8e8f3e7347594a9cea5b14a0ebbecea03ad9adbeca86c8d08990f68f54cf9b1a","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2ce20-ace4-7381-97e6-c305545abfca","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"mBbNY7B3Od5xOI2tOC-dBewN1xtbxHT3YsT_a7WKawg","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"83971e757363d4757e52c10c8c950558cc8dc1773f795da9f7be5e2664e6b44d","key":"HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M"}]}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 1, '{"at":"2026-12-31T22:02:57.648Z","bot":null,"match":"01a2ce20-ace4-7381-97e6-c305545abfca","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"6135dbc1306aafe51632388a8643de5a5633cb9c66378e6eb0cbd7441deacfc6","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 2, '{"at":"2026-12-31T22:02:57.654Z","bot":null,"match":"01a2ce20-ace4-7381-97e6-c305545abfca","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"54eedfcd67dfaf8de65a6b56ee92b3c0e92dc6bf929d5d256069bb49fce991d7","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 3, '{"at":"2026-12-31T22:02:57.654Z","match":"01a2ce20-ace4-7381-97e6-c305545abfca","prev":"84544e26c448617c1a8b13f75b8b3aabf896f34ee77aaec7d6ebd2c68f4e3cf7","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 4, '{"at":"2026-12-31T22:02:57.659Z","by":"PLAYER","input":{},"match":"01a2ce20-ace4-7381-97e6-c305545abfca","n":1,"prev":"991f313d499f87090c7e82873cf5f751c1967713ee1c70b57a9aa4ffb9aa2dd5","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 5, '{"at":"2026-12-31T22:02:57.671Z","by":"PLAYER","events":[{"inRing":[3,2,1],"points":6,"team":0,"type":"landed"}],"input":{},"match":"01a2ce20-ace4-7381-97e6-c305545abfca","move":"roll","prev":"3ca38b9c19c4575fad51bc14ddc1f8e1e2e6a862492296d6c64e1ed01da02131","roll":{"dice":[3,2,1,5,6,1,2,3,3,6,4,6],"link":"5aa4bc7e9f97e756f2d12444f80904848007ee14a447449b7d12b6ce85149f27","n":1,"witnesses":[{"link":"fcefef77d54c8245915406145afccde790e49c65bb70e578e1004c0d0f0d37cb","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ik9RVHQ2UW4xZ3R4VHdYcnp4ajVPSkxaVi0zTVQyOHpiVnFzNVFlc2xNOG8ifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NCwiaGFzaCI6IjNjYTM4YjljMTljNDU3NWZhZDUxYmMxNGRkYzFmOGUxZTJlNmE4NjI0OTIyOTZkNmM2NGUxZWQwMWRhMDIxMzEifQ._7x_vI_LgszYLzTcku2CXfy0o-2rAXAEFB3A8t-SyiNiJL-JKOvMgA65b1cpSW2fbbhlvc--GjHX5HmdBB3dAQ"}]},"scores":[6,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 6, '{"at":"2026-12-31T22:02:57.676Z","by":"PLAYER","input":{},"match":"01a2ce20-ace4-7381-97e6-c305545abfca","n":2,"prev":"638c1e1f499e6cd1c8dd1e582f86ac324c6cc3c273fde98d5c8eb2fcd381f33b","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 7, '{"at":"2026-12-31T22:02:57.682Z","by":"PLAYER","end":{"nextLink":"7235fc4f89d9fe5901c2f5095e84cb3814e0b731951ce9fd571d70f5e9460f76","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,6,6,4],"points":22,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce20-ace4-7381-97e6-c305545abfca","move":"roll","prev":"e114856c214b335b0dfabac02e3ae81cd2948ccf43a5c53a192b148f23c6d726","roll":{"dice":[2,6,2,6,6,4,4,2,4,2,2,3],"link":"6de578f59e7395a700d7c9aa953201afc4c654dcd88be182489427f88b05b399","n":2,"witnesses":[{"link":"a2e3b27c90d01ee14d81a7a4fae41097c0c8ffba7decac344047eae666594d91","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ik9RVHQ2UW4xZ3R4VHdYcnp4ajVPSkxaVi0zTVQyOHpiVnFzNVFlc2xNOG8ifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NiwiaGFzaCI6ImUxMTQ4NTZjMjE0YjMzNWIwZGZhYmFjMDJlM2FlODFjZDI5NDhjY2Y0M2E1YzUzYTE5MmIxNDhmMjNjNmQ3MjYifQ.t9cDsRVfiG1qFEaeDDY4Hs1huNiWn_b3iBLBMNuxpy-TQzmji97QCj7_VHL_IZnOkm15IaFetWgXbBFhkDDjBA"}]},"scores":[6,22],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:58.008Z","commitment":"cae91cd209484fd8b77623d1a9ebb4f7457f8232b247b36b93d782f62d2abe2d","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 1, '{"at":"2026-12-31T22:02:58.012Z","bot":null,"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","prev":"d2dca7b1a2b077c40d2369ac4fff1c8f9d30ef252ed80def63b7f6594226bae8","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 2, '{"at":"2026-12-31T22:02:58.016Z","bot":null,"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","player":"01a2ce20-ae4c-7544-a378-a8333606cd21","prev":"61008b933335160469156a80313d909f10c9fea5492c08eb11d861c666f9402f","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 3, '{"at":"2026-12-31T22:02:58.016Z","match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","prev":"0d388a93c5e10ce4b577e4434c20c6cf72a5d6cf9ec786b20af535c80554f71e","seats":[{"bot":null,"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce20-ae4c-7544-a378-a8333606cd21","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 4, '{"at":"2026-12-31T22:02:58.020Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"roll","prev":"f585d3618da99fbf02f71f605463cd9093ac7ffffba3ccb74021c4920fc72a66","roll":{"dice":[5,6,1,1,6],"link":"0a9914b05fdb9ce176516d834addf159a1d0ed7e6363f745fff65f513ca7ae06","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 5, '{"at":"2026-12-31T22:02:58.023Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"roll","prev":"42bf223ef5f93c4f8fa4c754e1b26b5e3b83bbce131dd594259af1d1666f7eb4","roll":{"dice":[6,5,3],"link":"c35a6e39ac3891d4a749b118ec0622fd46299d69749326fc6b4b0c014c8f5853","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a8bd-71e1-b88a-47a9eedd4815', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:56.575Z","commitment":"a2d000c7dc307e4523b78bd93a9b382c582326746c6aeab2a7b46179522c6022","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce20-a8bd-71e1-b88a-47a9eedd4815","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-a8bd-71e1-b88a-47a9eedd4815', 1, '{"at":"2026-12-31T22:02:56.575Z","bot":null,"match":"01a2ce20-a8bd-71e1-b88a-47a9eedd4815","player":"01a2ce20-a768-72e0-ad93-fca15759e26d","prev":"6256ee25e45edf93fd81437b59e713a1fbfacd5bce160ca7e84c3312c7305978","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:57.708Z","commitment":"dd521a83788a0ac38a74c90397a2a55cc78845f3491db12c2fe6f363c86bf9b0","diceSource":"SERVER","game":"greedy","match":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 1, '{"at":"2026-12-31T22:02:57.713Z","bot":null,"match":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","prev":"932cd777dd0d5f4c2a7e3d2a83538a44114671401049a5551518b70368b5848a","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 2, '{"at":"2026-12-31T22:02:57.716Z","bot":null,"match":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","prev":"30148ef15bb7f986e8a07d12fb6c4c50fc2fe912b234539f795df69faf1d6094","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 3, '{"at":"2026-12-31T22:02:57.716Z","match":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","prev":"9693867ea02ff295933a7d23408532014bdeab5ac943baa69c421cce5a2c9131","seats":[{"bot":null,"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 4, '{"at":"2026-12-31T22:02:57.722Z","by":"APP","events":[],"input":{},"match":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","move":"roll","prev":"a4cafe9ca3f7e2610a74378345a76183182e30395dbc10ef28dc53dfa91084ac","roll":{"dice":[5,3,1,4,3,3],"link":"43cc06d9e63457ee4347345b8fe41bba99154223d011e9a8279019dd4b2f9856","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 7, '{"at":"2026-12-31T22:02:58.028Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"roll","prev":"20f3d007d1fba70470cc6103f4f5bd48bfc3ce2aee2700e0d296d03fe1ee08e8","roll":{"dice":[3,3,5,5,6],"link":"509f4f60bc1c9e620338d544d6bc5dc1f24a3a13ed38bb6289f4fe56c240dce2","n":4},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 8, '{"at":"2026-12-31T22:02:58.031Z","by":"PLAYER","events":[{"dice":[4],"type":"setAside"}],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"roll","prev":"6f4e2ed4787c141fafbba8bbb895109c1ddb9eface68eebf60b077d7b6414c27","roll":{"dice":[4,6,4],"link":"9da414e83f30678f3847872acc462b198297d7868d942d01bc28ee65c5f784e7","n":5},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', 9, '{"at":"2026-12-31T22:02:58.036Z","by":"PLAYER","end":{"nextLink":"20311922bd25ec32fd8172c5039b6fee502c60f54fe8379de1d2e4484d95af4c","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"cargo":10,"type":"banked"},{"chips":2,"seat":1,"type":"potWon"}],"input":{},"match":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","move":"bank","prev":"35c80daaf9fd5af3252147284b7058469a8278b9d7a2e3dc41c24b33b404a960","scores":[-1,1],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:58.041Z","commitment":"0cbe5ff48e34785d0303eb3c95996816b3c35f3d1e7b48ab5e113c58e3ee44e1","diceSource":"SERVER","game":"whamee","match":"01a2ce20-ae78-7560-b0e1-76b31dc70183","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', 1, '{"at":"2026-12-31T22:02:58.044Z","bot":null,"match":"01a2ce20-ae78-7560-b0e1-76b31dc70183","player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","prev":"04475084e185fa8c983c026416a6a38ab32663cade552a473a125f5dadd365d2","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', 2, '{"at":"2026-12-31T22:02:58.049Z","bot":null,"match":"01a2ce20-ae78-7560-b0e1-76b31dc70183","player":"01a2ce20-ae4c-7544-a378-a8333606cd21","prev":"bb8e9bb3176b327b7e1adefdf12af3436984add1cd1aa5da74db4b6caabb4d76","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', 3, '{"at":"2026-12-31T22:02:58.049Z","match":"01a2ce20-ae78-7560-b0e1-76b31dc70183","prev":"99c4d9d52ac816e120758138aabc584aa921aebb62b91a00a885e01771e01fea","seats":[{"bot":null,"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce20-ae4c-7544-a378-a8333606cd21","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', 4, '{"at":"2026-12-31T22:02:58.052Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-ae78-7560-b0e1-76b31dc70183","move":"roll","prev":"3588f5ffa08c22c295afcaa0112975b4ab7d81ce82e5344da1cb47dd1999046a","roll":{"dice":[1,5,6,5,4],"link":"bf8e4b3c39f30e806a8664fd3557c79d6a5b47fe1ccf41cbec3c3eb784d5dbc4","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 0, '{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","at":"2026-12-31T22:02:58.058Z","commitment":"729d63dad6ce8acb7803634534390190384bf7539b867be675e9e4bb4458f538","diceSource":"SERVER","game":"greedy","match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 1, '{"at":"2026-12-31T22:02:58.062Z","bot":null,"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","prev":"0780dc7e7fb34bab8acb267ddecce1d0be4050d486a5e29fcac8be487e6baba4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 2, '{"at":"2026-12-31T22:02:58.066Z","bot":"CASUAL","match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","player":"01a2ce20-ae92-70d8-ac84-3c38938be9cf","prev":"f4d886c90b7fab20dc393147d0613615a06e5f23a9bd052829a4da39c71ac518","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 3, '{"at":"2026-12-31T22:02:58.069Z","bot":"EXPERT","match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","player":"01a2ce20-ae96-70a1-b9e5-8eb165ad4d34","prev":"47130c062a4165d55bcba740e479d7764f89289179aaf2b5d0777149d04a0537","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 4, '{"at":"2026-12-31T22:02:58.069Z","match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","prev":"f8ecd2dc989804812dbbb2e4a2f3e6c9ce85e9a45f4d4e65f768d086df64ea6d","seats":[{"bot":null,"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2ce20-ae92-70d8-ac84-3c38938be9cf","seedHash":null},{"bot":"EXPERT","player":"01a2ce20-ae96-70a1-b9e5-8eb165ad4d34","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 5, '{"at":"2026-12-31T22:02:58.072Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","move":"roll","prev":"af42c08f5bfc06e35c3e1f045ce83120c67e478819d1ce27af80146d5e1e8e50","roll":{"dice":[6,6,5,5,3,4],"link":"6be97f8049829637072be28cdf32d660d1dbc01b9efca187e9c5d2d1c2c39f1e","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 6, '{"at":"2026-12-31T22:02:58.076Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","move":"keep","prev":"462f7c0694275bd85c19d9431484e77a576d7803c444815d018805a156c8adaf","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 7, '{"at":"2026-12-31T22:02:58.079Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","move":"roll","prev":"8bcaa1192307b2a91b33765ee1991f7faa723d1c25ea16cd1e79422d10865fda","roll":{"dice":[4,2,3,1],"link":"76227982b53527c7d20f1706fb9be3946d1f0dcd014b29cabbe818b71cfb2e5d","n":2},"scores":[0,0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 8, '{"at":"2026-12-31T22:02:58.082Z","by":"PLAYER","events":[{"points":100,"turnPoints":200,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","move":"keep","prev":"c2603aa169cddab7459292026da0e0db38807b787112a80f8f50666c4ade65ce","scores":[0,0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', 9, '{"at":"2026-12-31T22:02:58.084Z","by":"PLAYER","events":[{"lost":200,"type":"zilched"}],"input":{},"match":"01a2ce20-ae89-743d-9b26-0472d1a68af3","move":"roll","prev":"df81f4181d8056c6032145fd3ed2b3260c29ddea18b6f09ccf0c52788feef2e9","roll":{"dice":[6,4,6],"link":"126832955feac1358c3986cfb4c63207d2423f3dd93033b0d3c69ac6dc09d803","n":3},"scores":[0,0,0],"seat":0,"seq":9,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('d1b96c1d630f1bc43b5fb431244a998ff6e0b66a3278a4aa371ac257ace7890a', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-a43d-73c4-bcfa-b502ed78adc7');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 6, true, '{0,1,3,0,1,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', 5, false, '{0,0,0,0,1,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', 4, true, '{1,0,1,2,2,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', 6, true, '{3,1,0,1,3,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', 6, true, '{9,7,2,6,3,9,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', 6, true, '{1,1,1,2,1,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 7, false, '{8,7,4,4,6,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 4, true, '{2,1,1,0,1,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', 35, false, '{14,8,11,11,9,10,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', 5, false, '{5,5,2,2,6,4,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 6, true, '{5,3,2,4,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 4, true, '{1,0,3,1,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 7, false, '{2,7,4,4,1,6,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{51,41,34,37,36,41,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2ce20-a66a-754d-9827-059508e12680', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', '{01a2ce20-a5af-73ac-b647-b95fc2e9ea11}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '469310a4-7e58-4487-9ac1-6bb0165f8701', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2ce20-a24b-71de-a1d1-7119bdb456cf"', '2026-12-31 22:02:54.917+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'f27be314-bf41-4a36-b888-64f67f101b62', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2ce20-a26d-7476-961a-8fde0e4a309f"', '2026-12-31 22:02:54.955+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'fbb151fb-0093-4b24-83ed-f4cabc6315ef', 'iTlvRDUOB5VRtqEypjbnEjbN_Z_WuHiUGM1thox08JY', NULL, NULL, NULL, '"01a2ce20-a285-74a8-9036-afa231359aef"', '2026-12-31 22:02:54.973+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'c0032aff-7669-4e85-839e-2d35aaf3df40', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 0, 0, NULL, '2026-12-31 22:02:55.046+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '0626d987-7ca8-4d97-b3d8-5fafe32d5b9b', 'qM_Z9qC97yQzEz9MJQAMRJa-OftpIVrd_MdA1q0ZYfE', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 1, 1, NULL, '2026-12-31 22:02:55.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'fef97d4a-97b0-4c71-a70c-d42d4e7cbe66', 'iQkLG4X3UW1Lyaf5GtG3prgC_0JKCdCLtXxT0GYOo1g', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 2, 3, NULL, '2026-12-31 22:02:55.066+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '786a457c-4148-43f6-8fd1-fbc8718216e3', 'J9ph8G4pUh9c1neTyfBNyjct2sVWij2YvB3C1DMmsrQ', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 4, 4, NULL, '2026-12-31 22:02:55.074+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'c358feef-dc50-4498-a313-3d8b38bcb8fa', 'qzYwzrJDj_idJ8H63GPd8o9W5t70kqCfN9XkNo4abvQ', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 5, 5, NULL, '2026-12-31 22:02:55.081+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '0ee6b10b-65a9-4d38-a486-2fc58b3fa4a9', 'po_Yp6PB8_i2bnuoMyBOv7rqQhO6_c8HzetRyjznG3M', '01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', 6, 6, NULL, '2026-12-31 22:02:55.088+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '700d132b-5f2f-474d-a9c4-427e36b0d222', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 0, 0, NULL, '2026-12-31 22:02:55.099+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '01ce46c2-0bba-4d53-a30b-1dcb4d19dfd6', '44pDDfOZDT3SqWt1AJscWjTwKyn3q_lMtTbT7c1AN64', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 1, 1, NULL, '2026-12-31 22:02:55.105+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '25979243-d74d-4455-94a1-7da7cfb63017', 'Pdu9nePiGDzrx51pLfP7JcSX3SbQI9OnMKfIyrzmRyg', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 2, 3, NULL, '2026-12-31 22:02:55.11+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '6cdff6af-bfad-4a0c-976a-14fb0c845692', 'eFID3jDaM1dBRzVIBHqKuvRhHCHYy6NaYp2oFya_I7A', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 4, 4, NULL, '2026-12-31 22:02:55.118+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '4f0a44a3-03b0-44c2-936d-b1f1ead594ec', 'eFID3jDaM1dBRzVIBHqKuvRhHCHYy6NaYp2oFya_I7A', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 5, 5, NULL, '2026-12-31 22:02:55.125+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'f69acaa6-6446-4b72-9487-b1c0d7abb87d', 'eFID3jDaM1dBRzVIBHqKuvRhHCHYy6NaYp2oFya_I7A', '01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', 6, 6, NULL, '2026-12-31 22:02:55.14+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'ecd57d71-b826-43e6-ba96-f1e6cf0921bb', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce20-a330-702c-8563-1379b34e0a6e', 0, 0, NULL, '2026-12-31 22:02:55.154+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '0a9b706f-a596-42e6-96a1-3a356c8290d2', 'esOlu1Fzy3oT6YzgKImE7IYd2EDHgbL2I0Sa_37xP9o', '01a2ce20-a330-702c-8563-1379b34e0a6e', 1, 1, NULL, '2026-12-31 22:02:55.159+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '104b4784-3d0f-4702-8b57-b07c0418330f', 'SrqYMqXEJElvl3Dd-_MGtHei4np_cndy_rKek6Z-Blc', '01a2ce20-a330-702c-8563-1379b34e0a6e', 2, 3, NULL, '2026-12-31 22:02:55.162+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '85a95fe1-5a6b-4ab3-85d9-29e35345324b', '_xBS2r8fDaoifqUhilQgZ3pWZzXYC24VQLXfO6mNnr0', '01a2ce20-a330-702c-8563-1379b34e0a6e', 4, 4, NULL, '2026-12-31 22:02:55.168+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '45849d19-a784-417a-be3e-4d522ab0d927', '_xBS2r8fDaoifqUhilQgZ3pWZzXYC24VQLXfO6mNnr0', '01a2ce20-a330-702c-8563-1379b34e0a6e', 5, 5, NULL, '2026-12-31 22:02:55.173+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '648c49ce-be2f-488c-a135-d02858ada2ed', '_xBS2r8fDaoifqUhilQgZ3pWZzXYC24VQLXfO6mNnr0', '01a2ce20-a330-702c-8563-1379b34e0a6e', 6, 6, NULL, '2026-12-31 22:02:55.177+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'a6beba85-4f24-4039-bddd-65883ede4922', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 0, 0, NULL, '2026-12-31 22:02:55.184+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'e0f85fda-c9f6-442a-8cb3-5661f631cbc8', 'iKXnt8BuUX9KlpWdTFxafPWufQzKtJW_Rr1IMbvCicY', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 1, 1, NULL, '2026-12-31 22:02:55.188+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '30dc70a3-ab2d-408b-9ab6-013a8ba6f813', '1a6wjN2gxxRaLZP3a_IoiqOuoXKbV1XBXHWlUUr-nJw', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 2, 3, NULL, '2026-12-31 22:02:55.192+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '6fc1cf29-4285-4546-be00-09f09c50796c', 'Xo4PpAI4p_nM2SvHUU59jLrUjUEBvBBqONQXeCvtT4s', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 4, 4, NULL, '2026-12-31 22:02:55.197+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'dd57d476-d39d-40b4-abb6-db8b302748a2', 'Xo4PpAI4p_nM2SvHUU59jLrUjUEBvBBqONQXeCvtT4s', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 5, 5, NULL, '2026-12-31 22:02:55.201+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '97ab578b-9c6b-44da-9438-8cd2adeb716b', 'Xo4PpAI4p_nM2SvHUU59jLrUjUEBvBBqONQXeCvtT4s', '01a2ce20-a34e-747d-8bfe-bad62f3cab70', 6, 6, NULL, '2026-12-31 22:02:55.205+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '8474a117-9b3f-43bd-bc3b-9c5003c23c6c', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2ce20-a36a-7365-bfc2-f177654e477a', 0, 0, NULL, '2026-12-31 22:02:55.212+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '020763a9-41c3-4234-b100-306ab11da524', 'PL1c8Z7CfGN0RIS5XXcMZBfd1KI46z_QX0z4DCfj_4Y', '01a2ce20-a36a-7365-bfc2-f177654e477a', 1, 1, NULL, '2026-12-31 22:02:55.216+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'ecb25499-c53c-4fbd-bcb2-e23edbe774e8', 'MhqqTHLzi2Z6i1C3M6D6s7IECAUV9mJoxEEq3WuXIMU', '01a2ce20-a36a-7365-bfc2-f177654e477a', 2, 3, NULL, '2026-12-31 22:02:55.219+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '06f4b68f-29d6-485c-9946-003304fa4277', 'xxeCS4mDjLq_gpEDTbYigXFQEbffGF69qnRPgsODfRg', '01a2ce20-a36a-7365-bfc2-f177654e477a', 4, 4, NULL, '2026-12-31 22:02:55.224+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '88111555-4d31-473d-a88f-7751b385f1fd', 'eDkviNbPaZIYGNhoVzngTtu_YwqZrShNVEIpCT-aqd4', '01a2ce20-a36a-7365-bfc2-f177654e477a', 5, 5, NULL, '2026-12-31 22:02:55.232+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '271e234f-225b-4646-b31c-bc71bf37d84c', 'xxeCS4mDjLq_gpEDTbYigXFQEbffGF69qnRPgsODfRg', '01a2ce20-a36a-7365-bfc2-f177654e477a', 6, 6, NULL, '2026-12-31 22:02:55.238+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '7b97fe9f-51fa-4ff0-9288-b3b84bba13f5', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2ce20-a38a-758d-b3ef-e4351a216cd4', 0, 0, NULL, '2026-12-31 22:02:55.246+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'a6293d12-4925-45f8-83c7-4aaa87ef0743', 'tDA0_vMOnP-11hyMky50HHcab6_5pZo8k78xLkuXZ_w', '01a2ce20-a38a-758d-b3ef-e4351a216cd4', 1, 1, NULL, '2026-12-31 22:02:55.254+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'bef32495-79db-4a4c-8b04-9c1e6e48cf4c', 'cVU7bED8l4E04MgtyKkIlmByH1nimBLZCOadBI0CA0s', '01a2ce20-a38a-758d-b3ef-e4351a216cd4', 2, 3, NULL, '2026-12-31 22:02:55.261+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'ce9cde24-0756-4310-9792-e3f20311974d', 'OwM9oYuBDcYJqYyWH9Ck21sr0WETl7SxRxGEPuR81cc', '01a2ce20-a38a-758d-b3ef-e4351a216cd4', 4, 4, NULL, '2026-12-31 22:02:55.264+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '1e48446b-d4f0-464b-bc23-275885a57e0f', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 0, 0, NULL, '2026-12-31 22:02:55.272+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '7e10f448-2f66-4b9e-ae4a-83d306636037', 'xNCp677-ZJUc9rD1xM-LVX4o1CjfNiemNCb8ZGAYRis', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 1, 1, NULL, '2026-12-31 22:02:55.277+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '7a5fa428-9268-4bc5-957b-8f6e7bf5a6ef', 'jaVdUK2aL7FjWGh03W7ZAqJGgd0Ml09XmISVe2cDVc4', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 2, 3, NULL, '2026-12-31 22:02:55.28+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '6a77049e-5c3f-4e9f-a0fa-2c75302855bd', 'tuhsy82_aB85T7WVVOwXM6RL8067_RfxCb3rao256fU', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 4, 4, NULL, '2026-12-31 22:02:55.284+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'e1706c6b-bef8-4c3f-a381-1c1d57e66a05', 'nX1vNhygR-B0prE3Fh3HheDjIP2i-EcmTRlG3qgBqJQ', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 5, 5, NULL, '2026-12-31 22:02:55.292+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '5755c26d-f04d-4f6c-9b58-941dc5c69091', 'gH7ajDbJ1LPHqDFqQ_6Ilqy6SZTfcr-SMVi5Wsi6Pr0', '01a2ce20-a3a7-7222-a7f4-6cea0a102a23', 6, 6, NULL, '2026-12-31 22:02:55.295+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '2c31e62a-020d-4fa5-8aa2-d11e41ade42c', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 0, 0, NULL, '2026-12-31 22:02:55.299+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'dfcfe97f-f14d-4fa4-8da4-a382a70b2d36', 'GlDez8pdglsyEZfRGAMtfH1NzlSuRoKtzVAALEiq6XA', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 1, 1, NULL, '2026-12-31 22:02:55.303+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '4a34ee10-bc46-43bd-b6ea-bf6045edd633', 'hyPj6hq2z4No0CEdq9lvTKjIG2vv2ZAAaXFckeBwq-k', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 2, 3, NULL, '2026-12-31 22:02:55.305+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '981e235f-608b-4654-ac2e-ce35586b96bd', 'xbV_8iuQoech_gVARwZzN5Dch8uPt4869oDTlGRZhIE', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 4, 4, NULL, '2026-12-31 22:02:55.308+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '9051e119-923d-4ce7-b8d5-289aa054e9d0', 'FJiQhB84rPMmYlv8B2HQib3hNpGoFKTFsSOxwbV21PY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 1, 1, NULL, '2026-12-31 22:02:56.085+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '780b0f5f-ec57-41fd-b605-1a649bbcdcba', 'iupeoG5yPNdqztax8BuEtElWNk87BewAt1NhWUBT9t0', '01a2ce20-a6be-704c-a4e1-6819771e0026', 2, 3, NULL, '2026-12-31 22:02:56.089+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'c2ab041f-bed9-4750-ba22-2d2d10319431', 'xbV_8iuQoech_gVARwZzN5Dch8uPt4869oDTlGRZhIE', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 5, 5, NULL, '2026-12-31 22:02:55.312+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '9f8defa2-acfc-4768-8b51-f8fddfb5c4d3', 'xbV_8iuQoech_gVARwZzN5Dch8uPt4869oDTlGRZhIE', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 6, 6, NULL, '2026-12-31 22:02:55.315+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '4ce1b52b-ac33-4d07-aaf7-6255e35ff431', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce20-a3d6-738f-938c-c179d260a3da', 0, 0, NULL, '2026-12-31 22:02:55.32+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '7d1d0fbf-d2cf-45bb-b1d7-1d5b3699545c', '9UMd5473KBlMzokHr69gOPvovTY6aNej3HTF1sb8cmE', '01a2ce20-a3d6-738f-938c-c179d260a3da', 1, 1, NULL, '2026-12-31 22:02:55.323+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '5cf91352-02eb-4ad9-853d-2a88a1dcea71', 'pCD0rCMRjuuh0S4yDBFSQltt8vVlJL_PFc_bSYwvvao', '01a2ce20-a3d6-738f-938c-c179d260a3da', 2, 3, NULL, '2026-12-31 22:02:55.325+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'be88f650-74fa-446e-b8f0-b45e9d524bda', 'fmhpFjB_ISVdImGVFFfejhZ-KYkTsgYBQREbE1MniYs', '01a2ce20-a3d6-738f-938c-c179d260a3da', 4, 4, NULL, '2026-12-31 22:02:55.329+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '40af79cc-57ad-4790-aefb-47eab2bf342e', '5UCPgfIJw-SqFd0MGf5OmmP4YqA70TTSG2XRXobisp4', '01a2ce20-a3d6-738f-938c-c179d260a3da', 5, 5, NULL, '2026-12-31 22:02:55.332+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'f847c23f-67a4-447c-9831-ac654e58d922', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce20-a3e7-776d-97a2-4158cb0f5281', 0, 0, NULL, '2026-12-31 22:02:55.337+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '90a17cc8-4d98-4f92-bdd0-613f786f8af6', '52X4y_PkdqbybXrdCVB_6nHr66PKqQBrSpKfiJnetZ8', '01a2ce20-a3e7-776d-97a2-4158cb0f5281', 1, 1, NULL, '2026-12-31 22:02:55.34+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'b86c5c9a-9b2f-4fd2-9845-11bae39cddc7', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2ce20-a3f2-7253-bb92-74a541fc95ca","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T22:02:55.346Z","revokedAt":null}', '2026-12-31 22:02:55.345+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'c7cdd4b7-2fe0-4fb2-b9c7-c6fcb7088348', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2ce20-a43d-73c4-bcfa-b502ed78adc7"', '2026-12-31 22:02:55.42+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '20c281fd-3a63-442d-a17d-110044fdb3ff', 'k9XgqYdr1QV9G6y5wsjPvv_-NoFHWOmjfVs5iMfUPoY', NULL, NULL, NULL, NULL, '2026-12-31 22:02:55.431+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'bac26af2-3906-4784-bd33-b156dd1bca2f', 'DqX0lsnK9kkwxBBnvmzggFt1NazS5T4ux8BsisNpCrQ', NULL, NULL, NULL, NULL, '2026-12-31 22:02:55.463+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'a3a30473-b408-4c59-ba85-efa6fbc405bc', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 22:02:55.493+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'dc8b05e5-476c-4316-b738-8ba2b95b099d', 'OwDIHWjJDmfAzpLkP961d8ANUkYW_7PkC7Qw0xWNVIk', NULL, NULL, NULL, '"01a2ce20-a4ab-7667-bb6d-57d9396454e2"', '2026-12-31 22:02:55.527+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '1dd6bee7-72ef-4b1c-85f2-16c4a5b1538c', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 0, 0, NULL, '2026-12-31 22:02:57.71+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'fae8369f-04dc-44e9-bd34-4cbe2df14a4d', 'Ncy1jTSeemwq9QGOgjojzefmrw1UphX7tMe-pnQIMPY', '01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 1, 1, NULL, '2026-12-31 22:02:57.714+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '84e7fb37-b01e-430c-b1ae-8ec27bc9081b', 'Wfv7Cm6ODy6Qsiu3FRiDk47oLuhd3h8bVPsMGNxjdyM', '01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 2, 3, NULL, '2026-12-31 22:02:57.717+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'retry-0', 'TaS8AJya8fTpnTvXbc5tOWRpyWcmb58oB4JZoX34njU', '01a2ce20-ad2b-7235-9eee-64ea22c06bc5', 4, 4, NULL, '2026-12-31 22:02:57.724+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '4bef15a7-467b-41ee-b4c3-dded1b7df29c', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2ce20-a403-725b-b034-4f7a06375c83","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T22:02:55.363Z","revokedAt":null}', '2026-12-31 22:02:55.36+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '813d5c94-8823-4cc7-a76f-6624d1f96bce', 'mxBq_eIeS6mt3XzcZxtZgUU0qDTqPoY_CcDWXbX88DQ', NULL, NULL, NULL, '{"id":"01a2ce20-a403-725b-b034-4f7a06375c83","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T22:02:55.363Z","revokedAt":"2026-12-31T22:02:55.392Z"}', '2026-12-31 22:02:55.387+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '97a09879-f507-44cd-b90b-1f189b40b6df', '4WeHN8DZ7I-9FvuJYQ9RBxWr8oukTQdEVb4C7yDhDiY', '01a2ce20-a3c2-71d7-91fe-b2e26df9020f', 7, 7, NULL, '2026-12-31 22:02:55.646+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '572e5b33-b856-4f45-826f-d21517789afd', 'ZTVqPyta2QZwm_3e7hEtatCcBkwARJ-1-mZe5uaAQfY', NULL, NULL, NULL, '"01a2ce20-a579-753a-8005-aa5edc735100"', '2026-12-31 22:02:55.728+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '84714d40-ffa5-485a-a61c-652cf93b8583', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2ce20-a596-71e3-9c82-7aeb1215f3e8","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:02:55.765Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:02:55.768+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '19d5ead9-7bde-40f1-a25f-c0acf8f38870', 'wChgwWIqOWSl1bSWcaoTFVhIrOb7XD1iWW_DXfv3Qs8', NULL, NULL, NULL, '[{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 22:02:55.794+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '5b234dbd-43a7-48f5-b858-8dd511545090', 'PpIRwGobVF8m01prNvM3xQxGTdyBqFPalVPFK0teFk4', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce20-a630-75a6-94c4-c9006c531ea0","round":1,"label":"1","entrantIds":["01a2ce20-a5af-73ac-b647-b95fc2e9ea11","01a2ce20-a5af-73ac-b647-c4ba21762e32","01a2ce20-a5af-73ac-b647-cbe719edf233"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce20-a630-75a6-94c4-cc260016cee5","round":1,"label":"2","entrantIds":["01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","01a2ce20-a5af-73ac-b647-c109934f4e5a","01a2ce20-a5af-73ac-b647-cfec4af161ae"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:02:55.923+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '6098971f-360e-4b68-9e3e-08e5e66549a2', 'kvoFo2jIRsiWpRoBbTrzIfxFfeiMj07lAoF3ppNezts', NULL, NULL, NULL, '{"id":"01a2ce20-a630-75a6-94c4-c9006c531ea0","round":1,"label":"1","entrantIds":["01a2ce20-a5af-73ac-b647-b95fc2e9ea11","01a2ce20-a5af-73ac-b647-c4ba21762e32","01a2ce20-a5af-73ac-b647-cbe719edf233"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:02:55.942+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'f08c39a2-0628-43d5-93d0-ef92d1198082', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 4, 4, NULL, '2026-12-31 22:02:56.093+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '40ce8e6a-ce3c-4233-b2fa-010aa85fc7eb', '2-kZIgR_xg0M51_vbA4AMoaI73BmXlB5z_COBiBSEyY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 5, 5, NULL, '2026-12-31 22:02:56.096+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '87a67e8c-6f39-4a53-b295-1bcb47f16041', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 6, 6, NULL, '2026-12-31 22:02:56.099+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'a65d5586-28b9-480c-9cb4-0ecb6d9a15ee', '5H5RWNfljjQKZSfUPvQVF2RZjfRUEbDoG_q8OCOTpM8', '01a2ce20-a6be-704c-a4e1-6819771e0026', 7, 7, NULL, '2026-12-31 22:02:56.102+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '9f95ed76-c8ce-45af-beb4-31732256ce46', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 8, 8, NULL, '2026-12-31 22:02:56.105+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'da63edc0-6582-43af-8e62-7a19b86b8796', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 9, 9, NULL, '2026-12-31 22:02:56.107+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '6b5f6c4f-4539-4488-9595-7234b74c289b', 'MNQCNYBT-W4lAGzofi_x8BsA75DEtCZLGGk8UnYzOOU', NULL, NULL, NULL, '{"id":"01a2ce20-a630-75a6-94c4-cc260016cee5","round":1,"label":"2","entrantIds":["01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","01a2ce20-a5af-73ac-b647-c109934f4e5a","01a2ce20-a5af-73ac-b647-cfec4af161ae"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:02:55.954+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '42a372f0-c191-4c45-b10c-94a6d6d38e72', 'Oec6QjeoAiQER6nTC0O4DbLYCW0tL4jP70bhqPn5YP0', NULL, NULL, NULL, '{"id":"01a2ce20-a630-75a6-94c4-c9006c531ea0","round":1,"label":"1","entrantIds":["01a2ce20-a5af-73ac-b647-b95fc2e9ea11","01a2ce20-a5af-73ac-b647-c4ba21762e32","01a2ce20-a5af-73ac-b647-cbe719edf233"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:02:55.968+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '188c9d2a-e6b9-4898-ac19-cb68d96a9c3e', 'rf8mI-cVgqEPoZ-UGccf56_N-Ww5z6lHbYOj4-QqERk', NULL, NULL, NULL, '{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2ce20-a66a-754d-9827-024c512396b9","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:02:55.98+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '97458f39-7768-4c4e-9203-b1ad1f7af1f7', 'PpIRwGobVF8m01prNvM3xQxGTdyBqFPalVPFK0teFk4', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2ce20-a687-710f-afb5-14786af667e3","round":2,"label":"1","entrantIds":["01a2ce20-a5af-73ac-b647-c109934f4e5a","01a2ce20-a5af-73ac-b647-cfec4af161ae","01a2ce20-a5af-73ac-b647-b95fc2e9ea11"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-c109934f4e5a","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cfec4af161ae","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-b95fc2e9ea11","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce20-a687-710f-afb5-1b60036465b7","round":2,"label":"2","entrantIds":["01a2ce20-a5af-73ac-b647-c4ba21762e32","01a2ce20-a5af-73ac-b647-cbe719edf233","01a2ce20-a5af-73ac-b647-bcbab9ee1ea2"],"matchId":null,"seats":[{"entrantId":"01a2ce20-a5af-73ac-b647-c4ba21762e32","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-cbe719edf233","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a5af-73ac-b647-bcbab9ee1ea2","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:02:56.009+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '19c2d23f-54eb-4276-8729-1046ff54d837', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:02:56.024Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:02:56.025+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'b36c44af-1202-4fc2-9308-8be846989647', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2ce20-a69f-741a-bec8-15dda9a83865"', '2026-12-31 22:02:56.03+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'ea6c9cd0-b9ee-45f4-aa79-5c3cc025ed7c', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2ce20-a6a9-7065-bcde-b0f314c6b28c"', '2026-12-31 22:02:56.04+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'ce2e36c4-29fb-4d21-9a8b-fe3a9d333baf', '9mreHoyljobuW8dWVbyimd2-WVE4Gw2aUqL5r8cH350', '01a2ce20-a6be-704c-a4e1-6819771e0026', 10, 10, NULL, '2026-12-31 22:02:56.11+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '37a0199f-4b11-4fb5-b754-6f1c0a81918a', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 11, 11, NULL, '2026-12-31 22:02:56.113+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '465729e9-7524-4936-9622-b3dfa47f22a8', '9mreHoyljobuW8dWVbyimd2-WVE4Gw2aUqL5r8cH350', '01a2ce20-a6be-704c-a4e1-6819771e0026', 12, 12, NULL, '2026-12-31 22:02:56.115+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'd533613f-bd7b-4138-b78b-2f3092b6092b', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 13, 13, NULL, '2026-12-31 22:02:56.118+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '56a8afe8-cd30-43f7-b505-4e9f5a57a8c6', 'MAk5_GIFjkarmbL1a5solOg5Cnj8q_77lFDMjpd7M8A', NULL, NULL, NULL, '[{"id":"01a2ce20-a6b4-7451-a8a9-23005ffdbb02","name":"Zoë","formerNames":[],"playerId":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a6b4-7451-a8a9-257d395daddc","name":"O’Brien","formerNames":[],"playerId":"01a2ce20-a26d-7476-961a-8fde0e4a309f","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a6b4-7451-a8a9-28511425641f","name":"Gus","formerNames":[],"playerId":"01a2ce20-a69f-741a-bec8-15dda9a83865","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce20-a6b4-7451-a8a9-2c36a069c1e2","name":"Hal","formerNames":[],"playerId":"01a2ce20-a6a9-7065-bcde-b0f314c6b28c","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 22:02:56.053+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'a45865ec-db1e-492b-b54f-ed38e78a54c3', '3P8t87IyNzipBkO6beLUdqOVxDmqDNgebSvlVCt5r0c', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce20-a6be-704c-a4e1-6243712988dd","round":1,"label":"1","entrantIds":["01a2ce20-a6b4-7451-a8a9-23005ffdbb02","01a2ce20-a6b4-7451-a8a9-2c36a069c1e2"],"matchId":"01a2ce20-a6be-704c-a4e1-6819771e0026","seats":[{"entrantId":"01a2ce20-a6b4-7451-a8a9-23005ffdbb02","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a6b4-7451-a8a9-2c36a069c1e2","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce20-a6be-704c-a4e1-653d5f8a33bb","round":1,"label":"2","entrantIds":["01a2ce20-a6b4-7451-a8a9-257d395daddc","01a2ce20-a6b4-7451-a8a9-28511425641f"],"matchId":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","seats":[{"entrantId":"01a2ce20-a6b4-7451-a8a9-257d395daddc","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce20-a6b4-7451-a8a9-28511425641f","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:02:56.067+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'df5f8fa6-8a07-4576-a3f7-c0b6185fc6b9', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2ce20-a74f-719f-83dc-76bfe1240369","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T22:02:56.207Z","endedAt":null},"createdAt":"2026-12-31T22:02:56.207Z","closedAt":null}', '2026-12-31 22:02:56.203+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '7e6f7bdc-87d0-497d-aaa3-b82a6e43610f', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2ce20-a768-72e0-ad93-fca15759e26d"', '2026-12-31 22:02:56.23+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'c139dc00-93ba-4856-9192-81cc4d4b5f08', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2ce20-a774-7200-946d-961426389ad6"', '2026-12-31 22:02:56.242+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', '3f5c55c2-60c7-48ca-8727-dccc8f6c7546', 'wDeHvf7wA_WfVEdHrCEmiXWBvJJcqslYNSIF-w_RACk', '01a2ce20-a78d-73d2-a2d2-d34713511308', 0, 1, NULL, '2026-12-31 22:02:56.272+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', '7fbec694-1b51-4a2c-a57e-1c8fcb7ef605', 'wDeHvf7wA_WfVEdHrCEmiXWBvJJcqslYNSIF-w_RACk', '01a2ce20-a8bd-71e1-b88a-47a9eedd4815', 0, 1, NULL, '2026-12-31 22:02:56.576+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '4e121f39-d5ae-4dc6-8a7f-9637f06586cd', '9mreHoyljobuW8dWVbyimd2-WVE4Gw2aUqL5r8cH350', '01a2ce20-a6be-704c-a4e1-6819771e0026', 14, 14, NULL, '2026-12-31 22:02:56.121+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '78c241d0-faf8-413c-ac0d-1b2a512bdcc1', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 15, 15, NULL, '2026-12-31 22:02:56.123+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '83889c0c-6280-47e0-bea7-b6b28123f6e2', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 16, 16, NULL, '2026-12-31 22:02:56.127+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'd15cceba-9620-4cbf-9ec7-7217ffa79183', '2-kZIgR_xg0M51_vbA4AMoaI73BmXlB5z_COBiBSEyY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 17, 17, NULL, '2026-12-31 22:02:56.138+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'a41016da-3f53-4da9-b611-a6f6cf6016f5', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 18, 18, NULL, '2026-12-31 22:02:56.141+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '9a064393-dcf7-4175-9079-44649d354a77', '9mreHoyljobuW8dWVbyimd2-WVE4Gw2aUqL5r8cH350', '01a2ce20-a6be-704c-a4e1-6819771e0026', 19, 19, NULL, '2026-12-31 22:02:56.144+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '590b4b28-f288-47b7-adfb-23794ad1b0e7', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 20, 20, NULL, '2026-12-31 22:02:56.147+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '36718333-da87-457f-bc30-2f960f75d22b', 'r9egpoHaPW0Eu3-vMLXeHrCBS0FwCrG8jCZ0Q8AuxCY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 21, 21, NULL, '2026-12-31 22:02:56.149+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '2d18180c-17b1-4eb3-b476-33927cc2025b', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 22, 22, NULL, '2026-12-31 22:02:56.152+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'ec9a77ff-f4fe-4aeb-b5d7-bc94b31d3cae', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 23, 23, NULL, '2026-12-31 22:02:56.155+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '988651d9-9f94-4fdc-b74a-385cfeadc572', 'fuba9E_YjlRWQ3rKKyStlOPygn0BiP4kFBLlUzlc7mM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 24, 24, NULL, '2026-12-31 22:02:56.158+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'e71dfba8-befb-4095-abca-0d86497b7c5c', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 25, 25, NULL, '2026-12-31 22:02:56.16+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '6d2b27b0-3baa-497c-8d7e-89758444af87', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 26, 26, NULL, '2026-12-31 22:02:56.163+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '9cbae2b8-4597-4c1c-8760-7569d945ec87', '2-kZIgR_xg0M51_vbA4AMoaI73BmXlB5z_COBiBSEyY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 27, 27, NULL, '2026-12-31 22:02:56.165+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '3fe4fc0c-9e90-4b92-b859-aa3160b7812e', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 28, 28, NULL, '2026-12-31 22:02:56.167+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '8d63b050-10f2-42f9-a0d3-05c2b79741d4', 'r9egpoHaPW0Eu3-vMLXeHrCBS0FwCrG8jCZ0Q8AuxCY', '01a2ce20-a6be-704c-a4e1-6819771e0026', 29, 29, NULL, '2026-12-31 22:02:56.169+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '87e0a15f-b950-40c2-b7f5-3d36b2c62e88', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 30, 30, NULL, '2026-12-31 22:02:56.173+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'bbe5cd29-5b3a-4787-8f68-0b913f22047b', '5H5RWNfljjQKZSfUPvQVF2RZjfRUEbDoG_q8OCOTpM8', '01a2ce20-a6be-704c-a4e1-6819771e0026', 31, 31, NULL, '2026-12-31 22:02:56.177+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '0f377cf9-ca89-4f32-a6ce-968f3ba31351', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 32, 32, NULL, '2026-12-31 22:02:56.18+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'd43db5fb-5659-4df8-9030-2a0ef645f3d2', 'wcj9prt_lTqIBWGcL42JlhtALmv_wVBo3LFPWKTwrLU', '01a2ce20-a6be-704c-a4e1-6819771e0026', 33, 33, NULL, '2026-12-31 22:02:56.182+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '28b8af6a-76e6-4009-b915-6a152739c17e', 'ItRgoBMpP4QM3XtixFd7Shh3oGkReUGZiqt7iOl-vqc', '01a2ce20-a6be-704c-a4e1-6819771e0026', 34, 34, NULL, '2026-12-31 22:02:56.185+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '0f9e522a-331b-4884-92e1-b60bd73f3ca6', '-aIpuB9usw9uxlFXeAfPc78jsofqhd0CYUyeZQqIXRM', '01a2ce20-a6be-704c-a4e1-6819771e0026', 35, 35, NULL, '2026-12-31 22:02:56.188+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '48da35e9-f93e-479f-b6a5-f1b6d369131b', '_iNeiO9_hAtZVofPgpF5kTXszeSs3Ugoh5kGIMXelro', '01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 1, 1, NULL, '2026-12-31 22:02:56.191+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a69f-741a-bec8-15dda9a83865', '6c058880-2ffd-4d76-94d7-800456cfb0a2', 'kobZjnQP0rzl8okhxY7qknREBYdYGd7L0vovEAyuTss', '01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 2, 3, NULL, '2026-12-31 22:02:56.195+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'ec887917-0a46-4bdb-8b6a-62c27847f061', 'G8c_1Lr1QvKhu1iex9oWr93kVFMHu2eAdj7esO3ouLU', '01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', 4, 4, NULL, '2026-12-31 22:02:56.198+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', '3fc00cd0-3a73-4bc8-847f-bd0febbe0c99', 'Kn8BEV7-IaCwzYjQy4mWajE1_J61QawpduY91R_pbuk', '01a2ce20-a78d-73d2-a2d2-d34713511308', 4, 4, NULL, '2026-12-31 22:02:56.33+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a774-7200-946d-961426389ad6', 'b7ba964d-4552-428a-b0b0-e9ba57153450', 'Kn8BEV7-IaCwzYjQy4mWajE1_J61QawpduY91R_pbuk', '01a2ce20-a78d-73d2-a2d2-d34713511308', 5, 5, NULL, '2026-12-31 22:02:56.336+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '6194ce20-4f05-4aca-afae-58649fc7edbf', 'slBg-Q2UYhfmx49f_Yg1tYxIZEkKasXEMPn_sbSx-JA', '01a2ce20-ace4-7381-97e6-c305545abfca', 0, 0, NULL, '2026-12-31 22:02:57.644+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '8f481ab8-738d-4972-bd88-efd791d3d026', 'ZT3yxFu2b9fC7DkJSrkfQLKQCn8jy48xiIblf8aTjo4', '01a2ce20-ace4-7381-97e6-c305545abfca', 1, 1, NULL, '2026-12-31 22:02:57.649+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '4cabbe2c-f49b-4da0-8221-949a0d447890', '8ZGi_aNVP2s4epyk8ZNxkzHuDy8M_C3ygbgdl4FQ4Pc', '01a2ce20-ace4-7381-97e6-c305545abfca', 2, 3, NULL, '2026-12-31 22:02:57.656+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '8cecb2ad-64e1-4fc4-95af-245fdd1e4579', 'PWZA_HrqWwuh9yqTtqOThiK4mzNXXjpyP05QDLAgrzg', '01a2ce20-ace4-7381-97e6-c305545abfca', 4, 4, NULL, '2026-12-31 22:02:57.661+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'd1f09d51-84c1-4478-a9e0-df97252bb5ac', 'PWZA_HrqWwuh9yqTtqOThiK4mzNXXjpyP05QDLAgrzg', '01a2ce20-ace4-7381-97e6-c305545abfca', 6, 6, NULL, '2026-12-31 22:02:57.678+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'cb8f8901-9067-4b37-96b4-811c6cde3e01', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 0, 0, NULL, '2026-12-31 22:02:58.009+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '38153859-8b75-4c8c-bb40-a9367587e309', '8frocZ1-urhfL81Vbr0ejESVP_S8-0VY6crl74JZzH4', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 1, 1, NULL, '2026-12-31 22:02:58.013+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', '9e7bd1c1-68c3-4818-b98d-784f87fc0f40', 'znlzavh_fP1FILCTTvKlxRYhVzb7lUxmizsZ4tEuZNE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 2, 3, NULL, '2026-12-31 22:02:58.017+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'b54cf992-2f46-4c29-b0a1-dab4869e3400', '6NAExCRY8f73EpY5pYurIiJdQtZOaGuaTPjCfIOYFgE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 4, 4, NULL, '2026-12-31 22:02:58.021+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '0e7855b3-227e-495a-a75d-8128c0c5453c', '6NAExCRY8f73EpY5pYurIiJdQtZOaGuaTPjCfIOYFgE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 5, 5, NULL, '2026-12-31 22:02:58.024+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '9177fdf3-af21-4aa6-9fac-ba580be45581', '6NAExCRY8f73EpY5pYurIiJdQtZOaGuaTPjCfIOYFgE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 6, 6, NULL, '2026-12-31 22:02:58.027+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', '0ea6a087-6f0a-4424-9c94-8fa9e898421f', '6NAExCRY8f73EpY5pYurIiJdQtZOaGuaTPjCfIOYFgE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 7, 7, NULL, '2026-12-31 22:02:58.03+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', '496e5fc2-1fa0-47b6-9a9b-4ddb2463d77c', '6NAExCRY8f73EpY5pYurIiJdQtZOaGuaTPjCfIOYFgE', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 8, 8, NULL, '2026-12-31 22:02:58.033+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', 'c72ea2b4-45d5-4fec-bb8f-928819431b52', 'pXsEo2drZtascuXcz2P7eaQBYNT-bQPX7DN1UPGxKmA', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', 9, 9, NULL, '2026-12-31 22:02:58.038+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'f4317937-4e62-4d3d-9d9b-5f319be0f92a', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2ce20-ae78-7560-b0e1-76b31dc70183', 0, 0, NULL, '2026-12-31 22:02:58.042+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '3afb5737-00b8-4eba-82d8-20f86dba5417', 'c4FgVHjph8cOWOiZafPwDxhve8vh6jr0Fhb82LfNxM0', '01a2ce20-ae78-7560-b0e1-76b31dc70183', 1, 1, NULL, '2026-12-31 22:02:58.047+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', 'd7e59d14-e70c-427c-b709-61d0ebc12ff8', 'bmnZ2m5fsVS9miReLnk-X4W04e0KYPURk8a4UBRJT80', '01a2ce20-ae78-7560-b0e1-76b31dc70183', 2, 3, NULL, '2026-12-31 22:02:58.05+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'a0bcb73d-0a4e-434b-b98d-6bbc751f1873', 'kdJEP5Zz2cp3Bt-gb8dJjSHFbJ3BuWOeMF5oEZI1CTs', '01a2ce20-ae78-7560-b0e1-76b31dc70183', 4, 4, NULL, '2026-12-31 22:02:58.054+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '7733a286-ff1e-444b-b8c9-400719a4e127', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 0, 0, NULL, '2026-12-31 22:02:58.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '7f3071da-67c8-4df4-aad8-4041a5331e5c', 'WV8GnIdVr5WUYvctlWWotB4VBHJ1B0fNbvwkCzRebtI', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 1, 1, NULL, '2026-12-31 22:02:58.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '2bc4de79-c539-4cf3-aa66-828a2f73a67b', 'jLHIQJad6EU5aHzBtNIQMkAwASEj33l4uAcV8PO3EXA', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 2, 2, NULL, '2026-12-31 22:02:58.067+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '048a9df7-d203-431d-b983-d6b9c25d4b15', 'Rio5tk9TEDfm25bO-Z6gnF9OXS7n5MuFeHEABh-iVNU', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 3, 4, NULL, '2026-12-31 22:02:58.071+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a774-7200-946d-961426389ad6', '767e77c5-d8e5-4087-8e47-2654fc067055', 'wDeHvf7wA_WfVEdHrCEmiXWBvJJcqslYNSIF-w_RACk', '01a2ce20-a78d-73d2-a2d2-d34713511308', 2, 3, NULL, '2026-12-31 22:02:56.301+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'a3a32619-b9e6-4e96-a91f-98714660b6b1', 'XdadquJH39fmYa-0-dpFuAge95ab0IXhrLGSbrJGEqY', NULL, NULL, NULL, '{"id":"01a2ce20-acd8-7077-8263-3af9a185b07f","name":"League","url":"http://127.0.0.1:39421","key":"HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M","thumbprint":"OQTt6Qn1gtxTwXrzxj5OJLZV-3MT28zbVqs5QeslM8o","isDefault":false,"createdAt":"2026-12-31T22:02:57.624Z","retiredAt":null}', '2026-12-31 22:02:57.624+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2ce20-ad3f-7080-8976-f7a46e3150e7","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:02:57.726Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:02:57.728+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '1a31764b-0248-46c0-8d60-9aa45b77ed25', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2ce20-ae3f-7712-aeef-7fc88c5c899c"', '2026-12-31 22:02:57.981+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '207e4de7-906b-489c-9127-ce83f4631d7a', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2ce20-ae4c-7544-a378-a8333606cd21"', '2026-12-31 22:02:57.993+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '17350fda-b7e5-42df-8636-3490b9e439ae', '4trIMINV5Jnu7wrGKkjdV9UTwy7DfIT7_T4A0TQoeIo', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 5, 5, NULL, '2026-12-31 22:02:58.074+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'a789fb9f-5432-4249-a332-7a3c2f3c9341', 'FT3LIoYdhr4cwALL0SmVKGVNBPyTi_spOHkIgMIsabA', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 6, 6, NULL, '2026-12-31 22:02:58.077+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'a44f8bf3-576b-4037-9ebe-41f6299aae5e', '4trIMINV5Jnu7wrGKkjdV9UTwy7DfIT7_T4A0TQoeIo', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 7, 7, NULL, '2026-12-31 22:02:58.08+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '4353f7c0-3764-4f55-b5ef-a3ff7b2d65cf', 'Ej9uIKsSD6ujTEapfVw3lF-H-jbGq3EVdI7mxvxaVgE', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 8, 8, NULL, '2026-12-31 22:02:58.083+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '13e27bef-36c9-4322-bdaf-553012460bd6', '4trIMINV5Jnu7wrGKkjdV9UTwy7DfIT7_T4A0TQoeIo', '01a2ce20-ae89-743d-9b26-0472d1a68af3', 9, 9, NULL, '2026-12-31 22:02:58.086+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'n-ym-DSuQR1Fiupx', '46efa3776047cfc715d81a97316022f4', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.042+00', 'PLAYING', 6, '6693975dedfb91e44b8b0d2d8dd793c64e14cb5d64c4b308bed0275bf4661fcb', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"a70acf530cfed03907d9f0fbfeb5b17cc2e56989b640373a3978d31aeb763464","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,3,0,1,1]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f","head":{"seq":6,"hash":"6693975dedfb91e44b8b0d2d8dd793c64e14cb5d64c4b308bed0275bf4661fcb","at":"2026-12-31T22:02:55.086Z"},"status":"PLAYING","departed":[],"mix":"643dc9280322f67b9b14b8a7fa37cd5ae958280c277143703378d6adb6126b53","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[350,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":350,"diceLeft":2},"zilches":[0,0],"opened":[true,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:55.086Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'OVn97EnHMIzoaR1M', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'ship-captain-crew', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'MoKjxpSDt9cow_e8', '86353b9e96a3b96fe3dc3a860c4de61f', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.095+00', 'PLAYING', 6, '9ea2263ef8ebf92deb01ca7adf2bd07d1cba54fe0492483ead73a73d6e987223', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"3d9f40f1767e737f8e855517aeaf9b7a36d5902e624f6f8dca8045fa1b4f045c","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,3,2,4,1,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a2f7-7521-a4e8-0c63fd9917e5","head":{"seq":6,"hash":"9ea2263ef8ebf92deb01ca7adf2bd07d1cba54fe0492483ead73a73d6e987223","at":"2026-12-31T22:02:55.136Z"},"status":"PLAYING","departed":[],"mix":"62d125d903990584cacacbf35b46fae42dcc265c95b7690c2751e7fe064b10a5","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[],"dice":[1,4,1,4,1],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T22:02:55.136Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '5xw2L6uYBQd_Qr8D', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'slam', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'WkfPmYV_8cJDbDk3', 'd9e74c354352d7d4921e0efc5396b936', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.153+00', 'PLAYING', 6, '0cd379ec6bf126f759168dc6e8c4ce2a6056178b26d0d2198c4f598f2094e974', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"935bc378cb1d352fa20fbf79a4d7dce03f9efdd9877bf3c646bba9e9618c671e","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,1,1,1,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,1,0,1,0,1]}],"id":"01a2ce20-a330-702c-8563-1379b34e0a6e","head":{"seq":6,"hash":"0cd379ec6bf126f759168dc6e8c4ce2a6056178b26d0d2198c4f598f2094e974","at":"2026-12-31T22:02:55.175Z"},"status":"PLAYING","departed":[],"mix":"744a8ba5edc101a1f1fe2df5460d4f79f278893d4b4608d1c590e45008aaea87","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[0,1],"places":[null,null],"ending":null,"state":{"slamNumber":4,"dice":[4,2,6],"rolledBy":1,"turnRolls":1,"hasHit":[false,true],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:02:55.175Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'yMOOVTwm7CiZN_Zo', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'snake-eyes', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, '22i1CRrtHbSjBpnO', 'a018aa6297610d4fa8a3b82d3f376f5e', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.182+00', 'PLAYING', 6, '82f87b5f05f5240ef06e1765eb67480b6882ba18a8646cfe9ddefd87699d60ae', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"0d614091275f11c8527ae09bf610815902800ccf0f684e4b50b3e123d23ce050","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,7,2,4,0,8]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[6,0,0,2,3,1]}],"id":"01a2ce20-a34e-747d-8bfe-bad62f3cab70","head":{"seq":6,"hash":"82f87b5f05f5240ef06e1765eb67480b6882ba18a8646cfe9ddefd87699d60ae","at":"2026-12-31T22:02:55.204Z"},"status":"PLAYING","departed":[],"mix":"4e7245b6122043044dbc69529ab97a2de6f342605aeea483ecf919180eb552c9","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[15,11],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":15,"place":null},{"seats":[1],"throwers":[1],"score":11,"place":null}],"lastThrow":{"seat":0,"inRing":[6,3,2],"outside":[4,2,3]}}},"waitingSince":"2026-12-31T22:02:55.204Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'HY77Gj26kQtPBvca', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'whamee', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'v1KDjexVhZW7155u', '3ceebb5c4eab65cabf0d8b0ae455b9da', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.21+00', 'PLAYING', 6, 'e0c1591a117cc068ce88b1f78d4becc8da5ffeccdba3ec47b1a6a9a7ce4ace96', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"050c8e6a00bf837fa408badf109c91416db2ed7cd1d521ac77a6d2f4174cb3e9","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,0,1,2,1]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,1,0,0,1,1]}],"id":"01a2ce20-a36a-7365-bfc2-f177654e477a","head":{"seq":6,"hash":"e0c1591a117cc068ce88b1f78d4becc8da5ffeccdba3ec47b1a6a9a7ce4ace96","at":"2026-12-31T22:02:55.236Z"},"status":"PLAYING","departed":[],"mix":"d3fc0834ee31ef2eb99ead80847fe29b50fea26a2d5bfc65443f0ae6b158e576","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[10,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,6,1,2,5],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":10,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T22:02:55.236Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '1Q2JIO-Fc2QYg12N', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'ZOnL_2qkDI4q_w5S', '96fb2cb10fa5b24216b57c89e6141cd9', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.243+00', 'PLAYING', 4, '8a1c5ef3167d4f895a550c78966bd4e392617121ffd298b45089f247f00a27dc', '2027-01-30 22:02:55.263+00', '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"5e2d9dabca8321d16fba9beea2c519c6feee4ca22619e23c7380d27e25d64c86","moveSeconds":2592000,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,1,2,2,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a38a-758d-b3ef-e4351a216cd4","head":{"seq":4,"hash":"8a1c5ef3167d4f895a550c78966bd4e392617121ffd298b45089f247f00a27dc","at":"2026-12-31T22:02:55.263Z"},"status":"PLAYING","departed":[],"mix":"ec0c387a9942f54834effaee813b910faec2d188fd356586aa837892d02cca82","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[4,5,4,1,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:55.263Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'Mpc5EbmL75EPhY2r', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'snake-eyes', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'nFJEcDhGP6EHcdZP', 'ccfb4756b7a72557e9dc992a86455fdc', 'rollbook/2:OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:57.643+00', 'FINISHED', 7, 'ed43e74ec95a49ac57dd1c66c4a69cb6429f823402ad2d291745f13851158274', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"8e8f3e7347594a9cea5b14a0ebbecea03ad9adbeca86c8d08990f68f54cf9b1a","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"mBbNY7B3Od5xOI2tOC-dBewN1xtbxHT3YsT_a7WKawg","witnesses":[{"key":"HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M","commitment":"83971e757363d4757e52c10c8c950558cc8dc1773f795da9f7be5e2664e6b44d"}]},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,2,3,1,1,3]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,5,1,3,0,3]}],"id":"01a2ce20-ace4-7381-97e6-c305545abfca","head":{"seq":7,"hash":"ed43e74ec95a49ac57dd1c66c4a69cb6429f823402ad2d291745f13851158274","at":"2026-12-31T22:02:57.682Z"},"status":"FINISHED","departed":[],"mix":"f2df3e95f2d900d08c080035a76193946c68fbf24b546b26076a55d0a54d42fd","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[6,22],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":6,"place":2},{"seats":[1],"throwers":[1],"score":22,"place":1}],"lastThrow":{"seat":1,"inRing":[6,6,6,4],"outside":[2,2]}}},"waitingSince":"2026-12-31T22:02:57.682Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'qHwF5yW6fYE5uDo8', false, NULL, NULL, '{}', '{01a2ce20-acd8-7077-8263-3af9a185b07f}');
INSERT INTO public."Match" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'ITzV9C8jN825VzH9', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:02:55.27+00', 'PLAYING', 6, '948a6b6874e7f51c27a409a59358150432dcbd1894c6009c6607cf897b6fe1ba', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a3a7-7222-a7f4-6cea0a102a23","head":{"seq":6,"hash":"948a6b6874e7f51c27a409a59358150432dcbd1894c6009c6607cf897b6fe1ba","at":"2026-12-31T22:02:55.294Z"},"status":"PLAYING","departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:55.294Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'R49HV4YIBhPAXjxp', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'slam', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'spPcoXeQHmNoTx72', 'c0321a413f737b7ea8124933250c3dc4', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.318+00', 'VOID', 5, 'd81bd6144326c7287a32ad4dea5e97673e2e2d9232426924dcca08af9f278c9a', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"ddddf7e720e45755d5ca10cf1d17bf90121b302a1171c56885020ebaf2e79713","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,1,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a3d6-738f-938c-c179d260a3da","head":{"seq":5,"hash":"d81bd6144326c7287a32ad4dea5e97673e2e2d9232426924dcca08af9f278c9a","at":"2026-12-31T22:02:55.331Z"},"status":"VOID","departed":[],"mix":"f6ef7acafeeffa6dcf9f86fdf1ce1de6122802ede1de0f29ca23ff78075c95d7","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":5,"dice":[5],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:02:55.328Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, '92t1loPxOu23e8Pl', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'snake-eyes', 'PUBLIC', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, NULL, '9ebbbf0e409ab31f962e04697e7205e4', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.298+00', 'FINISHED', 7, '548d5489b93e9ed0b03e7c4036bd6919ff5f2a40e17b98b766698012401c7ce1', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"c3d265a46ce11ef13c90902233365787eb0c74a2a4262adb5ebb5c18272cc5d4","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,5,3,2,5,4]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,2,1,2,1,3]}],"id":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","head":{"seq":7,"hash":"548d5489b93e9ed0b03e7c4036bd6919ff5f2a40e17b98b766698012401c7ce1","at":"2026-12-31T22:02:55.644Z"},"status":"FINISHED","departed":[],"mix":"651aa49645a12b93134c3eba8bd2fd25f642aeb426c7631eda8e3e0a02a718fb","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[21,13],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":21,"place":1},{"seats":[1],"throwers":[1],"score":13,"place":2}],"lastThrow":{"seat":0,"inRing":[5,5,2,6],"outside":[3,4]}}},"waitingSince":"2026-12-31T22:02:55.313Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a3e7-776d-97a2-4158cb0f5281', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, 'dwz8Vw8py404-c38', '7d81e21f97269c84402ae756eff0c2c6', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:55.336+00', 'LOBBY', 1, '6036a4cf044d78ffa52e439042fc7ed4fe894b20488967f17c671ace564fcc5c', '2027-01-01 22:02:55.339+00', '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"a9db1652df4bf3e7d8c502c12b786ebbaf68b5676f1de236517289a4acaae435","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a3e7-776d-97a2-4158cb0f5281","head":{"seq":1,"hash":"6036a4cf044d78ffa52e439042fc7ed4fe894b20488967f17c671ace564fcc5c","at":"2026-12-31T22:02:55.339Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'n331lzViyCinZunF', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'dc4db053bfec191719cef592e7a0dd7d', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:56.063+00', 'FINISHED', 35, '328fcca51753af394f33e44f3e6d9319b98c9379e5f779ea732e18b534d385ba', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","table":"01a2ce20-a6be-704c-a4e1-6243712988dd","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"4f53cd9a6763a3bccf20a4bac022bf71b6ad910cc815a1bb584ece9e66f8d7a4","moveSeconds":null,"missedTurns":2,"players":["01a2ce20-a24b-71de-a1d1-7119bdb456cf","01a2ce20-a6a9-7065-bcde-b0f314c6b28c"]},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[8,5,5,6,5,7]},{"player":"01a2ce20-a6a9-7065-bcde-b0f314c6b28c","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[6,3,6,5,4,3]}],"id":"01a2ce20-a6be-704c-a4e1-6819771e0026","head":{"seq":35,"hash":"328fcca51753af394f33e44f3e6d9319b98c9379e5f779ea732e18b534d385ba","at":"2026-12-31T22:02:56.186Z"},"status":"FINISHED","departed":[],"mix":"a42ddc682bc3a58f2f91b7566ba5b2f7392d31eac0774f73fc0a7ea894c3a70c","rollsUsed":13,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1050,1100],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":0}},"waitingSince":"2026-12-31T22:02:56.186Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'xqYxHxojyG0f6ciZ', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'f17752a1d63b093fa82076a8e7672fae', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:56.065+00', 'PLAYING', 4, '33a68b20e6d7ae7a491c93e3d5686cfc4ebdcd409ca7e6cf8cd1a26fc0cc6a96', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","table":"01a2ce20-a6be-704c-a4e1-653d5f8a33bb","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"a8bba472f31d1abf4c1a424ecd31df6aed599dc112b101a0e1ec5ef8524bcf9c","moveSeconds":null,"missedTurns":2,"players":["01a2ce20-a26d-7476-961a-8fde0e4a309f","01a2ce20-a69f-741a-bec8-15dda9a83865"]},"seats":[{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,1,1,0,1,1]},{"player":"01a2ce20-a69f-741a-bec8-15dda9a83865","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a6be-704c-a4e1-6f4f2e2e0233","head":{"seq":4,"hash":"33a68b20e6d7ae7a491c93e3d5686cfc4ebdcd409ca7e6cf8cd1a26fc0cc6a96","at":"2026-12-31T22:02:56.197Z"},"status":"PLAYING","departed":[],"mix":"d684ef0898153edff12460bf0a11b7bc324b84c68507212387d117f5d9524633","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,6,5,1,1,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:56.197Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'j2E61l4zvGcEheI8', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'z7LyiOcQXntrwYeM', '2b29e22e2f936a73416b8a2e0a10d287', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:56.271+00', 'FINISHED', 5, 'df1ed19d946ece32f9af7156d251f95d8a301de01d9dfff8ae17ab20c15e469c', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"1e6909f4124f7089a601e1cce64f19417d0a7aecfceef4d93ec18af587f45c62","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a768-72e0-ad93-fca15759e26d","seedHash":null,"bot":null,"missed":0,"faces":[1,2,2,2,3,2]},{"player":"01a2ce20-a774-7200-946d-961426389ad6","seedHash":null,"bot":null,"missed":0,"faces":[4,3,0,0,3,2]}],"id":"01a2ce20-a78d-73d2-a2d2-d34713511308","head":{"seq":5,"hash":"df1ed19d946ece32f9af7156d251f95d8a301de01d9dfff8ae17ab20c15e469c","at":"2026-12-31T22:02:56.334Z"},"status":"FINISHED","departed":[],"mix":"4607d60bfbb8d2c77f4ba82239bd380d538778f857a7da581e64a74be17785e3","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[6,23],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":6,"place":2},{"seats":[1],"throwers":[1],"score":23,"place":1}],"lastThrow":{"seat":1,"inRing":[6,6,5,5,1],"outside":[2]}}},"waitingSince":"2026-12-31T22:02:56.334Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2ce20-a74f-719f-83dc-76bfe1240369', 'FUWXbAKMUyftvlV6', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-a8bd-71e1-b88a-47a9eedd4815', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, '_-GyoatV2RqHgsKW', 'ef2190e16ced19853beb45f80e93aaa6', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:56.575+00', 'LOBBY', 1, '72e673b89a5d0ebb550c58fdf9a98093ea3018c89d539ba1baa6a23a6eb6bc94', '2027-01-01 22:02:56.575+00', '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"a2d000c7dc307e4523b78bd93a9b382c582326746c6aeab2a7b46179522c6022","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a768-72e0-ad93-fca15759e26d","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-a8bd-71e1-b88a-47a9eedd4815","head":{"seq":1,"hash":"72e673b89a5d0ebb550c58fdf9a98093ea3018c89d539ba1baa6a23a6eb6bc94","at":"2026-12-31T22:02:56.575Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2ce20-a74f-719f-83dc-76bfe1240369', 'Nt5qvFMOREIjWKt5', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 2, NULL, true, '5FJmriN2cfAR-zs1', 'b94d237aa46f98642b9522c638f14ddf', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:57.708+00', 'PLAYING', 4, '40cba537e01185f120773c2a8e3579dd0128886060fa63089c69055ca524016e', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"dd521a83788a0ac38a74c90397a2a55cc78845f3491db12c2fe6f363c86bf9b0","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,3,1,1,0]},{"player":"01a2ce20-a26d-7476-961a-8fde0e4a309f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-ad2b-7235-9eee-64ea22c06bc5","head":{"seq":4,"hash":"40cba537e01185f120773c2a8e3579dd0128886060fa63089c69055ca524016e","at":"2026-12-31T22:02:57.722Z"},"status":"PLAYING","departed":[],"mix":"c7758c3661168f6e7a63170864128c3be7ffbdccf465e635f2f57ef49d125eb3","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,3,1,4,3,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:57.722Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'OsS_1x1ZiYzXBDQ-', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'ship-captain-crew', 'PRIVATE', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 2, NULL, true, 'ePBwwwAcL950NpUO', '9a8e861a120f49fb7fd43c8319130913', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:58.008+00', 'FINISHED', 9, 'f7a236f81b0246ead6136e00f84cca4b20fc5b210ec0d892c5491ed320a3c9f0', NULL, '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"cae91cd209484fd8b77623d1a9ebb4f7457f8232b247b36b93d782f62d2abe2d","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[3,0,2,1,2,3]},{"player":"01a2ce20-ae4c-7544-a378-a8333606cd21","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,2,2,2,2]}],"id":"01a2ce20-ae58-7165-b20b-9c036d60b6b3","head":{"seq":9,"hash":"f7a236f81b0246ead6136e00f84cca4b20fc5b210ec0d892c5491ed320a3c9f0","at":"2026-12-31T22:02:58.036Z"},"status":"FINISHED","departed":[],"mix":"86ae4edf01b68c407df371976cfd378096183721ca6cced66f7a598ab5814e52","rollsUsed":5,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,1],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5,4],"dice":[1,3],"cargo":4},{"seat":1,"setAside":[6,5,4],"dice":[6,4],"cargo":10}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5,4],"dice":[1,3],"cargo":4},{"seat":1,"setAside":[6,5,4],"dice":[6,4],"cargo":10}],"winner":1},"potsWon":1,"chips":[-1,1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:02:58.036Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'x3fvkrxtqczhFVIJ', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'whamee', 'PRIVATE', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 2, NULL, true, 'NzNRj5aByV4avaOt', 'ebc234948da672d0014d679c7aa85f5f', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:58.041+00', 'PLAYING', 4, 'a491a0b20f2b109d071514b0a8b66ccbea42adc6f1855a0d6a0eef405eac80bd', '2026-12-31 22:03:00.052+00', '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"0cbe5ff48e34785d0303eb3c95996816b3c35f3d1e7b48ab5e113c58e3ee44e1","moveSeconds":2,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,0,0,1,2,1]},{"player":"01a2ce20-ae4c-7544-a378-a8333606cd21","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-ae78-7560-b0e1-76b31dc70183","head":{"seq":4,"hash":"a491a0b20f2b109d071514b0a8b66ccbea42adc6f1855a0d6a0eef405eac80bd","at":"2026-12-31T22:02:58.052Z"},"status":"PLAYING","departed":[],"mix":"feb30da10bfefb5d2361743222ba3ea7d2a86e5162f31061db57f046a00858cb","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,5,6,5,4],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T22:02:58.052Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'e5Bby6-O51ypBk80', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'greedy', 'PRIVATE', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 3, NULL, true, 'katF4_94B0zGI-Cf', '490b5a7478583f1d2c0d7e399d7ed10f', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, NULL, NULL, '2026-12-31 22:02:58.058+00', 'PLAYING', 9, '582d3b469e829e63e92c3d0f110bd8858c29a8cda186edf77f8b619192c485b4', '2026-12-31 22:02:58.084+00', '{"setup":{"app":"01a2ce20-a198-7731-980c-99b6d96fd5f0","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"729d63dad6ce8acb7803634534390190384bf7539b867be675e9e4bb4458f538","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce20-ae3f-7712-aeef-7fc88c5c899c","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,1,2,3,2,4]},{"player":"01a2ce20-ae92-70d8-ac84-3c38938be9cf","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce20-ae96-70a1-b9e5-8eb165ad4d34","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce20-ae89-743d-9b26-0472d1a68af3","head":{"seq":9,"hash":"582d3b469e829e63e92c3d0f110bd8858c29a8cda186edf77f8b619192c485b4","at":"2026-12-31T22:02:58.084Z"},"status":"PLAYING","departed":[],"mix":"78a5aca82b22fd313cd1140d72c7d1b782f9ef12c49a1bf4abf19519a6f99f25","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[0,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[1,0,0],"opened":[false,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:02:58.084Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'AtJrJwlE0lPBUNzm', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a2b7-77e2-a2c6-d7b31201c31f', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a2f7-7521-a4e8-0c63fd9917e5', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a330-702c-8563-1379b34e0a6e', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a34e-747d-8bfe-bad62f3cab70', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a36a-7365-bfc2-f177654e477a', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a38a-758d-b3ef-e4351a216cd4', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3a7-7222-a7f4-6cea0a102a23', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3d6-738f-938c-c179d260a3da', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3e7-776d-97a2-4158cb0f5281', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a3c2-71d7-91fe-b2e26df9020f', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a6be-704c-a4e1-6819771e0026', '01a2ce20-a6a9-7065-bcde-b0f314c6b28c', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', '01a2ce20-a69f-741a-bec8-15dda9a83865', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a768-72e0-ad93-fca15759e26d', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a774-7200-946d-961426389ad6', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-a8bd-71e1-b88a-47a9eedd4815', '01a2ce20-a768-72e0-ad93-fca15759e26d', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', '01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ad2b-7235-9eee-64ea22c06bc5', '01a2ce20-a26d-7476-961a-8fde0e4a309f', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ae58-7165-b20b-9c036d60b6b3', '01a2ce20-ae4c-7544-a378-a8333606cd21', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ae78-7560-b0e1-76b31dc70183', '01a2ce20-ae4c-7544-a378-a8333606cd21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce20-ae89-743d-9b26-0472d1a68af3', '01a2ce20-ae3f-7712-aeef-7fc88c5c899c', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (63, 'match.started', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', '{}', 0, '2026-12-31 22:02:58.017+00', '2026-12-31 22:02:58.017+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (64, 'match.turn', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2ce20-ae3f-7712-aeef-7fc88c5c899c", "tournamentId": null}', 0, '2026-12-31 22:02:58.017+00', '2026-12-31 22:02:58.017+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (65, 'match.turn', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2ce20-ae4c-7544-a378-a8333606cd21", "tournamentId": null}', 0, '2026-12-31 22:02:58.027+00', '2026-12-31 22:02:58.027+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (66, 'match.ended', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae58-7165-b20b-9c036d60b6b3', '{}', 0, '2026-12-31 22:02:58.038+00', '2026-12-31 22:02:58.038+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (67, 'match.started', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae78-7560-b0e1-76b31dc70183', '{}', 0, '2026-12-31 22:02:58.05+00', '2026-12-31 22:02:58.05+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (68, 'match.turn', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae78-7560-b0e1-76b31dc70183', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T22:03:00.049Z", "playerId": "01a2ce20-ae3f-7712-aeef-7fc88c5c899c", "tournamentId": null}', 0, '2026-12-31 22:02:58.05+00', '2026-12-31 22:02:58.05+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (69, 'match.started', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae89-743d-9b26-0472d1a68af3', '{}', 0, '2026-12-31 22:02:58.071+00', '2026-12-31 22:02:58.071+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (70, 'match.turn', '01a2ce20-a198-7731-980c-99b6d96fd5f0', '01a2ce20-ae89-743d-9b26-0472d1a68af3', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2ce20-ae3f-7712-aeef-7fc88c5c899c", "tournamentId": null}', 0, '2026-12-31 22:02:58.071+00', '2026-12-31 22:02:58.071+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Zoë', 'Zoë', '2026-12-31 22:02:54.924+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'O’Brien', 'O’Brien', '2026-12-31 22:02:54.957+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a43d-73c4-bcfa-b502ed78adc7', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Erased player', NULL, '2026-12-31 22:02:55.422+00', '2026-12-31 22:02:55.472+00', '2026-12-31 22:02:55.437+00', false, NULL, '2026-12-31 22:03:00.471+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a69f-741a-bec8-15dda9a83865', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Gus', 'Gus', '2026-12-31 22:02:56.032+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a6a9-7065-bcde-b0f314c6b28c', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Hal', 'Hal', '2026-12-31 22:02:56.042+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Kit', 'Kit', '2026-12-31 22:02:56.233+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-a774-7200-946d-961426389ad6', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Lu', 'Lu', '2026-12-31 22:02:56.244+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-ae3f-7712-aeef-7fc88c5c899c', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Ivy', 'Ivy', '2026-12-31 22:02:57.984+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce20-ae4c-7544-a378-a8333606cd21', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Jo', 'Jo', '2026-12-31 22:02:57.996+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'slam', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'slam', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', 'snake-eyes', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 1, 0, 6, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{1,2,2,2,3,2}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a774-7200-946d-961426389ad6', 'snake-eyes', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 1, 1, 23, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,3,0,0,3,2}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a24b-71de-a1d1-7119bdb456cf', 'snake-eyes', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 2, 0, 7, 20.343702511473843, 7.82288719288111, -3.1249590671694847, '{7,7,6,3,6,7}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce20-a26d-7476-961a-8fde0e4a309f', 'snake-eyes', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 2, 2, 22, 29.656297488526157, 7.82288719288111, 6.187635909882829, '{3,7,2,5,1,6}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('107d48d4-f8ee-4abb-a7ee-bb20d3dac2c9', '2026-12-31 22:03:06.762+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('107d48d4-f8ee-4abb-a7ee-bb20d3dac2c9', '6d', 1, '{01a2ce20-a768-72e0-ad93-fca15759e26d}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2ce20-a74f-719f-83dc-76bfe1240369', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 22:02:56.207+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2ce20-a74f-719f-83dc-76bfe1240369', '01a2ce20-a768-72e0-ad93-fca15759e26d', '01a2ce20-a8bd-71e1-b88a-47a9eedd4815', true, -1.8330937337715376, '2026-12-31 22:02:56.572+00', '2026-12-31 22:02:56.572+00');
INSERT INTO public."QueueSeat" VALUES ('01a2ce20-a74f-719f-83dc-76bfe1240369', '01a2ce20-a774-7200-946d-961426389ad6', '01a2ce20-a78d-73d2-a2d2-d34713511308', false, 0, '2026-12-31 22:02:56.296+00', '2026-12-31 22:02:56.296+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', '01a2ce20-a630-75a6-94c4-c9006c531ea0', 3, '[{"place": null, "score": 0, "entrantId": "01a2ce20-a5af-73ac-b647-b95fc2e9ea11"}, {"place": null, "score": 1000, "entrantId": "01a2ce20-a5af-73ac-b647-c4ba21762e32"}, {"place": null, "score": 2000, "entrantId": "01a2ce20-a5af-73ac-b647-cbe719edf233"}]', 'ORGANISER', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.936+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', '01a2ce20-a630-75a6-94c4-cc260016cee5', 4, '[{"place": null, "score": 50, "entrantId": "01a2ce20-a5af-73ac-b647-bcbab9ee1ea2"}, {"place": null, "score": 1050, "entrantId": "01a2ce20-a5af-73ac-b647-c109934f4e5a"}, {"place": null, "score": 2050, "entrantId": "01a2ce20-a5af-73ac-b647-cfec4af161ae"}]', 'ORGANISER', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.951+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', '01a2ce20-a630-75a6-94c4-c9006c531ea0', 5, '[{"place": null, "score": 100, "entrantId": "01a2ce20-a5af-73ac-b647-b95fc2e9ea11"}, {"place": null, "score": 1100, "entrantId": "01a2ce20-a5af-73ac-b647-c4ba21762e32"}, {"place": null, "score": 2100, "entrantId": "01a2ce20-a5af-73ac-b647-cbe719edf233"}]', 'ORGANISER', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.965+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', '01a2ce20-a6be-704c-a4e1-6243712988dd', 3, '[{"place": 2, "score": 1050, "entrantId": "01a2ce20-a6b4-7451-a8a9-23005ffdbb02"}, {"place": 1, "score": 1100, "entrantId": "01a2ce20-a6b4-7451-a8a9-2c36a069c1e2"}]', 'MATCH', NULL, '2026-12-31 22:02:56.31+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2ce20-a74f-719f-83dc-78d255ee759b', '01a2ce20-a74f-719f-83dc-76bfe1240369', 1, 'Season 1', '2026-12-31 22:02:56.207+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a74f-719f-83dc-78d255ee759b');
INSERT INTO public."SeasonMatch" VALUES ('01a2ce20-a8bd-71e1-b88a-47a9eedd4815', '01a2ce20-a74f-719f-83dc-78d255ee759b');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2ce20-a768-72e0-ad93-fca15759e26d', '01a2ce20-a74f-719f-83dc-78d255ee759b', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 1, 0, 6, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{1,2,2,2,3,2}');
INSERT INTO public."SeasonRecord" VALUES ('01a2ce20-a774-7200-946d-961426389ad6', '01a2ce20-a74f-719f-83dc-78d255ee759b', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 1, 1, 23, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,3,0,0,3,2}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a768-72e0-ad93-fca15759e26d', '01a2ce20-a74f-719f-83dc-78d255ee759b', 2, 6, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2ce20-a78d-73d2-a2d2-d34713511308', '01a2ce20-a774-7200-946d-961426389ad6', '01a2ce20-a74f-719f-83dc-78d255ee759b', 1, 23, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', 'mBbNY7B3Od5xOI2tOC-dBewN1xtbxHT3YsT_a7WKawg', '2026-12-31 22:02:54.553+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('2e0777473739d2886f5e3d5a73ba8038e5a1b73238cb152930c2f72d6574b00d', 'dd43e4c306d5dc047bdbe1decca0d0715888a0d0f0da884f45e13e065943cb00', '2027-01-01 22:02:55.494+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 22:02:55.765+00', '2026-12-31 22:02:55.99+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 22:02:56.024+00', '2026-12-31 22:02:56.31+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce20-ad3f-7080-8976-f7a46e3150e7', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 22:02:57.726+00', '2026-12-31 22:02:57.726+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 1, '{"{01a2ce20-a5af-73ac-b647-b95fc2e9ea11} was entered.","{01a2ce20-a5af-73ac-b647-bcbab9ee1ea2} was entered.","{01a2ce20-a5af-73ac-b647-c109934f4e5a} was entered.","{01a2ce20-a5af-73ac-b647-c4ba21762e32} was entered.","{01a2ce20-a5af-73ac-b647-cbe719edf233} was entered.","{01a2ce20-a5af-73ac-b647-cfec4af161ae} was entered."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.789+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce20-a5af-73ac-b647-b95fc2e9ea11}, {01a2ce20-a5af-73ac-b647-c4ba21762e32}, {01a2ce20-a5af-73ac-b647-cbe719edf233}.","Round 1, table 2 seats {01a2ce20-a5af-73ac-b647-bcbab9ee1ea2}, {01a2ce20-a5af-73ac-b647-c109934f4e5a}, {01a2ce20-a5af-73ac-b647-cfec4af161ae}."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.81+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 3, '{"Round 1, table 1 has the result {01a2ce20-a5af-73ac-b647-b95fc2e9ea11} 0, {01a2ce20-a5af-73ac-b647-c4ba21762e32} 1000, {01a2ce20-a5af-73ac-b647-cbe719edf233} 2000."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.936+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 4, '{"Round 1, table 2 has the result {01a2ce20-a5af-73ac-b647-bcbab9ee1ea2} 50, {01a2ce20-a5af-73ac-b647-c109934f4e5a} 1050, {01a2ce20-a5af-73ac-b647-cfec4af161ae} 2050."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.951+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 5, '{"Round 1, table 1 was corrected: {01a2ce20-a5af-73ac-b647-b95fc2e9ea11} from 0 to 100, {01a2ce20-a5af-73ac-b647-c4ba21762e32} from 1000 to 1100, {01a2ce20-a5af-73ac-b647-cbe719edf233} from 2000 to 2100."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.965+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 6, '{"{01a2ce20-a5af-73ac-b647-b95fc2e9ea11} has a penalty of 1{+01a2ce20-a66a-754d-9827-059508e12680}."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.977+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2ce20-a5af-73ac-b647-c109934f4e5a}, {01a2ce20-a5af-73ac-b647-cfec4af161ae}, {01a2ce20-a5af-73ac-b647-b95fc2e9ea11}.","Round 2, table 2 seats {01a2ce20-a5af-73ac-b647-c4ba21762e32}, {01a2ce20-a5af-73ac-b647-cbe719edf233}, {01a2ce20-a5af-73ac-b647-bcbab9ee1ea2}."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:55.99+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', 1, '{"{01a2ce20-a6b4-7451-a8a9-23005ffdbb02} was entered.","{01a2ce20-a6b4-7451-a8a9-257d395daddc} was entered.","{01a2ce20-a6b4-7451-a8a9-28511425641f} was entered.","{01a2ce20-a6b4-7451-a8a9-2c36a069c1e2} was entered."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:56.05+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce20-a6b4-7451-a8a9-23005ffdbb02}, {01a2ce20-a6b4-7451-a8a9-2c36a069c1e2}.","Round 1, table 2 seats {01a2ce20-a6b4-7451-a8a9-257d395daddc}, {01a2ce20-a6b4-7451-a8a9-28511425641f}."}', '01a2ce20-a19b-74b2-9603-6ebee0e2f40b', '2026-12-31 22:02:56.061+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', 3, '{"Round 1, table 1 has the result {01a2ce20-a6b4-7451-a8a9-23005ffdbb02} 1050 (place 2), {01a2ce20-a6b4-7451-a8a9-2c36a069c1e2} 1100 (place 1)."}', NULL, '2026-12-31 22:02:56.31+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce20-a698-7204-ad7e-76d9bc6efc82', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a630-75a6-94c4-cc260016cee5', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 1, 2, '2', '{01a2ce20-a5af-73ac-b647-bcbab9ee1ea2,01a2ce20-a5af-73ac-b647-c109934f4e5a,01a2ce20-a5af-73ac-b647-cfec4af161ae}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2ce20-a5af-73ac-b647-bcbab9ee1ea2"}, {"place": null, "score": 1050, "entrantId": "01a2ce20-a5af-73ac-b647-c109934f4e5a"}, {"place": null, "score": 2050, "entrantId": "01a2ce20-a5af-73ac-b647-cfec4af161ae"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a630-75a6-94c4-c9006c531ea0', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 1, 1, '1', '{01a2ce20-a5af-73ac-b647-b95fc2e9ea11,01a2ce20-a5af-73ac-b647-c4ba21762e32,01a2ce20-a5af-73ac-b647-cbe719edf233}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2ce20-a5af-73ac-b647-b95fc2e9ea11"}, {"place": null, "score": 1100, "entrantId": "01a2ce20-a5af-73ac-b647-c4ba21762e32"}, {"place": null, "score": 2100, "entrantId": "01a2ce20-a5af-73ac-b647-cbe719edf233"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a687-710f-afb5-14786af667e3', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 2, 6, '1', '{01a2ce20-a5af-73ac-b647-c109934f4e5a,01a2ce20-a5af-73ac-b647-cfec4af161ae,01a2ce20-a5af-73ac-b647-b95fc2e9ea11}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a687-710f-afb5-1b60036465b7', '01a2ce20-a596-71e3-9c82-7aeb1215f3e8', 2, 7, '2', '{01a2ce20-a5af-73ac-b647-c4ba21762e32,01a2ce20-a5af-73ac-b647-cbe719edf233,01a2ce20-a5af-73ac-b647-bcbab9ee1ea2}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a6be-704c-a4e1-653d5f8a33bb', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 1, 9, '2', '{01a2ce20-a6b4-7451-a8a9-257d395daddc,01a2ce20-a6b4-7451-a8a9-28511425641f}', '01a2ce20-a6be-704c-a4e1-6f4f2e2e0233', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce20-a6be-704c-a4e1-6243712988dd', '01a2ce20-a698-7204-ad7e-76d9bc6efc82', 1, 8, '1', '{01a2ce20-a6b4-7451-a8a9-23005ffdbb02,01a2ce20-a6b4-7451-a8a9-2c36a069c1e2}', '01a2ce20-a6be-704c-a4e1-6819771e0026', NULL, '[{"place": 2, "score": 1050, "entrantId": "01a2ce20-a6b4-7451-a8a9-23005ffdbb02"}, {"place": 1, "score": 1100, "entrantId": "01a2ce20-a6b4-7451-a8a9-2c36a069c1e2"}]', 'MATCH', '{}', 35, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2ce20-a285-74a8-9036-afa231359aef', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'http://127.0.0.1:42361/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', 'YrozyAgk6yIZ/XzbH8RPKbCzuC4icC7MRYNoJuVEnXApffb8Yzzgcz+DLLR+252AQo9iRmftUKKubYXi', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', '2026-12-31 22:02:54.983+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a41c-74ed-a337-cdf272f01002', '01a2ce20-a285-74a8-9036-afa231359aef', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:02:55.315Z","data":{"matchId":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","score":21,"place":1},{"seat":1,"playerId":"01a2ce20-a26d-7476-961a-8fde0e4a309f","score":13,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:55.509+00', 200, NULL, '2026-12-31 22:02:55.355+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a41c-74ed-a337-d3d04de67d53', '01a2ce20-a285-74a8-9036-afa231359aef', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:02:55.332Z","data":{"matchId":"01a2ce20-a3d6-738f-938c-c179d260a3da","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","score":0,"place":null},{"seat":1,"playerId":"01a2ce20-a26d-7476-961a-8fde0e4a309f","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:55.509+00', 200, NULL, '2026-12-31 22:02:55.355+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a517-743c-b3e5-c997466d06d7', '01a2ce20-a285-74a8-9036-afa231359aef', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T22:02:55.542Z","data":{"disputeId":"01a2ce20-a4ab-7667-bb6d-57d9396454e2","seq":4,"roll":1,"matchId":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f"}}', 'PENDING', 1, 1, '2026-12-31 22:03:01.362+00', '2026-12-31 22:02:55.872+00', 500, 'the receiver answered 500', '2026-12-31 22:02:55.627+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a600-7547-ba71-77d0d912d15a', '01a2ce20-a285-74a8-9036-afa231359aef', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T22:02:55.664Z","data":{"disputeId":"01a2ce20-a4ab-7667-bb6d-57d9396454e2","remedy":"AMEND","matchId":"01a2ce20-a3c2-71d7-91fe-b2e26df9020f","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:56.126+00', 200, NULL, '2026-12-31 22:02:55.868+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a600-7547-ba71-7847e81f2b49', '01a2ce20-a285-74a8-9036-afa231359aef', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T22:02:55.746Z","data":{"disputeId":"01a2ce20-a579-753a-8005-aa5edc735100","seq":4,"roll":1,"matchId":"01a2ce20-a2b7-77e2-a2c6-d7b31201c31f"}}', 'PENDING', 1, 1, '2026-12-31 22:03:01.511+00', '2026-12-31 22:02:56.126+00', 500, 'the receiver answered 500', '2026-12-31 22:02:55.868+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a7aa-76c5-9e66-9dba549b8a1f', '01a2ce20-a285-74a8-9036-afa231359aef', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:02:56.188Z","data":{"matchId":"01a2ce20-a6be-704c-a4e1-6819771e0026","game":"greedy","tournamentId":"01a2ce20-a698-7204-ad7e-76d9bc6efc82","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","score":1050,"place":2},{"seat":1,"playerId":"01a2ce20-a6a9-7065-bcde-b0f314c6b28c","score":1100,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:56.379+00', 200, NULL, '2026-12-31 22:02:56.283+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-a896-7600-b240-70436ab853de', '01a2ce20-a285-74a8-9036-afa231359aef', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:02:56.336Z","data":{"matchId":"01a2ce20-a78d-73d2-a2d2-d34713511308","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce20-a768-72e0-ad93-fca15759e26d","score":6,"place":2},{"seat":1,"playerId":"01a2ce20-a774-7200-946d-961426389ad6","score":23,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:56.633+00', 200, NULL, '2026-12-31 22:02:56.522+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce20-ad6a-75da-bd7e-f84d1ee49b25', '01a2ce20-a285-74a8-9036-afa231359aef', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:02:57.684Z","data":{"matchId":"01a2ce20-ace4-7381-97e6-c305545abfca","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce20-a24b-71de-a1d1-7119bdb456cf","score":6,"place":2},{"seat":1,"playerId":"01a2ce20-a26d-7476-961a-8fde0e4a309f","score":22,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:02:57.892+00', 200, NULL, '2026-12-31 22:02:57.758+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2ce20-acd8-7077-8263-3af9a185b07f', '01a2ce20-a198-7731-980c-99b6d96fd5f0', 'League', 'http://127.0.0.1:39421', 'HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M', 'cZR720wLBbIyqUhEsvgAelMIL+jKIHl7xY5Q+z0EBul2w/bbj46YaJkqHHt3xIyHXQWpA0GLw9OJO6m5B5xCKDWEDTAIMtsq4HOm', 'OOCigTAOpR_hyMh-xddOlQ_kALV5nvOWQxAR_O_bXj4', NULL, '2026-12-31 22:02:57.624+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', '01a2ce20-acd8-7077-8263-3af9a185b07f', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik9RVHQ2UW4xZ3R4VHdYcnp4ajVPSkxaVi0zTVQyOHpiVnFzNVFlc2xNOG8ifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NywiaGFzaCI6ImVkNDNlNzRlYzk1YTQ5YWM1N2RkMWM2NmM0YTY5Y2I2NDI5ZjgyMzQwMmFkMmQyOTE3NDVmMTM4NTExNTgyNzQifQ.RirZQS-Lyh0abdn6vCof_15bdbJJldYNX7Bqg0zNFUykMhuREE6wJrRs9XeYlsm2GPCfvJSAiT2yEpG4Gx8NBA', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2ce20-acc7-77f2-b530-a770011d6cf8', 1, 'mBbNY7B3Od5xOI2tOC-dBewN1xtbxHT3YsT_a7WKawg', 'HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M', '20296162ec6e8a9dac7c59da6b9b4afc', '1e537ffdb88edc090f0a63038dcc2b2f3f53bf03442041bdd482751a797cb631', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2ce20-ace4-7381-97e6-c305545abfca', 672, 'mBbNY7B3Od5xOI2tOC-dBewN1xtbxHT3YsT_a7WKawg', 'HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M', '48d981d875799d94b0f5039a0fae4ed2', '83971e757363d4757e52c10c8c950558cc8dc1773f795da9f7be5e2664e6b44d', 2, true, false, 7, 'ed43e74ec95a49ac57dd1c66c4a69cb6429f823402ad2d291745f13851158274', '{"at":"2026-12-31T22:02:57.682Z","by":"PLAYER","end":{"nextLink":"7235fc4f89d9fe5901c2f5095e84cb3814e0b731951ce9fd571d70f5e9460f76","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,6,6,4],"points":22,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce20-ace4-7381-97e6-c305545abfca","move":"roll","prev":"e114856c214b335b0dfabac02e3ae81cd2948ccf43a5c53a192b148f23c6d726","roll":{"dice":[2,6,2,6,6,4,4,2,4,2,2,3],"link":"6de578f59e7395a700d7c9aa953201afc4c654dcd88be182489427f88b05b399","n":2,"witnesses":[{"link":"a2e3b27c90d01ee14d81a7a4fae41097c0c8ffba7decac344047eae666594d91","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ik9RVHQ2UW4xZ3R4VHdYcnp4ajVPSkxaVi0zTVQyOHpiVnFzNVFlc2xNOG8ifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NiwiaGFzaCI6ImUxMTQ4NTZjMjE0YjMzNWIwZGZhYmFjMDJlM2FlODFjZDI5NDhjY2Y0M2E1YzUzYTE5MmIxNDhmMjNjNmQ3MjYifQ.t9cDsRVfiG1qFEaeDDY4Hs1huNiWn_b3iBLBMNuxpy-TQzmji97QCj7_VHL_IZnOkm15IaFetWgXbBFhkDDjBA"}]},"scores":[6,22],"seat":1,"seq":7,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik9RVHQ2UW4xZ3R4VHdYcnp4ajVPSkxaVi0zTVQyOHpiVnFzNVFlc2xNOG8ifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NywiaGFzaCI6ImVkNDNlNzRlYzk1YTQ5YWM1N2RkMWM2NmM0YTY5Y2I2NDI5ZjgyMzQwMmFkMmQyOTE3NDVmMTM4NTExNTgyNzQifQ.RirZQS-Lyh0abdn6vCof_15bdbJJldYNX7Bqg0zNFUykMhuREE6wJrRs9XeYlsm2GPCfvJSAiT2yEpG4Gx8NBA', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik9PQ2lnVEFPcFJfaHlNaC14ZGRPbFFfa0FMVjVudk9XUXhBUl9PX2JYajQifQ.eyJtYXRjaCI6IjAxYTJjZTIwLWFjZTQtNzM4MS05N2U2LWMzMDU1NDVhYmZjYSIsInNlcSI6NywiaGFzaCI6ImVkNDNlNzRlYzk1YTQ5YWM1N2RkMWM2NmM0YTY5Y2I2NDI5ZjgyMzQwMmFkMmQyOTE3NDVmMTM4NTExNTgyNzQifQ.BxmjKM6Ey7Yj7eJG5KTFCmSkNMs9lIdA-D_wkdRyPknrgbBn1U6mFoDJoKcawPHkJn9ky1Fll7LYwPyoKfQpBw');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('HVeZv7y4oqCImhn54INU2j5Bo10PIWKmAQO9efSWj4M', '2026-12-31 22:02:54.873+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, '68f3f19498d4f9e7bea3188bc410fa5366a021feff3a35c3999a6794ebf44b23');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('6fb28811-ddf8-4dfa-912a-598c1bb95a73', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 22:02:54.164916+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('5404d081-b4e3-47b3-9ee7-66ec9803646e', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 22:02:54.164916+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('a8f2b5e2-e662-467c-85c4-96f37a40a0ff', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 22:02:54.164916+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('87981c65-0ff3-4d0d-970d-e3d0299b5482', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 22:02:54.164916+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('f5398fe5-12de-4666-8fae-164b65ebd6af', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 22:02:54.164916+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('572ea2e2-7c49-4cfa-9783-4b14ec7730b0', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 22:02:54.164916+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('084efe03-0379-457b-968c-21702334e036', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 22:02:54.164916+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('8de66dde-e6d5-4404-a648-32572653b6cb', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 22:02:54.164916+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('7af0e7b5-055d-4b09-ba3b-fa1337b5933b', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 22:02:54.164916+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('72de4993-8790-498d-800c-0ed4c8abb12b', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 22:02:54.164916+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);
INSERT INTO public._prisma_migrations VALUES ('41c8c20f-619f-4447-bdaf-b4d8cb558152', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 22:02:54.164916+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 22:02:54.164916+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 11, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 70, true);


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."TournamentTable_serial_seq"', 10, true);


--
-- Name: ApiKey ApiKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ApiKey"
    ADD CONSTRAINT "ApiKey_pkey" PRIMARY KEY (id);


--
-- Name: App App_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."App"
    ADD CONSTRAINT "App_pkey" PRIMARY KEY (id);


--
-- Name: BanKey BanKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."BanKey"
    ADD CONSTRAINT "BanKey_pkey" PRIMARY KEY ("appId");


--
-- Name: CountedSeat CountedSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."CountedSeat"
    ADD CONSTRAINT "CountedSeat_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Credential Credential_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_pkey" PRIMARY KEY (hash);


--
-- Name: DeadlineWatch DeadlineWatch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."DeadlineWatch"
    ADD CONSTRAINT "DeadlineWatch_pkey" PRIMARY KEY ("matchId");


--
-- Name: Dispute Dispute_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Dispute"
    ADD CONSTRAINT "Dispute_pkey" PRIMARY KEY (id);


--
-- Name: Entrant Entrant_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_pkey" PRIMARY KEY (id);


--
-- Name: Entry Entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_pkey" PRIMARY KEY ("matchId", seq);


--
-- Name: ErasedBan ErasedBan_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ErasedBan"
    ADD CONSTRAINT "ErasedBan_pkey" PRIMARY KEY (hash);


--
-- Name: FairnessShare FairnessShare_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FairnessShare"
    ADD CONSTRAINT "FairnessShare_pkey" PRIMARY KEY ("matchId");


--
-- Name: FairnessTotal FairnessTotal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FairnessTotal"
    ADD CONSTRAINT "FairnessTotal_pkey" PRIMARY KEY (id);


--
-- Name: HistoryNote HistoryNote_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."HistoryNote"
    ADD CONSTRAINT "HistoryNote_pkey" PRIMARY KEY (id);


--
-- Name: IdempotencyKey IdempotencyKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."IdempotencyKey"
    ADD CONSTRAINT "IdempotencyKey_pkey" PRIMARY KEY ("callerId", key);


--
-- Name: MatchPlayer MatchPlayer_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."MatchPlayer"
    ADD CONSTRAINT "MatchPlayer_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Match Match_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_pkey" PRIMARY KEY (id);


--
-- Name: OutboxEvent OutboxEvent_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."OutboxEvent"
    ADD CONSTRAINT "OutboxEvent_pkey" PRIMARY KEY (id);


--
-- Name: PlayerRecord PlayerRecord_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PlayerRecord"
    ADD CONSTRAINT "PlayerRecord_pkey" PRIMARY KEY ("playerId", game);


--
-- Name: Player Player_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);


--
-- Name: PresenceNode PresenceNode_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceNode"
    ADD CONSTRAINT "PresenceNode_pkey" PRIMARY KEY (id);


--
-- Name: PresenceShard PresenceShard_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceShard"
    ADD CONSTRAINT "PresenceShard_pkey" PRIMARY KEY ("nodeId", suffix);


--
-- Name: QueueSeat QueueSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."QueueSeat"
    ADD CONSTRAINT "QueueSeat_pkey" PRIMARY KEY ("playerId", "queueId");


--
-- Name: Queue Queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Queue"
    ADD CONSTRAINT "Queue_pkey" PRIMARY KEY (id);


--
-- Name: ResultVersion ResultVersion_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_pkey" PRIMARY KEY ("tournamentId", "tableId", version);


--
-- Name: SeasonMatch SeasonMatch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonMatch"
    ADD CONSTRAINT "SeasonMatch_pkey" PRIMARY KEY ("matchId");


--
-- Name: SeasonRecord SeasonRecord_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonRecord"
    ADD CONSTRAINT "SeasonRecord_pkey" PRIMARY KEY ("playerId", "seasonId");


--
-- Name: SeasonSeat SeasonSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonSeat"
    ADD CONSTRAINT "SeasonSeat_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Season Season_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Season"
    ADD CONSTRAINT "Season_pkey" PRIMARY KEY (id);


--
-- Name: SigningKey SigningKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SigningKey"
    ADD CONSTRAINT "SigningKey_pkey" PRIMARY KEY (kid);


--
-- Name: Ticket Ticket_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Ticket"
    ADD CONSTRAINT "Ticket_pkey" PRIMARY KEY (hash);


--
-- Name: TournamentChange TournamentChange_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentChange"
    ADD CONSTRAINT "TournamentChange_pkey" PRIMARY KEY ("tournamentId", version);


--
-- Name: TournamentRound TournamentRound_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentRound"
    ADD CONSTRAINT "TournamentRound_pkey" PRIMARY KEY ("tournamentId", number);


--
-- Name: TournamentTable TournamentTable_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable"
    ADD CONSTRAINT "TournamentTable_pkey" PRIMARY KEY (id);


--
-- Name: Tournament Tournament_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Tournament"
    ADD CONSTRAINT "Tournament_pkey" PRIMARY KEY (id);


--
-- Name: WebhookDelivery WebhookDelivery_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WebhookDelivery"
    ADD CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY (id);


--
-- Name: Webhook Webhook_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Webhook"
    ADD CONSTRAINT "Webhook_pkey" PRIMARY KEY (id);


--
-- Name: WitnessClosing WitnessClosing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessClosing"
    ADD CONSTRAINT "WitnessClosing_pkey" PRIMARY KEY ("matchId", "witnessId");


--
-- Name: WitnessHead WitnessHead_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessHead"
    ADD CONSTRAINT "WitnessHead_pkey" PRIMARY KEY (id);


--
-- Name: WitnessKey WitnessKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessKey"
    ADD CONSTRAINT "WitnessKey_pkey" PRIMARY KEY (x);


--
-- Name: WitnessToken WitnessToken_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessToken"
    ADD CONSTRAINT "WitnessToken_pkey" PRIMARY KEY (id);


--
-- Name: Witness Witness_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Witness"
    ADD CONSTRAINT "Witness_pkey" PRIMARY KEY (id);


--
-- Name: _prisma_migrations _prisma_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


--
-- Name: ApiKey_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "ApiKey_appId_id_idx" ON public."ApiKey" USING btree ("appId", id);


--
-- Name: CountedSeat_playerId_game_score_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "CountedSeat_playerId_game_score_idx" ON public."CountedSeat" USING btree ("playerId", game, score);


--
-- Name: Credential_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Credential_playerId_idx" ON public."Credential" USING btree ("playerId");


--
-- Name: DeadlineWatch_checkAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "DeadlineWatch_checkAt_idx" ON public."DeadlineWatch" USING btree ("checkAt");


--
-- Name: Dispute_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_appId_id_idx" ON public."Dispute" USING btree ("appId", id);


--
-- Name: Dispute_appId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_appId_status_id_idx" ON public."Dispute" USING btree ("appId", status, id);


--
-- Name: Dispute_matchId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_matchId_id_idx" ON public."Dispute" USING btree ("matchId", id);


--
-- Name: Dispute_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_playerId_idx" ON public."Dispute" USING btree ("playerId");


--
-- Name: Entrant_formerIds_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_formerIds_idx" ON public."Entrant" USING gin ("formerIds");


--
-- Name: Entrant_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_playerId_idx" ON public."Entrant" USING btree ("playerId");


--
-- Name: Entrant_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_tournamentId_idx" ON public."Entrant" USING btree ("tournamentId");


--
-- Name: ErasedBan_appId_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "ErasedBan_appId_playerId_idx" ON public."ErasedBan" USING btree ("appId", "playerId");


--
-- Name: FairnessShare_isPlaying_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "FairnessShare_isPlaying_matchId_idx" ON public."FairnessShare" USING btree ("isPlaying", "matchId");


--
-- Name: HistoryNote_about_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "HistoryNote_about_idx" ON public."HistoryNote" USING gin (about);


--
-- Name: HistoryNote_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "HistoryNote_tournamentId_idx" ON public."HistoryNote" USING btree ("tournamentId");


--
-- Name: IdempotencyKey_createdAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "IdempotencyKey_createdAt_idx" ON public."IdempotencyKey" USING btree ("createdAt");


--
-- Name: MatchPlayer_playerId_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "MatchPlayer_playerId_matchId_idx" ON public."MatchPlayer" USING btree ("playerId", "matchId");


--
-- Name: MatchPlayer_playerId_status_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "MatchPlayer_playerId_status_matchId_idx" ON public."MatchPlayer" USING btree ("playerId", status, "matchId");


--
-- Name: Match_appId_game_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_game_id_idx" ON public."Match" USING btree ("appId", game, id);


--
-- Name: Match_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_id_idx" ON public."Match" USING btree ("appId", id);


--
-- Name: Match_appId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_status_id_idx" ON public."Match" USING btree ("appId", status, id);


--
-- Name: Match_appId_visibility_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_visibility_id_idx" ON public."Match" USING btree ("appId", visibility, id);


--
-- Name: Match_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_dueAt_idx" ON public."Match" USING btree ("dueAt");


--
-- Name: Match_lobbyKey_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Match_lobbyKey_key" ON public."Match" USING btree ("lobbyKey");


--
-- Name: OutboxEvent_dueAt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "OutboxEvent_dueAt_id_idx" ON public."OutboxEvent" USING btree ("dueAt", id);


--
-- Name: PlayerRecord_appId_game_rating_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "PlayerRecord_appId_game_rating_playerId_idx" ON public."PlayerRecord" USING btree ("appId", game, rating, "playerId");


--
-- Name: Player_appId_externalId_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Player_appId_externalId_key" ON public."Player" USING btree ("appId", "externalId");


--
-- Name: Player_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_appId_id_idx" ON public."Player" USING btree ("appId", id);


--
-- Name: Player_appId_issuer_subject_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Player_appId_issuer_subject_key" ON public."Player" USING btree ("appId", issuer, subject);


--
-- Name: Player_leavingAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_leavingAt_idx" ON public."Player" USING btree ("leavingAt");


--
-- Name: QueueSeat_isWaiting_queueId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "QueueSeat_isWaiting_queueId_idx" ON public."QueueSeat" USING btree ("isWaiting", "queueId");


--
-- Name: Queue_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Queue_appId_id_idx" ON public."Queue" USING btree ("appId", id);


--
-- Name: SeasonRecord_seasonId_rating_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "SeasonRecord_seasonId_rating_playerId_idx" ON public."SeasonRecord" USING btree ("seasonId", rating, "playerId");


--
-- Name: SeasonSeat_playerId_seasonId_score_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "SeasonSeat_playerId_seasonId_score_idx" ON public."SeasonSeat" USING btree ("playerId", "seasonId", score);


--
-- Name: Season_queueId_number_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Season_queueId_number_key" ON public."Season" USING btree ("queueId", number);


--
-- Name: Ticket_expiresAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Ticket_expiresAt_idx" ON public."Ticket" USING btree ("expiresAt");


--
-- Name: TournamentTable_matchId_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "TournamentTable_matchId_key" ON public."TournamentTable" USING btree ("matchId");


--
-- Name: TournamentTable_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "TournamentTable_tournamentId_idx" ON public."TournamentTable" USING btree ("tournamentId");


--
-- Name: Tournament_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Tournament_appId_id_idx" ON public."Tournament" USING btree ("appId", id);


--
-- Name: Tournament_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Tournament_dueAt_idx" ON public."Tournament" USING btree ("dueAt");


--
-- Name: WebhookDelivery_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_dueAt_idx" ON public."WebhookDelivery" USING btree ("dueAt");


--
-- Name: WebhookDelivery_queuedAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_queuedAt_idx" ON public."WebhookDelivery" USING btree ("queuedAt");


--
-- Name: WebhookDelivery_webhookId_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_dueAt_idx" ON public."WebhookDelivery" USING btree ("webhookId", "dueAt");


--
-- Name: WebhookDelivery_webhookId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON public."WebhookDelivery" USING btree ("webhookId", id);


--
-- Name: WebhookDelivery_webhookId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_status_id_idx" ON public."WebhookDelivery" USING btree ("webhookId", status, id);


--
-- Name: Webhook_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Webhook_appId_id_idx" ON public."Webhook" USING btree ("appId", id);


--
-- Name: WitnessClosing_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WitnessClosing_dueAt_idx" ON public."WitnessClosing" USING btree ("dueAt");


--
-- Name: Witness_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Witness_appId_id_idx" ON public."Witness" USING btree ("appId", id);


--
-- Name: Entry append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public."Entry" FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_rewrite_log();


--
-- Name: ApiKey ApiKey_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ApiKey"
    ADD CONSTRAINT "ApiKey_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."App"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Credential Credential_keyId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES public."ApiKey"(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: Credential Credential_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: Entrant Entrant_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: ErasedBan ErasedBan_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ErasedBan"
    ADD CONSTRAINT "ErasedBan_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."BanKey"("appId") ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: HistoryNote HistoryNote_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."HistoryNote"
    ADD CONSTRAINT "HistoryNote_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: MatchPlayer MatchPlayer_matchId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."MatchPlayer"
    ADD CONSTRAINT "MatchPlayer_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES public."Match"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Player Player_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."App"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: PresenceShard PresenceShard_nodeId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceShard"
    ADD CONSTRAINT "PresenceShard_nodeId_fkey" FOREIGN KEY ("nodeId") REFERENCES public."PresenceNode"(id) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: ResultVersion ResultVersion_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Season Season_queueId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Season"
    ADD CONSTRAINT "Season_queueId_fkey" FOREIGN KEY ("queueId") REFERENCES public."Queue"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentChange TournamentChange_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentChange"
    ADD CONSTRAINT "TournamentChange_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentRound TournamentRound_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentRound"
    ADD CONSTRAINT "TournamentRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentTable TournamentTable_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable"
    ADD CONSTRAINT "TournamentTable_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: WebhookDelivery WebhookDelivery_webhookId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WebhookDelivery"
    ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES public."Webhook"(id) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


